//! Work that must cost the game no frame, and that nobody waits for when the window closes.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use crate::app::{Reply, TestRun};
use crate::host::answers;
use crate::host::parallel::STACK_BYTES;

pub struct Background {
    sender: Sender<Reply>,
    replies: Receiver<Reply>,
    /// To the one thread that runs tests, once there is one.
    test_runs: Option<Sender<TestRun>>,
}

impl Background {
    pub fn new() -> Self {
        let (sender, replies) = channel();
        Self { sender, replies, test_runs: None }
    }

    /// On a thread of its own.
    pub fn start(&self, job: impl FnOnce() -> Option<Reply> + Send + 'static) {
        let sender = self.sender.clone();
        self.spawn(move || {
            if let Some(reply) = job() {
                sender.send(reply).ok();
            }
        });
    }

    /// After the run that is under way. Of those that are waiting by then, only the last is run.
    pub fn run_tests(&mut self, run: TestRun) {
        if self.test_runs.is_none() {
            let (runs, queue) = channel();
            let sender = self.sender.clone();
            self.spawn(move || {
                while let Ok(first) = queue.recv() {
                    let run: TestRun = queue.try_iter().last().unwrap_or(first);
                    let reports = answers::run_tests(&run.folder);
                    sender.send(Reply::Tested(run, reports)).ok();
                }
            });
            self.test_runs = Some(runs);
        }
        // If the thread has died, the next run starts another.
        if self.test_runs.as_ref().is_some_and(|runs| runs.send(run).is_err()) {
            self.test_runs = None;
        }
    }

    /// Those of the jobs that have ended. Never waits.
    pub fn replies(&self) -> Vec<Reply> {
        self.replies.try_iter().collect()
    }

    fn spawn(&self, work: impl FnOnce() + Send + 'static) {
        if let Err(error) = thread::Builder::new().stack_size(STACK_BYTES).spawn(work) {
            self.sender.send(Reply::Warning(format!("the computer is too busy: {error}"))).ok();
        }
    }
}
