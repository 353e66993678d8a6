//! A game that waits for each key, in which a move can be undone.

use super::Session;
use crate::app::{Command, Keystroke, Rewind};
use crate::world::Key;

impl Session {
    /// The autopilot and a recording have nobody to wait for, so they go by the clock.
    pub fn takes_turns(&self) -> bool {
        self.snapshot().ticks_on_key && self.is_steered()
    }

    /// `None` unless the game takes turns.
    pub fn undo_key(&self) -> Option<Keystroke> {
        Key::undo().filter(|_| self.takes_turns()).map(Keystroke::Game)
    }

    pub fn undo_command(&self, pressed: Keystroke) -> Option<Command> {
        (self.undo_key() == Some(pressed)).then_some(Command::Rewind(Rewind::Undo))
    }

    pub fn can_undo(&self) -> bool {
        self.takes_turns() && self.timeline.before_last_turn().is_some()
    }

    /// Goes back to before the last key or click, and plays on from there.
    pub(super) fn undo(&mut self) {
        let Some(tick) = self.timeline.before_last_turn().filter(|_| self.takes_turns()) else {
            return;
        };
        self.seek(tick);
        self.go_on();
    }
}
