//! The parts that screens are built from, and how they answer the mouse.

pub mod card;
pub mod card_stack;
pub mod diagnostics;
pub mod hints;
mod knobs;
pub mod list;
pub mod medal;
pub mod pointer;
pub mod prose;
pub mod regions;
pub mod toasts;
mod ui;

pub use knobs::switch_width;
pub use ui::{Button, Icon, Ui, centred};
