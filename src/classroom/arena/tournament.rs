//! A tournament between bots: who plays whom.

use crate::project::{Error, Recipe, SeedAndDate};
use crate::world::Stream;

#[derive(Clone, Debug)]
pub struct Contestant {
    /// No two have the same.
    pub name: String,
    /// A built-in bot's name, or a file.
    pub source: String,
}

pub struct Tournament {
    pub recipe: Recipe,
    /// Its seed is the first round's.
    pub seed_and_date: SeedAndDate,
    pub contestants: Vec<Contestant>,
    /// Bots in one game: at least 2, and no more than there are.
    pub seats: usize,
    /// Each bot plays at least this many games.
    pub games: usize,
    /// A game that lasts this long is decided by score.
    pub ticks: u64,
}

/// One game of a tournament.
#[derive(Clone, Debug)]
pub struct Seating {
    pub seed: u64,
    /// Indices among the contestants, by seat.
    pub seated: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finish {
    Won,
    Drew,
    Lost,
    Forfeited(Error),
}

#[derive(Clone, Debug)]
pub struct Seat {
    /// An index among the contestants.
    pub contestant: usize,
    pub finish: Finish,
    /// The last tick after which it was in the game.
    pub lived: u64,
    pub score: i64,
}

#[derive(Clone, Debug)]
pub struct Bout {
    pub seed: u64,
    pub ticks: u64,
    pub seats: Vec<Seat>,
}

impl Tournament {
    /// The games of a round share a seed, and in them each bot has each seat once.
    pub fn seatings(&self) -> Vec<Seating> {
        let count = self.contestants.len();
        let mut seatings = Vec::new();
        for round in 0..self.games.div_ceil(self.seats) {
            let seed = self.seed_and_date.seed.wrapping_add(round as u64);
            let mut order = Vec::from_iter(0..count);
            let mut stream = Stream::new(seed, "arena");
            (1..count).rev().for_each(|last| order.swap(last, stream.index(last + 1)));
            let seated =
                |first| (0..self.seats).map(|seat| order[(first + seat) % count]).collect();
            seatings.extend((0..count).map(|first| Seating { seed, seated: seated(first) }));
        }
        seatings
    }
}

/// Whether a source defines `think`. It is judged without running, so that a broken bot is still
/// found, and can forfeit with its reason.
pub fn is_bot(source: &str) -> bool {
    source.lines().any(|line| {
        let code = String::from_iter(line.split("--").take(1).flat_map(str::split_whitespace));
        code.starts_with("think=")
            || code.contains("functionthink(") && !code.contains("localfunctionthink(")
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_bot_is_a_file_that_defines_a_global_think() {
        for bot in ["function think(me) end", "  think = pick", "n = 0 function think (me) end"] {
            assert!(super::is_bot(bot), "{bot}");
        }
        for other in
            ["-- function think(me)", "local function think() end", "function thinker() end"]
        {
            assert!(!super::is_bot(other), "{other}");
        }
    }
}
