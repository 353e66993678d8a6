//! What a person has chosen on one game's page of options.

use serde::{Deserialize, Serialize};

/// `None` leaves a thing as the game has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameOptions {
    /// A built-in name, or the path of a map.
    pub level: Option<String>,
    /// In cells along each side.
    pub board_size: Option<u32>,
    pub food: Option<u32>,
    /// In percent of the game's own.
    pub speed: Option<u32>,
    pub players: Option<u32>,
    pub bots: Option<u32>,
    /// They run in the order in which they were switched on.
    pub rules: Vec<String>,
}

impl GameOptions {
    pub fn has(&self, rule: &str) -> bool {
        self.rules.iter().any(|listed| listed == rule)
    }

    pub fn switch(&mut self, rule: &str, is_on: bool) {
        self.rules.retain(|listed| listed != rule);
        self.rules.extend(is_on.then(|| rule.to_owned()));
    }
}
