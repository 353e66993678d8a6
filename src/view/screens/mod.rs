//! How the game is drawn, and each screen of `app::screens`.

pub mod arena;
pub mod console;
pub mod dialog;
pub mod editor;
pub mod game;
pub mod menu;
pub mod panel;
pub mod runs;
pub mod workbench;
