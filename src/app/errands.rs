//! What the app needs a disk for, and so leaves to the host.

use super::App;
use crate::classroom::GameFolder;

#[derive(Debug, PartialEq)]
pub enum Errand {
    /// To be answered by [`App::offer_games`].
    FindGames,
    /// To be answered by [`App::play_copy`].
    Write(GameFolder),
    /// To be answered by [`App::note_level_saved`].
    SaveLevel { path: String, text: String },
}

impl App {
    pub fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.errands)
    }
}
