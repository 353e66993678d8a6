//! The version of the rules before the last save, which the game can go back to.

use std::rc::Rc;
use std::time::Duration;

use super::changes::Changes;
use super::{App, Tone};
use crate::project::Sources;
use crate::world::Snapshot;

#[derive(Default)]
pub struct Versions {
    /// The files as the game had them before the last save that it accepted.
    earlier: Option<Sources>,
    is_earlier_running: bool,
    changes: Option<Changes>,
    /// In the past an edit takes a moment to apply. Until then, the snapshot from before it.
    uncompared: Option<Rc<Snapshot>>,
}

/// The game as it was just before its rules changed.
pub(super) struct Before(Sources, Rc<Snapshot>);

impl App {
    /// What the latest save or change of version did, for a few seconds.
    pub fn changes(&self) -> Option<&Changes> {
        self.versions.changes.as_ref()
    }

    /// Whether the game has gone back to rules that the files no longer hold.
    pub fn is_earlier_version_running(&self) -> bool {
        self.versions.is_earlier_running
    }

    pub(super) fn before_edit(&self) -> Option<Before> {
        self.game().map(|game| Before(game.version().sources.clone(), game.snapshot().clone()))
    }

    /// After a save has been accepted or refused.
    pub(super) fn note_save(&mut self, before: Option<Before>) {
        self.versions.changes = None;
        if self.refusal.is_some() {
            // The running rules stay, for a slider or a new game too.
            if self.versions.is_earlier_running {
                self.loader.pin(self.versions.earlier.clone());
            }
            return;
        }
        self.versions.is_earlier_running = false;
        if let Some((before, game)) = before.zip(self.game())
            && before.0 != game.version().sources
        {
            self.show_changes(&before);
            self.versions.earlier = Some(before.0);
        }
    }

    /// Goes back to the version before the last save, or forward to the files again.
    pub(super) fn switch_version(&mut self) {
        self.messages.forget_last_save();
        let Some((earlier, before)) = self.versions.earlier.clone().zip(self.before_edit()) else {
            return self
                .messages
                .toast(Tone::Notice, "No earlier version yet: save a change first");
        };
        let goes_back = !self.versions.is_earlier_running;
        let pinned = self.loader.pin(goes_back.then_some(earlier));
        match self.edit_game() {
            Ok(notices) => {
                self.versions.is_earlier_running = goes_back;
                self.show_changes(&before);
                notices.iter().for_each(|notice| self.messages.toast(Tone::Notice, notice));
            }
            Err(error) if goes_back => {
                self.loader.pin(pinned);
                self.messages.toast(Tone::Refused, &format!("Cannot go back: {}", error.message));
            }
            Err(error) => {
                self.loader.pin(pinned);
                self.refuse(error);
            }
        }
    }

    /// Keeps the card of changes up to date. Says whether it now looks different.
    pub(super) fn follow_changes(&mut self, elapsed: Duration) -> bool {
        let Versions { changes, uncompared, .. } = &mut self.versions;
        if let Some(game) = self.game.as_ref().filter(|game| game.rebuilding().is_none())
            && let Some(before) = uncompared.take().filter(|old| old.tick == game.snapshot().tick)
            && let Some(changes) = changes
        {
            changes.compare_values([&before, game.snapshot()]);
            return true;
        }
        changes.take_if(|changes| changes.age(elapsed)).is_some()
    }

    fn show_changes(&mut self, Before(sources, snapshot): &Before) {
        let is_rewound = self.game().is_some_and(|game| game.timeline().is_rewound());
        self.versions.uncompared = is_rewound.then(|| snapshot.clone());
        self.versions.changes = self.game().and_then(|game| {
            Changes::between([sources, &game.version().sources], [snapshot, game.snapshot()])
        });
    }
}
