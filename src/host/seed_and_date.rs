//! The two facts from outside that a game begins with.

use std::hash::{BuildHasher, RandomState};

use crate::project::SeedAndDate;

/// The local date, as `YYYY-MM-DD`.
pub fn today() -> String {
    jiff::ZonedDateTime::now().date().to_string()
}

/// Short enough to be read off the screen and typed after `--seed`.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// Without a `seed`, each new game has its own.
pub fn next_seed_and_date(seed: Option<u64>, date: Option<String>) -> impl FnMut() -> SeedAndDate {
    move || SeedAndDate::new(seed.unwrap_or_else(random_seed), date.clone().unwrap_or_else(today))
}
