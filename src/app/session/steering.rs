//! Who steers and how: keys and clicks, taking a snake from the autopilot, and turns.

use super::Session;
use crate::app::{Command, Keystroke, Outbox, Phase, Rewind, Tone};
use crate::grid::Cell;
use crate::world::{Key, KeyEvent, KeySet};

impl Session {
    pub fn press(&mut self, key: Key, outbox: &mut Outbox) {
        let turn = (self.phase == Phase::Waiting).then_some(KeyEvent::Press(key));
        if !key.is_modifier() && self.hold.swallows(turn) {
            return;
        }
        let starts = match self.phase {
            Phase::Ready if key.is_modifier() => false,
            Phase::Ready if self.snapshot().snakes.is_empty() => true,
            Phase::Ready => key.steers().is_some() || self.takes_turns() || self.claims(key),
            Phase::Waiting => !key.is_modifier(),
            _ => false,
        };
        if starts {
            self.go_on();
        }
        if self.phase == Phase::Playing && !self.is_watching {
            self.take_over(key, outbox);
            self.held.push(key);
            self.timeline.key(KeyEvent::Press(key));
        }
    }

    /// Whether a key or a click would reach the rules now, if need be by starting the game.
    fn is_listening(&self) -> bool {
        !self.is_watching && matches!(self.phase, Phase::Ready | Phase::Playing | Phase::Waiting)
    }

    /// Whether the rules get this key now, even if it has a command. They cannot take undo away.
    pub fn claims(&self, key: Key) -> bool {
        let is_undo = self.undo_key() == Some(Keystroke::Game(key));
        !is_undo && self.is_listening() && self.snapshot().senses.has_hint_for(key)
    }

    pub fn hears_clicks(&self) -> bool {
        self.is_listening() && self.snapshot().hears_clicks
    }

    pub fn click(&mut self, cell: Cell) {
        if self.hears_clicks() && !self.hold.swallows(Some(KeyEvent::Click(cell))) {
            self.go_on();
            self.timeline.key(KeyEvent::Click(cell));
        }
    }

    /// Reaches the rules in a pause too, or the key would stay held for ever.
    pub fn release(&mut self, key: Key) {
        self.scrub.take_if(|scrub| scrub.key_name() == key.name());
        if self.held.contains(&key) {
            self.held.retain(|held| *held != key);
            self.timeline.key(KeyEvent::Release(key));
        }
    }

    /// Whether a person steers, and not only the autopilot or a recording.
    pub fn is_steered(&self) -> bool {
        !self.is_watching && self.has_a_player()
    }

    /// Whether a person is steering right now, so that the console and the panel must give way.
    pub fn needs_the_keys(&self) -> bool {
        let snapshot = self.snapshot();
        // With no snake, the keys are for `on_key`.
        self.phase == Phase::Playing
            && self.has_a_player()
            && (snapshot.snakes.is_empty() || snapshot.people().next().is_some())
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
