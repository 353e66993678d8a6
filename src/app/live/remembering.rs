//! Which games are given a memory, and which may add to it.

use std::collections::BTreeMap;
use std::time::Duration;

use super::LiveGame;
use crate::app::Outbox;
use crate::project::{Memory, SeedAndDate};

impl LiveGame {
    /// The seed and date for a new game, with what the game of this `identity` has kept.
    pub(super) fn seed_and_date_for(&mut self, identity: Option<&String>) -> SeedAndDate {
        self.gather_kept();
        SeedAndDate { memory: self.memories.of(identity), ..(self.next_seed_and_date)() }
    }

    /// A game that has yet to begin keeps nothing, and nor does the autopilot's.
    pub(super) fn gather_kept(&mut self) {
        if let Some(session) = &self.session
            && session.timeline().has_played()
            && !session.version().recipe.autopilot
            && let Some(kept) = session.timeline().kept()
        {
            self.memories.note(kept);
        }
    }

    pub fn advance_memory(&mut self, elapsed: Duration, outbox: &mut Outbox) {
        self.gather_kept();
        self.memories.advance(elapsed, outbox);
    }

    pub fn store_memory(&mut self, outbox: &mut Outbox) {
        self.gather_kept();
        self.memories.store(outbox);
    }

    /// A game is launched before its host has read the store, so one that has yet to begin is
    /// started again with what it should have remembered.
    pub fn adopt_memories(&mut self, stored: BTreeMap<String, Memory>, outbox: &mut Outbox) {
        self.memories.adopt(stored);
        if let Some(session) = self.session()
            && !session.timeline().has_played()
            && let Some(memory) = self.memories.of_the_game_playing()
            && session.seed_and_date().memory != memory
        {
            self.new_game(outbox);
        }
    }
}
