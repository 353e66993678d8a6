//! The editor's keys.

use super::{EditorCommand, Tool};
use crate::app::{App, Command, Input, Keystroke};
use crate::level::Side;

impl App {
    /// Says whether the editor took the input.
    pub(in crate::app) fn editor_input(&mut self, input: Input) -> bool {
        let (Input::Press(key) | Input::Repeat(key)) = input else { return false };
        if self.editor().is_none() {
            return false;
        }
        let is_repeat = matches!(input, Input::Repeat(_));
        let is_down = |name| Keystroke::named(name).is_some_and(|it| self.keys_down.contains(&it));
        let resize = |side, grows| Some(EditorCommand::Resize { side, grows });
        let own = match (key.name().as_str(), is_down("ctrl")) {
            ("right", _) => resize(Side::Width, true),
            ("left", _) => resize(Side::Width, false),
            ("down", _) => resize(Side::Height, true),
            ("up", _) => resize(Side::Height, false),
            ("z" | "backspace", _) if is_down("shift") => Some(EditorCommand::Redo),
            ("z", true) | ("backspace", _) => Some(EditorCommand::Undo),
            ("y", true) => Some(EditorCommand::Redo),
            _ if is_repeat => return true,
            ("s", true) => Some(EditorCommand::Save),
            ("1", _) => Some(EditorCommand::Choose(Tool::Wall)),
            ("2", _) => Some(EditorCommand::Choose(Tool::Floor)),
            ("3", _) => Some(EditorCommand::Choose(Tool::Start)),
            ("enter" | "space", _) => Some(EditorCommand::Play),
            _ => None,
        };
        let command = own.map(Command::from).or_else(|| self.command_without_game(key));
        command.into_iter().for_each(|command| self.command(command));
        true
    }
}
