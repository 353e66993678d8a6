//! Writes to the terminal from a thread of its own, so that a blocked stderr cannot stop the game.
//!
//! Selecting text in a Windows console blocks it, and so does a pipe that nobody reads.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

/// Messages that come while this many bytes are waiting are counted, and not kept.
const MAX_WAITING: usize = 4 << 20;
/// How long a terminal that takes nothing is waited for, once the window has closed.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Reporter {
    messages: Sender<String>,
    waiting_bytes: Arc<AtomicUsize>,
    left_out: usize,
    /// Disconnects when the thread has written everything.
    ended: Receiver<()>,
}

impl Reporter {
    pub fn start(write: impl Fn(&str) + Send + 'static) -> Self {
        let (messages, queue) = channel::<String>();
        let (alive, ended) = channel();
        let waiting_bytes = Arc::new(AtomicUsize::new(0));
        let waiting = waiting_bytes.clone();
        thread::spawn(move || {
            for message in queue {
                write(&message);
                waiting.fetch_sub(cost_of(&message), Ordering::Relaxed);
            }
            drop(alive);
        });
        Self { messages, waiting_bytes, left_out: 0, ended }
    }

    /// Never waits.
    pub fn report(&mut self, message: String) {
        if self.waiting_bytes.load(Ordering::Relaxed) >= MAX_WAITING {
            self.left_out += 1;
        } else {
            self.report_left_out();
            self.send(message);
        }
    }

    /// Waits for the messages to be written, for as long as they are being.
    pub fn finish(mut self) {
        self.report_left_out();
        drop(self.messages);
        loop {
            let before = self.waiting_bytes.load(Ordering::Relaxed);
            if self.ended.recv_timeout(PATIENCE) != Err(RecvTimeoutError::Timeout)
                || self.waiting_bytes.load(Ordering::Relaxed) == before
            {
                return;
            }
        }
    }

    fn report_left_out(&mut self) {
        if let count @ 1.. = std::mem::take(&mut self.left_out) {
            self.send(format!(
                "warning: the terminal was not keeping up, so it missed {count} of the messages"
            ));
        }
    }

    fn send(&self, message: String) {
        self.waiting_bytes.fetch_add(cost_of(&message), Ordering::Relaxed);
        self.messages.send(message).ok();
    }
}

fn cost_of(message: &str) -> usize {
    size_of::<String>() + message.len()
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::sync_channel;

    use super::*;

    #[test]
    fn a_blocked_terminal_gets_the_first_messages_in_order_and_a_count_of_the_rest() {
        // It takes a message only when the test does.
        let (terminal, written) = sync_channel(0);
        let mut reporter = Reporter::start(move |text| _ = terminal.send(text.to_owned()));
        (0..7).for_each(|number| reporter.report(number.to_string().repeat(MAX_WAITING / 4)));
        thread::spawn(|| reporter.finish());
        let written: Vec<String> = written.iter().collect();
        assert_eq!(written.iter().map(|text| &text[..1]).collect::<String>(), "0123w");
        assert!(written[4].ends_with("it missed 3 of the messages"), "{}", written[4]);
    }
}
