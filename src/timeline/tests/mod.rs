//! Whole games, played through the timeline with the real scripts.

mod api;
mod base_rules;
mod crashes;
mod declarations;
mod loading;
mod mixes;
mod properties;
mod reload;
mod sandbox;
mod scene;
mod tick;
mod trial;

pub use trial::{Trial, recipe};
