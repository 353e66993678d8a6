//! The whole protocol between the app and a host: events go in, and effects come out.

use super::{BestScores, Command, KeyInput, Preferences};
use crate::classroom::GameFolder;

pub enum AppEvent {
    Key(KeyInput),
    /// From the mouse, by way of the view.
    Command(Command),
    /// Files may have been saved. The next `advance` looks.
    FilesChanged,
    Reply(Reply),
    /// The last event but for replies. Whatever is unsaved comes out as effects.
    Closing,
}

/// Something that only a host can do.
#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Text for the terminal: a diagnostic, a notice or a line that a rule printed.
    Report(String),
    PlaySound(&'static str),
    /// Answered by [`Reply::Games`].
    FindGames,
    /// Answered by [`Reply::Copied`].
    WriteCopy(GameFolder),
    /// Answered by [`Reply::LevelSaved`].
    SaveLevel {
        path: String,
        text: String,
    },
    /// The path of a match to watch. Answered by [`Reply::Recording`].
    ReadRecording(String),
    /// A new file for the user. This and the next two are answered by a note or a warning.
    Export {
        what: &'static str,
        extension: &'static str,
        bytes: Vec<u8>,
    },
    /// A PNG of the next frame.
    ExportPicture,
    /// Starts a GIF, or ends the one that is being made.
    ToggleFilm,
    /// The text of the last game's recording. Answered by [`Reply::Autosaved`].
    Autosave(String),
    /// A new best score for a mix. Answered by [`Reply::Scores`] or [`Reply::StoreFailed`].
    StoreScore {
        mix: String,
        score: i64,
    },
    /// Both are given, so that only what differs is written over another window's choices.
    StorePreferences {
        before: Preferences,
        after: Preferences,
    },
    Quit,
}

/// What came of an effect, or what the host found stored at the start. Errors are in plain words.
pub enum Reply {
    /// The paths of the user's own games.
    Games(Vec<String>),
    /// The folder that the copy was written to.
    Copied(Result<String, String>),
    /// The text that was written.
    LevelSaved(Result<String, String>),
    /// The path that was asked for, and its text.
    Recording(String, Result<String, String>),
    Autosaved(Result<(), String>),
    /// All the stored scores, which other windows may have added to, and the date.
    Scores {
        best: BestScores,
        today: String,
    },
    Preferences(Preferences),
    StoreFailed(String),
    /// This and the next are shown on the screen and in the terminal.
    Note(String),
    Warning(String),
}
