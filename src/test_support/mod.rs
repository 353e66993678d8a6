//! What the tests of every layer share: a game to play, and scenes to start it from.

mod scene;
mod test_game;

pub use scene::{run, scene};
pub use test_game::{FIRST_CLASSIC, TestGame, recipe};
