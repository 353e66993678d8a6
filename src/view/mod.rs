//! Turns what the window is doing into pixels. Never calls Lua.

mod board;
mod canvas;
mod chrome;
mod contents;
mod hud;
mod layout;
mod overlays;
mod problems;
mod screen;
#[cfg(test)]
mod tests;
mod text;
mod theme;

pub use screen::{Screen, still};
