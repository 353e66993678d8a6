//! What each game has kept: handed to a new game, gathered from the live one, and sent to be stored.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use super::LiveGame;
use crate::app::{Effect, Outbox};
use crate::project::{Kept, Memory, SeedAndDate, apply_kept};

/// A rule may keep something on every tick, which must not write a file as often.
const INTERVAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Memories {
    /// By `RulesLoader::game_identity`, as is the next.
    games: BTreeMap<String, Memory>,
    unstored: BTreeMap<String, Kept>,
    /// The identity of the session's game. A recording has none, even once it is taken over.
    playing: Option<String>,
    /// What that game had kept when it was last looked at.
    seen: Rc<Kept>,
    until_next_store: Duration,
}

impl Memories {
    fn of(&self, game: Option<&String>) -> Memory {
        game.and_then(|game| self.games.get(game)).cloned().unwrap_or_default()
    }

    fn note(&mut self, kept: &Rc<Kept>) {
        let Some(game) = self.playing.as_ref().filter(|_| !Rc::ptr_eq(kept, &self.seen)) else {
            return;
        };
        let changes = kept.iter().filter(|(name, value)| self.seen.get(*name) != Some(value));
        let changes: Kept = changes.map(|(name, value)| (name.clone(), value.clone())).collect();
        if !changes.is_empty() {
            apply_kept(self.games.entry(game.clone()).or_default(), &changes);
            self.unstored.entry(game.clone()).or_default().extend(changes);
        }
        self.seen = kept.clone();
    }

    pub fn begin_game(&mut self, identity: Option<String>) {
        self.playing = identity;
        self.seen = Rc::default();
    }
}

impl LiveGame {
    /// The seed and date for a new game, with what the game of this `identity` has kept.
    pub(super) fn occasion_for(&mut self, identity: Option<&String>) -> SeedAndDate {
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
        let wait = &mut self.memories.until_next_store;
        *wait = wait.saturating_sub(elapsed);
        if wait.is_zero() && !self.memories.unstored.is_empty() {
            *wait = INTERVAL;
            self.store_memory(outbox);
        }
    }

    pub fn store_memory(&mut self, outbox: &mut Outbox) {
        self.gather_kept();
        let unstored = std::mem::take(&mut self.memories.unstored);
        outbox
            .effects
            .extend(unstored.into_iter().map(|(game, kept)| Effect::StoreMemory { game, kept }));
    }

    /// A game is launched before its host has read the store, so one that has yet to begin is
    /// started again with what it should have remembered.
    pub fn adopt_memories(&mut self, stored: BTreeMap<String, Memory>, outbox: &mut Outbox) {
        let Memories { games, unstored, .. } = &mut self.memories;
        games.extend(stored);
        for (game, kept) in unstored.iter() {
            apply_kept(games.entry(game.clone()).or_default(), kept);
        }
        let memory = self.memories.of(self.memories.playing.as_ref());
        if let Some(session) = self.session().filter(|_| self.memories.playing.is_some())
            && !session.timeline().has_played()
            && session.seed_and_date().memory != memory
        {
            self.new_game(outbox);
        }
    }
}
