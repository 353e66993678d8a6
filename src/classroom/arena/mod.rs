//! A tournament between bots: who plays whom, and how they rank.

mod bout;

use std::cmp::Reverse;

pub use bout::{Bout, Finish};

use crate::project::{Recipe, SeedAndDate};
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
    /// Places among the contestants, by seat.
    pub seated: Vec<usize>,
}

/// How one bot did over all its games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub contestant: usize,
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub forfeits: usize,
    /// Ticks that it lived, in all.
    pub lived: u64,
    /// The place of a game worth watching: its first win, or else its first game.
    pub highlight: usize,
}

impl Tournament {
    /// The games of a round share a seed, and in them each bot has each seat once.
    pub fn seatings(&self) -> Vec<Seating> {
        let (count, mut seatings) = (self.contestants.len(), Vec::new());
        for round in 0..self.games.div_ceil(self.seats) {
            let seed = self.seed_and_date.seed.wrapping_add(round as u64);
            let (mut order, mut stream) = (Vec::from_iter(0..count), Stream::new(seed, "arena"));
            (1..count).rev().for_each(|last| order.swap(last, stream.index(last + 1)));
            let seated =
                |first| (0..self.seats).map(|seat| order[(first + seat) % count]).collect();
            seatings.extend((0..count).map(|first| Seating { seed, seated: seated(first) }));
        }
        seatings
    }

    /// The best first: by wins, then draws, then how long they lived.
    pub fn ranking(&self, bouts: &[Bout]) -> Vec<Tally> {
        let blank = |contestant| Tally { contestant, ..Tally::default() };
        let mut tallies: Vec<Tally> = (0..self.contestants.len()).map(blank).collect();
        for (number, bout) in bouts.iter().enumerate() {
            for seat in &bout.seats {
                let (tally, has_won) = (&mut tallies[seat.contestant], seat.finish == Finish::Won);
                if tally.games == 0 || (has_won && tally.wins == 0) {
                    tally.highlight = number;
                }
                tally.games += 1;
                tally.wins += usize::from(has_won);
                tally.draws += usize::from(seat.finish == Finish::Drew);
                tally.forfeits += usize::from(matches!(seat.finish, Finish::Forfeited(_)));
                tally.lived += seat.lived;
            }
        }
        tallies.sort_by_key(|tally| Reverse((tally.wins, tally.draws, tally.lived)));
        tallies
    }
}
