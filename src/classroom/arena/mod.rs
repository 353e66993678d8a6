//! Bots against each other.

mod bout;
mod tournament;

pub use tournament::{Bout, Contestant, Finish, Seating, Tally, Tournament, is_bot};
