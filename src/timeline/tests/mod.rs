//! Whole games, played through the timeline with the real scripts.

mod api;
mod declarations;
mod loading;
mod properties;
mod reload;
mod tick;
mod trial;

pub use trial::{Trial, recipe};
