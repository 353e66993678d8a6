//! All that a key, a click or a screen can ask of the app.

use super::arena::ArenaCommand;
use super::dialog::DialogCommand;
use super::editor::EditorCommand;
use super::menu::MenuCommand;
use super::panel::PanelCommand;
use super::runs::RunsCommand;
use super::workbench::WorkbenchCommand;
use super::{RecipeChange, Restyle, Rewind};
use crate::grid::Cell;
use crate::world::{Key, KeySet};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// As `GoOn`, but after the end it plays a new game.
    Start,
    /// Ends the game in progress, and leaves a new one waiting.
    Stop,
    Pause,
    /// Starts the game, or goes on with it.
    GoOn,
    NewGame,
    Rewind(Rewind),
    /// A click or a tap on the board, for the rules.
    Click(Cell),
    /// Presses and releases a key of the rules, for someone with no keyboard.
    TapKey(Key),
    ChangeRecipe(RecipeChange),
    /// Gives the snakes of these keys back to the autopilot.
    HandBack(KeySet),
    /// Back to the rules before the last save, or forward again.
    OtherVersion,
    RunLua(String),

    /// Leaves the game for the menu, or for the editor if it came from there.
    OpenMenu,
    Menu(MenuCommand),
    /// Plays the menu's chosen card.
    PlayCard,
    /// Copies that card's rules to a folder, and plays the copy.
    EditRules,
    /// The same for the game that is being played.
    EditPlayed,
    /// Writes a new game to a folder, and plays it.
    MakeGame,
    /// Plays a folder, with the workbench beside it.
    WorkIn(String),
    Workbench(WorkbenchCommand),
    /// Hands in under this name, for a host that has asked for it.
    HandInAs(String),
    /// Leaves the workbench and its game, whose folder is to go.
    CloseFolder,
    Editor(EditorCommand),
    /// Leaves the editor for the menu.
    CloseEditor,
    /// Plays the editor's draft.
    PlayLevel,
    Panel(PanelCommand),
    /// Opens the console, or closes it.
    Console,
    Dialog(DialogCommand),
    Arena(ArenaCommand),
    Runs(RunsCommand),

    Restyle(Restyle),
    Mute,
    ExportRecording,
    ExportPicture,
    ToggleFilm,
    /// Changes nothing in the app. The view sends it when it has scrolled.
    Redraw,
    Quit,
}

impl Command {
    /// Whether its key works while the menu or the editor hides the game.
    pub fn needs_no_game(&self) -> bool {
        use Command::*;
        matches!(self, Restyle(_) | Dialog(_) | Mute | ExportPicture | ToggleFilm)
    }
}

/// What a screen made of a key.
pub enum Response {
    /// The key keeps its usual meaning.
    Ignored,
    /// With anything that the screen wants done about it.
    Used(Option<Command>),
}

macro_rules! into_command {
    ($($part:ty => $variant:ident),*) => {$(
        impl From<$part> for Command {
            fn from(part: $part) -> Self {
                Self::$variant(part)
            }
        }
    )*};
}

into_command! {
    MenuCommand => Menu, EditorCommand => Editor, PanelCommand => Panel, DialogCommand => Dialog,
    RecipeChange => ChangeRecipe, ArenaCommand => Arena, WorkbenchCommand => Workbench,
    RunsCommand => Runs
}
