//! The whole protocol between the app and a host: events go in, and effects come out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{BestScores, Command, Device, KeyInput, NewRun, Preferences, RunLists, SteeringPlaces};
use crate::classroom::{GameFolder, HandIn, TestReport};
use crate::level::Draft;
use crate::project::{Kept, Memory};
use crate::world::Sound;

pub enum AppEvent {
    Key(KeyInput),
    /// From the mouse, by way of the view.
    Command(Command),
    /// Files may have been saved. The next `advance` looks.
    FilesChanged,
    Reply(Reply),
    DeviceChanged(Device),
    /// From a host that names keys by what is printed on them.
    LayoutChanged(SteeringPlaces),
    /// The last event but for replies. Whatever is unsaved comes out as effects.
    Closing,
}

/// Something that only a host can do.
#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Text for the terminal: a diagnostic, a notice or a line that a rule printed.
    Report(String),
    PlaySound(Sound),
    /// Answered by [`Reply::Games`].
    FindGames,
    /// Answered by [`Reply::Maps`].
    FindMaps,
    /// Reads a map for the editor, or with no path names a new one. Answered by [`Reply::Map`].
    OpenMap(Option<String>),
    /// Answered by [`Reply::Copied`].
    WriteCopy(GameFolder),
    /// Answered by [`Reply::Lessons`].
    FindLessons,
    /// Makes a new copy for a pupil. Answered by [`Reply::LessonCopied`].
    CopyLesson(LessonSource),
    /// Answered by [`Reply::Tested`], unless a later run overtakes it.
    RunTests(TestRun),
    /// Zips the work in `folder`. Answered by [`Reply::HandedIn`].
    HandIn {
        label: HandIn,
        folder: String,
        last_game: Option<String>,
    },
    /// A file in the user's editor, or a folder in their file manager. Only a failure is answered,
    /// by [`Reply::NotOpened`].
    Open(String),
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
    /// A new best score for a category. Answered by [`Reply::Scores`] or [`Reply::StoreFailed`].
    StoreScore {
        category: String,
        score: i64,
    },
    /// Answered by [`Reply::Runs`] or [`Reply::StoreFailed`].
    StoreRun(Box<NewRun>),
    /// Answered by [`Reply::Runs`].
    FindRuns,
    /// The id of a best run to watch. Answered by [`Reply::Run`].
    ReadRun(String),
    /// What one game has kept since it was last stored. Answered as a score is.
    StoreMemory {
        game: String,
        kept: Kept,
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
    /// The paths of the user's own maps.
    Maps(Vec<String>),
    Map(Result<OpenedMap, String>),
    /// The folder that the copy was written to.
    Copied(Result<String, String>),
    Lessons(Vec<LessonOffer>),
    /// The copy's folder.
    LessonCopied(Result<String, String>),
    Tested(TestRun, Vec<TestReport>),
    /// Why a file or a folder was not opened, and where to find it.
    NotOpened(String),
    /// The zip's path.
    HandedIn(Result<String, String>),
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
    /// All the stored lists.
    Runs(RunLists),
    /// The id that was asked for, and the text of its recording.
    Run(String, Result<String, String>),
    Preferences(Preferences),
    /// What each game has kept.
    Memories(BTreeMap<String, Memory>),
    StoreFailed(String),
    /// This and the next are shown on the screen and in the terminal.
    Note(String),
    Warning(String),
}

/// A map that is ready for the editor.
pub struct OpenedMap {
    /// Where changes are to be saved.
    pub path: String,
    pub draft: Draft,
    /// Why that is not where it was read from.
    pub notice: Option<String>,
}

/// One run of the tests of the lesson in a folder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestRun {
    pub folder: String,
    pub number: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LessonSource {
    /// An index in the built-in unit.
    Unit(usize),
    /// A teacher's folder or zip.
    Path(String),
}

/// A lesson that can be begun, or gone on with, or both.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonOffer {
    pub title: String,
    pub summary: String,
    pub source: Option<LessonSource>,
    /// The folder of the pupil's copy.
    pub copy: Option<String>,
}

impl LessonOffer {
    pub fn can_start_afresh(&self) -> bool {
        self.source.is_some() && self.copy.is_some()
    }
}
