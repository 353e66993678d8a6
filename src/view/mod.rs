//! Turns what the window is doing into pixels. Never calls Lua.

mod banner;
mod board;
mod canvas;
mod changes;
mod chrome;
mod console;
mod contents;
mod controls;
mod count_in;
mod dialog;
mod editor;
mod ending;
mod film;
mod hud;
mod knobs;
mod layout;
mod list;
#[cfg(test)]
mod look_tests;
mod menu;
mod overlays;
mod panel;
mod pointer;
mod problems;
#[cfg(test)]
mod projector_tests;
mod regions;
mod screen;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod timeline_bar;
mod trails;
mod widgets;

pub use film::Film;
pub use pointer::{Mouse, MouseButton};
pub use screen::{Screen, still};
