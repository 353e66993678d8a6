//! Whole games, played through the timeline with the real scripts.

mod base_rules;
pub mod departures;
mod mixes;
mod properties;
mod recordings;
mod rewinding;
mod snapshot_cache;
