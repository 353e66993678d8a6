//! What the app has to say: toasts for the screen, and the queue of effects for the host.

use std::fmt::Display;
use std::time::Duration;

use super::Effect;
use crate::world::Event;

const MAX_TOASTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A save was applied.
    Applied,
    /// Something failed, such as a save.
    Error,
    /// Something to know, which stays longer.
    Notice,
    /// From a rule's `say`.
    Said,
}

/// Ends the toast of a save that did not load.
pub const NOT_APPLIED: &str = "(not applied)";

/// A sentence that goes away by itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Toast {
    pub tone: Tone,
    pub text: String,
    left: Duration,
}

#[derive(Default)]
pub struct Outbox {
    /// Oldest first, as are the effects.
    pub toasts: Vec<Toast>,
    pub effects: Vec<Effect>,
}

impl Outbox {
    /// For the terminal.
    pub fn report(&mut self, what: impl Display) {
        self.effects.push(Effect::Report(what.to_string()));
    }

    pub fn note(&mut self, text: &str) {
        self.toast(Tone::Notice, text);
        self.report(format_args!("note: {text}"));
    }

    pub fn warn(&mut self, text: &str) {
        self.toast(Tone::Error, text);
        self.report(format_args!("warning: {text}"));
    }

    pub fn toast(&mut self, tone: Tone, text: &str) {
        let reading_time = Duration::from_millis(50) * text.chars().take(200).count() as u32;
        let left = reading_time + Duration::from_secs(if tone == Tone::Notice { 5 } else { 2 });
        let same = |toast: &&mut Toast| toast.tone == tone && toast.text == text;
        if let Some(toast) = self.toasts.iter_mut().find(same) {
            toast.left = left;
            return;
        }
        // The limit is for each tone, so that a talkative rule cannot push out an error.
        if self.toasts.iter().filter(|toast| toast.tone == tone).count() >= MAX_TOASTS {
            let oldest = self.toasts.iter().position(|toast| toast.tone == tone);
            self.toasts.remove(oldest.unwrap_or_default());
        }
        self.toasts.push(Toast { tone, text: text.to_owned(), left });
    }

    /// Drops all toasts but the rules' own, since the next save makes them out of date.
    pub fn forget_last_save(&mut self) {
        self.toasts.retain(|toast| toast.tone == Tone::Said);
    }

    /// Makes a toast of each `say`.
    pub fn show_said(&mut self, events: &[Event]) {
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
