//! All that the page can tell the game that is being played.

use serde::Deserialize;

use super::pointer::PointerStep;
use crate::app::TestRun;
use crate::classroom::TestReport;
use crate::grid::Direction;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Input {
    /// By the names of [`crate::app::Keystroke::named`]. Any other is ignored.
    Key {
        name: String,
        is_down: bool,
    },
    Typed {
        text: String,
    },
    FocusLost,
    /// From a gamepad, as whichever key steers that player that way.
    Steer {
        player: usize,
        direction: Direction,
        is_down: bool,
    },
    Pointer {
        step: PointerStep,
        x: i32,
        y: i32,
        is_finger: bool,
        is_right: bool,
    },
    Wheel {
        notches: i32,
    },
    /// Whether fingers are likelier than keys: a guess at first, and again after each touch.
    Touch {
        is_likely: bool,
    },
    FilesChanged,
    /// Another tab has stored scores or preferences.
    ProfileChanged,
    /// The page may be about to close.
    Hidden,
    Tested {
        run: TestRun,
        reports: Vec<TestReport>,
    },
    CodeShown {
        is_shown: bool,
    },

    Learn,
    Make,
    /// Copies the rules of the game that is being played to a folder, and plays that.
    EditCopy,
    WorkIn {
        folder: String,
    },
    CloseFolder,
    /// Leaves the menu, and goes on with a game that has stopped. A new one waits to be steered.
    Play,
    Projector,
    PreviousStep,
    NextStep,
    Hint,
    Inspect {
        test: usize,
    },
    HandIn {
        pupil: String,
    },
    /// Opens the level editor over the game, which waits.
    Paint {
        path: String,
        folder: String,
    },
    EndPainting,
}
