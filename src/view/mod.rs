//! Turns what the window is doing into pixels. Never calls Lua.

mod board;
mod canvas;
mod chrome;
mod film;
mod screen;
mod screens;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod widgets;

pub use film::Film;
pub use screen::{Screen, still};
#[cfg(not(target_family = "wasm"))]
pub use text::borrowed::{FontFile, borrow_fonts_from};
pub use theme::Theme;
pub use widgets::pointer::Mouse;
pub use widgets::regions::MouseButton;
