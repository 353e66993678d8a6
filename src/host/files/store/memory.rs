//! `memory.json`: what each game has kept, the one that kept something last at the end.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::file::{JsonObject, StoredFile};
use crate::project::{Kept, Memory, apply_kept, memory_bytes};

/// A browser gives the page about 5 MB, and pupils' files need most of that.
const MAX_BYTES: usize = 1 << 20;

pub const MEMORY: StoredFile =
    StoredFile { name: "memory.json", is_valid: |file| games_in(file).is_some() };

#[derive(Serialize, Deserialize)]
struct StoredGame {
    game: String,
    kept: Memory,
    #[serde(flatten)]
    unknown: JsonObject,
}

fn games_in(file: &JsonObject) -> Option<Vec<StoredGame>> {
    file.get("games").map_or(Some(Vec::new()), |games| Vec::deserialize(games).ok())
}

pub fn memories_in(file: &JsonObject) -> BTreeMap<String, Memory> {
    games_in(file).unwrap_or_default().into_iter().map(|it| (it.game, it.kept)).collect()
}

/// Past [`MAX_BYTES`], the games that have kept nothing for longest are forgotten.
pub fn add_kept(file: &mut JsonObject, changes: &BTreeMap<String, Kept>) {
    let mut games = games_in(file).unwrap_or_default();
    for (game, kept) in changes {
        let mut stored = match games.iter().position(|stored| stored.game == *game) {
            Some(index) => games.remove(index),
            None => {
                StoredGame { game: game.clone(), kept: Memory::new(), unknown: JsonObject::new() }
            }
        };
        apply_kept(&mut stored.kept, kept);
        if !stored.kept.is_empty() {
            games.push(stored);
        }
    }
    let mut bytes = 0;
    let too_old = games.iter().rposition(|stored| {
        bytes += stored.game.len() + memory_bytes(&stored.kept);
        bytes > MAX_BYTES
    });
    games.drain(..too_old.map_or(0, |index| index + 1));
    file.insert("games".into(), json!(games));
}
