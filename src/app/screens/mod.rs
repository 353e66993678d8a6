//! Each screen owns its state and its keys, and returns a `Command` for anything beyond itself.

pub mod arena;
pub mod console;
pub mod dialog;
pub mod editor;
pub mod menu;
pub mod panel;
pub mod runs;
pub mod workbench;
