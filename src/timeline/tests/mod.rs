//! Whole games, played through the timeline with the real scripts.

mod api;
mod arguments;
mod base_rules;
mod copies;
mod crashes;
mod declarations;
pub mod departures;
mod hoarding;
mod large_saves;
mod loading;
mod mixes;
mod mutations;
mod properties;
mod recordings;
mod reference;
mod refusals;
mod reload;
mod rewinding;
pub mod runaways;
mod sandbox;
mod scene;
mod test_game;
mod tick;

pub use test_game::{TestGame, recipe};
