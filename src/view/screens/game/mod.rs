//! The game: the board, and all that is drawn around it and over it.

pub mod banner;
pub mod changes;
pub mod contents;
pub mod controls;
pub mod count_in;
pub mod ending;
pub mod hud;
pub mod layout;
pub mod overlays;
pub mod timeline_bar;
pub mod trails;
