//! The parts that screens are built from, and how they answer the mouse.

pub mod diagnostics;
pub mod knobs;
pub mod list;
pub mod pointer;
pub mod regions;
mod ui;

pub use ui::{Button, Icon, Ui};
