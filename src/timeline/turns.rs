//! A game that ticks on keys: each key or click has a tick to itself, and can be taken back.

use super::live::Timeline;
use crate::world::KeyEvent;

impl Timeline {
    pub fn has_a_turn_waiting(&self) -> bool {
        self.keys.iter().any(|event| event.is_a_turn())
    }

    /// The tick that was showing when the last key or click before this one came.
    pub fn before_last_turn(&self) -> Option<u64> {
        self.log.last_turn_before(self.shown_tick())
    }

    /// Goes on from the tick shown. Undoing is a move of such a game, so it alters nothing.
    pub fn take_back_later_turns(&mut self) {
        let was_altered = self.is_altered;
        self.go_on_from_here();
        self.is_altered = was_altered;
    }

    /// Takes the waiting keys as far as the first turn, and the releases that come straight after it.
    pub(super) fn take_one_turn(&mut self) -> Vec<KeyEvent> {
        let turn = self.keys.iter().position(|event| event.is_a_turn());
        let after_turn = turn.map_or(self.keys.len(), |index| index + 1);
        let is_a_release = |event: &&KeyEvent| matches!(event, KeyEvent::Release(_));
        let end = after_turn + self.keys[after_turn..].iter().take_while(is_a_release).count();
        self.keys.drain(..end).collect()
    }
}
