//! What each game has kept, and what of that has yet to be stored.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use crate::app::{Effect, Outbox};
use crate::project::{Kept, Memory, apply_kept};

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
    pub fn of(&self, game: Option<&String>) -> Memory {
        game.and_then(|game| self.games.get(game)).cloned().unwrap_or_default()
    }

    /// Takes in what the session's game has kept so far.
    pub fn note(&mut self, kept: &Rc<Kept>) {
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

    /// What the session's game would be given now, if it has a memory at all.
    pub fn of_the_game_playing(&self) -> Option<Memory> {
        self.playing.as_ref().map(|game| self.of(Some(game)))
    }

    pub fn advance(&mut self, elapsed: Duration, outbox: &mut Outbox) {
        self.until_next_store = self.until_next_store.saturating_sub(elapsed);
        if self.until_next_store.is_zero() && !self.unstored.is_empty() {
            self.until_next_store = INTERVAL;
            self.store(outbox);
        }
    }

    pub fn store(&mut self, outbox: &mut Outbox) {
        for (game, kept) in std::mem::take(&mut self.unstored) {
            outbox.effects.push(Effect::StoreMemory { game, kept });
        }
    }

    /// What has yet to be stored wins over what was.
    pub fn adopt(&mut self, stored: BTreeMap<String, Memory>) {
        self.games.extend(stored);
        for (game, kept) in &self.unstored {
            apply_kept(self.games.entry(game.clone()).or_default(), kept);
        }
    }
}
