//! The keyboard: its keys, which are down, and what each is bound to.

pub mod actions;
mod bindings;
mod keyboard;
mod keys;
mod places;

pub use bindings::Bindings;
pub use keyboard::{KeyPress, Keyboard};
pub use keys::{KeyInput, Keystroke};
pub use places::SteeringPlaces;
