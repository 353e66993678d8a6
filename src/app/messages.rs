//! What the app has to tell people: briefly on the screen, and for good in the terminal.

use std::fmt::Display;
use std::time::Duration;

use crate::world::Event;

const MOST_TOASTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A save was applied.
    Applied,
    /// A save was not.
    Refused,
    /// Something to know about a save.
    Notice,
    /// From a rule's `say`.
    Said,
}

/// A sentence that goes away by itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Toast {
    pub tone: Tone,
    pub text: String,
    left: Duration,
}

#[derive(Default)]
pub struct Messages {
    /// Oldest first.
    pub toasts: Vec<Toast>,
    /// For the terminal.
    pub reports: Vec<String>,
}

impl Messages {
    pub fn report(&mut self, what: impl Display) {
        self.reports.push(what.to_string());
    }

    pub fn toast(&mut self, tone: Tone, text: &str) {
        let reading_time = Duration::from_millis(50) * text.chars().take(200).count() as u32;
        let left = reading_time + Duration::from_secs(if tone == Tone::Notice { 5 } else { 2 });
        let same = |toast: &&mut Toast| toast.tone == tone && toast.text == text;
        if let Some(toast) = self.toasts.iter_mut().find(same) {
            toast.left = left;
            return;
        }
        // A talkative rule crowds out only itself.
        if self.toasts.iter().filter(|toast| toast.tone == tone).count() >= MOST_TOASTS {
            let oldest = self.toasts.iter().position(|toast| toast.tone == tone);
            self.toasts.remove(oldest.unwrap_or_default());
        }
        self.toasts.push(Toast { tone, text: text.to_owned(), left });
    }

    /// What was said about the last save is no longer true after the next.
    pub fn forget_last_save(&mut self) {
        self.toasts.retain(|toast| toast.tone == Tone::Said);
    }

    pub fn hear(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Said(text) = event
                && !text.trim().is_empty()
            {
                self.toast(Tone::Said, text);
            }
        }
    }

    /// Says whether any toast went away.
    pub fn age(&mut self, elapsed: Duration) -> bool {
        let before = self.toasts.len();
        self.toasts.retain_mut(|toast| {
            toast.left = toast.left.saturating_sub(elapsed);
            !toast.left.is_zero()
        });
        self.toasts.len() != before
    }
}
