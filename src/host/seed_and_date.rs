//! The two facts from outside that a game begins with.

use std::hash::{BuildHasher, RandomState};

/// The local date, as `YYYY-MM-DD`.
pub fn today() -> String {
    jiff::ZonedDateTime::now().date().to_string()
}

/// Short enough to be read off the screen and typed after `--seed`.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
