//! How a tournament judged a game, which the game's own rules may never have ended.

use serde::{Deserialize, Serialize};

/// A seat is an index in the recipe's `seats`, and the id of its snake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    /// The seat that won, or those that drew. There are none if every bot forfeited.
    pub best: Vec<u8>,
    pub forfeited: Vec<u8>,
    pub grounds: Grounds,
}

/// What set the best apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grounds {
    Survival,
    /// Several were still in at the end.
    Score,
    /// All the others forfeited.
    Forfeits,
}
