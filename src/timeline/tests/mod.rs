//! Whole games, played through the timeline with the real scripts.

mod base_rules;
mod coverage;
pub mod departures;
mod mixes;
mod properties;
mod recordings;
mod rewinding;
mod snapshot_cache;
