//! Level text to a board, and back.

mod digit_snake;
mod draft;
mod drawn;
mod formats;
mod layout;
mod lines;
mod map;
mod nibbles;
mod notes;
mod nsnake;
mod rows;
mod sketch;
mod symbols;
#[cfg(test)]
mod tests;
mod writing;

pub use draft::{Draft, Side, Tile};
pub use drawn::DrawnBoard;
pub use formats::{EXTENSIONS, parse};
pub use layout::{Legend, Level, LevelError, LevelThing, Meaning, checked_size};
pub use sketch::sketch;
