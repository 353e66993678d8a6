//! A game that ticks on keys: each key or click has a tick to itself, and can be taken back.

use super::live::Timeline;
use super::log::LogEvent;
use crate::world::KeyEvent;

impl Timeline {
    pub fn has_a_turn_waiting(&self) -> bool {
        self.keys.iter().any(|event| event.is_a_turn())
    }

    /// The tick that was showing when the last key or click before this one came.
    pub fn before_last_turn(&self) -> Option<u64> {
        let shown = self.shown_tick();
        let mut earlier = self.log.entries.iter().rev().skip_while(|entry| entry.tick >= shown);
        let turn = earlier.find(|it| matches!(it.event, LogEvent::Key(key) if key.is_a_turn()));
        turn.map(|entry| entry.tick)
    }

    /// Takes the waiting keys up to the second turn among them.
    pub(super) fn take_one_turn(&mut self) -> Vec<KeyEvent> {
        let mut turns = self.keys.iter().enumerate().filter(|(_, event)| event.is_a_turn());
        let end = turns.nth(1).map_or(self.keys.len(), |(index, _)| index);
        self.keys.drain(..end).collect()
    }
}
