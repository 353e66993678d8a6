//! Has the last game written out while it changes, so that a crash loses little of it.

use std::time::Duration;

use super::live::RecordingRevision;
use super::{Effect, LiveGame, Outbox};

const INTERVAL: Duration = Duration::from_secs(1);

/// A huge game is saved less often, so as to take at most one part in this many of the time.
const TIME_SHARE: u32 = 50;

#[derive(Default)]
pub struct Autosave {
    saved: Option<RecordingRevision>,
    due: Duration,
    awaits_reply: bool,
}

impl Autosave {
    pub fn advance(&mut self, live: &LiveGame, clock: &dyn Fn() -> Duration, outbox: &mut Outbox) {
        let began = clock();
        if !self.awaits_reply && began >= self.due && self.save(live, outbox) {
            self.due = began + INTERVAL.max((clock() - began) * TIME_SHARE);
        }
    }

    /// Says whether there was anything new to save.
    pub fn save(&mut self, live: &LiveGame, outbox: &mut Outbox) -> bool {
        let is_new = live.recording_revision().is_some() && live.recording_revision() != self.saved;
        let Some(recording) = is_new.then(|| live.recording()).flatten() else { return false };
        outbox.effects.push(Effect::Autosave(recording.to_text()));
        self.saved = live.recording_revision();
        self.awaits_reply = true;
        true
    }

    pub fn note_reply(&mut self, was_written: bool) {
        self.awaits_reply = false;
        self.saved = self.saved.filter(|_| was_written);
    }
}
