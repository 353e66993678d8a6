//! Applying a save, and going back to the rules before it.

use std::time::Duration;

use super::LiveGame;
use crate::app::{Changes, NOT_APPLIED, Outbox, Tone};

impl LiveGame {
    /// What the latest save or change of version did, for a few seconds.
    pub fn changes(&self) -> Option<&Changes> {
        self.edits.changes.as_ref()
    }

    /// Whether the game has gone back to rules that the files no longer hold.
    pub fn is_earlier_version_running(&self) -> bool {
        self.edits.is_earlier_running
    }

    /// Says whether a file that matters had changed.
    pub fn read_save(&mut self, outbox: &mut Outbox) -> bool {
        let Some(summary) = self.loader.refresh() else { return false };
        outbox.forget_last_save();
        let before = self.session().map(|old| (old.version().clone(), old.snapshot().clone()));
        let notices = self.apply_rules(outbox);
        self.edits.changes = None;
        if self.load_error.is_some() {
            // The running rules stay, for a slider or a new game too.
            if self.edits.is_earlier_running {
                self.loader.pin(self.edits.earlier.clone());
            }
            outbox.toast(Tone::Error, &format!("{summary} {NOT_APPLIED}"));
            return true;
        }
        self.edits.is_earlier_running = false;
        if let (Some((old, snapshot)), Some(session)) = (before, &self.session)
            && old.sources != session.version().sources
        {
            self.edits.changes = Changes::since(&old.sources, snapshot, session);
            self.edits.earlier = Some(old.sources.clone());
        }
        outbox.toast(Tone::Applied, &summary);
        notices.iter().for_each(|notice| outbox.note(notice));
        true
    }

    /// Goes back to the version before the last save, or forward to the files again.
    pub fn switch_version(&mut self, outbox: &mut Outbox) {
        outbox.forget_last_save();
        let (Some(earlier), Some(session)) = (&self.edits.earlier, &self.session) else {
            return outbox.toast(Tone::Notice, "No earlier version yet: save a change first");
        };
        let old = session.version().clone();
        let snapshot = session.snapshot().clone();
        let goes_back = !self.edits.is_earlier_running;
        let pinned = self.loader.pin(goes_back.then(|| earlier.clone()));
        match self.edit(outbox) {
            Ok(notices) => {
                self.edits.is_earlier_running = goes_back;
                self.edits.changes =
                    self.session().and_then(|new| Changes::since(&old.sources, snapshot, new));
                notices.iter().for_each(|notice| outbox.toast(Tone::Notice, notice));
            }
            Err(error) if goes_back => {
                self.loader.pin(pinned);
                outbox.toast(Tone::Error, &format!("Cannot go back: {}", error.message));
            }
            Err(error) => {
                self.loader.pin(pinned);
                self.reject(error, outbox);
            }
        }
    }

    /// Says whether the card of changes now looks different.
    pub fn advance_changes(&mut self, elapsed: Duration) -> bool {
        if let (Some(changes), Some(session)) = (&mut self.edits.changes, &self.session)
            && changes.catch_up(session)
        {
            return true;
        }
        self.edits.changes.take_if(|changes| changes.age(elapsed)).is_some()
    }
}
