//! How the bots stand after some games.

use std::cmp::Reverse;

use super::tournament::{Bout, Finish};

/// How one bot did over all its games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub contestant: usize,
    /// From 1. Equal bots share one, and the next is left out: 1, 2, 2, 4.
    pub rank: usize,
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub forfeits: usize,
    /// Ticks that it lived, in all.
    pub lived: u64,
    /// The index of a game worth watching: its first win, or else its first game.
    pub highlight: usize,
}

impl Tally {
    /// A tally for each of so many contestants, the best first: by wins, then draws, then how
    /// long they lived.
    pub fn ranking<'a>(contestants: usize, bouts: impl IntoIterator<Item = &'a Bout>) -> Vec<Self> {
        let blank = |contestant| Self { contestant, ..Self::default() };
        let mut tallies: Vec<Self> = (0..contestants).map(blank).collect();
        for (index, bout) in bouts.into_iter().enumerate() {
            for seat in &bout.seats {
                let tally = &mut tallies[seat.contestant];
                let has_won = seat.finish == Finish::Won;
                if tally.games == 0 || (has_won && tally.wins == 0) {
                    tally.highlight = index;
                }
                tally.games += 1;
                tally.wins += usize::from(has_won);
                tally.draws += usize::from(seat.finish == Finish::Drew);
                tally.forfeits += usize::from(matches!(seat.finish, Finish::Forfeited(_)));
                tally.lived += seat.lived;
            }
        }
        tallies.sort_by_key(|tally| Reverse(tally.merit()));
        let mut rank = 1;
        for equals in tallies.chunk_by_mut(|one, other| one.merit() == other.merit()) {
            for tally in equals.iter_mut() {
                tally.rank = rank;
            }
            rank += equals.len();
        }
        tallies
    }

    fn merit(&self) -> (usize, usize, u64) {
        (self.wins, self.draws, self.lived)
    }
}
