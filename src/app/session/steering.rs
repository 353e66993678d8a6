//! Who steers and how: taking a snake from the autopilot, and games that go by turns.

use super::Session;
use crate::app::{Command, Keystroke, Outbox, Phase, Rewind, Tone};
use crate::world::{Key, KeyEvent, KeySet};

impl Session {
    /// Whether a person steers, and not only the autopilot or a recording.
    pub fn is_steered(&self) -> bool {
        !self.is_watching && self.has_a_player()
    }

    /// Whether a person is steering right now, so that the console and the panel must give way.
    pub fn needs_the_keys(&self) -> bool {
        let snakes = &self.snapshot().snakes;
        // With no snake, the keys are for `on_key`.
        self.phase == Phase::Playing
            && self.has_a_player()
            && (snakes.is_empty() || snakes.iter().any(|snake| snake.keys.is_some()))
    }

    /// The keys whose snakes have been taken from the autopilot, each with the name of the first.
    pub fn taken_over(&self) -> impl Iterator<Item = (KeySet, &str)> {
        let is_taken =
            |set: &KeySet| self.version().recipe.autopilot && !self.timeline.is_piloted(*set);
        KeySet::ALL.into_iter().filter(is_taken).filter_map(|set| Some((set, self.name_of(set)?)))
    }

    pub fn hand_back(&mut self, set: KeySet) {
        if !self.is_watching {
            self.timeline.key(KeyEvent::HandBack(set));
        }
    }

    /// Does nothing unless `key` steers a snake that the autopilot has.
    pub(super) fn take_over(&mut self, key: Key, outbox: &mut Outbox) {
        if let Some((set, _)) = key.steers()
            && self.timeline.is_piloted(set)
            && let Some(name) = self.name_of(set)
        {
            outbox.toast(Tone::Notice, &format!("You are steering {name}"));
            self.timeline.key(KeyEvent::TakeOver(set));
        }
    }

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

    pub(super) fn has_a_player(&self) -> bool {
        !self.version().recipe.autopilot || self.taken_over().next().is_some()
    }

    fn name_of(&self, set: KeySet) -> Option<&str> {
        let snake = self.snapshot().snakes.iter().find(|snake| snake.keys == Some(set))?;
        Some(&snake.name)
    }
}
