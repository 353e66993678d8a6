//! The ten phases of a tick, against a [`Rules`] trait.

mod judge;
mod phases;
mod rules;
mod settle;
mod steer;
#[cfg(test)]
mod tests;

pub use phases::Ticker;
pub use rules::{Answer, Call, Crash, Hook, RuleSet, Rules, Wish, step, survey_edges};
pub use settle::{begin_level, catch_up, fair_cell, reseal, start_game};
