//! Bots against each other.

mod bout;
mod ranking;
mod tournament;

pub use ranking::Tally;
#[cfg(test)]
pub use tournament::Seat;
pub use tournament::{Bout, Contestant, Finish, Seating, Tournament, is_bot};
