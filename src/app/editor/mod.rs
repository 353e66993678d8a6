//! The level editor. Each stroke is saved as it ends, since a window can close with no warning.

mod history;
mod keys;
mod saving;

use std::cell::OnceCell;
use std::rc::Rc;

use super::loader::Loader;
use super::{App, Command, Tone};
use crate::grid::{Cell, Direction};
use crate::level::{Draft, Side, Tile};
use crate::project::{Files, Overlay, Recipe, SeedAndDate};
use history::History;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Floor,
    Start,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EditorCommand {
    Choose(Tool),
    /// Begins a stroke, with the chosen tool or else as an eraser.
    Press {
        cell: Cell,
        erases: bool,
    },
    Drag(Cell),
    Lift,
    Resize {
        side: Side,
        grows: bool,
    },
    Undo,
    Redo,
    Save,
    Play,
}

impl From<EditorCommand> for Command {
    fn from(command: EditorCommand) -> Self {
        Self::Editor(command)
    }
}

pub struct Editor {
    path: String,
    /// What the level is played with.
    rules: Vec<String>,
    /// False while the level is being played.
    is_open: bool,
    draft: Draft,
    /// Found when first asked for after each change, as one stroke makes many.
    areas: OnceCell<Vec<Vec<Cell>>>,
    history: History,
    tool: Tool,
    /// What the stroke under way paints, and the draft before it.
    stroke: Option<(Tile, Draft)>,
    file: saving::LevelFile,
}

impl Editor {
    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The pieces of floor, the largest first.
    pub fn areas(&self) -> &[Vec<Cell>] {
        self.areas.get_or_init(|| self.draft.areas())
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn press(&mut self, cell: Cell, erases: bool) {
        // A second click on a start turns it.
        let facing = match self.draft.tile(cell) {
            Some(Tile::Start(Some(way))) => Direction::ALL[(way as usize + 1) % 4],
            _ => Direction::Right,
        };
        let tile = match self.tool {
            Tool::Wall if !erases => Tile::Wall,
            Tool::Start if !erases => Tile::Start(Some(facing)),
            _ => Tile::Floor,
        };
        self.stroke = Some((tile, self.draft.clone()));
        self.draft.paint(cell, tile);
    }

    /// Ends a step that began with the draft `before`.
    fn end_step(&mut self, before: Draft) {
        if before != self.draft {
            self.history.remember(before);
            self.file.is_wanted = true;
        }
    }

    fn lift(&mut self) {
        if let Some((_, before)) = self.stroke.take() {
            self.end_step(before);
        }
    }

    fn obey(&mut self, command: &EditorCommand) {
        if !matches!(command, EditorCommand::Drag(_)) {
            self.lift();
        }
        match *command {
            EditorCommand::Choose(tool) => self.tool = tool,
            EditorCommand::Press { cell, erases } => self.press(cell, erases),
            EditorCommand::Drag(cell) => match self.stroke {
                None | Some((Tile::Start(_), _)) => {}
                Some((tile, _)) => self.draft.paint(cell, tile),
            },
            EditorCommand::Resize { side, grows } => {
                let before = self.draft.clone();
                self.draft.resize(side, grows);
                self.end_step(before);
            }
            EditorCommand::Undo => self.file.is_wanted |= self.history.undo(&mut self.draft),
            EditorCommand::Redo => self.file.is_wanted |= self.history.redo(&mut self.draft),
            EditorCommand::Save => self.file.is_wanted = true,
            EditorCommand::Lift | EditorCommand::Play => {}
        }
    }
}

impl App {
    /// Opens on `draft`, which is saved to `path` and played with `rules`.
    pub fn edit(
        files: Rc<dyn Files>,
        (path, draft): (String, Draft),
        rules: Vec<String>,
        next_seed_and_date: impl FnMut() -> SeedAndDate + 'static,
    ) -> Self {
        let file = saving::LevelFile::new(files.read(&path));
        let mut app = Self::new(Loader::new(files, Recipe::default()), next_seed_and_date);
        let (areas, history) = (OnceCell::new(), History::default());
        app.editor = Some(Editor {
            path,
            rules,
            is_open: true,
            draft,
            areas,
            history,
            tool: Tool::Wall,
            stroke: None,
            file,
        });
        app
    }

    /// While it has the window.
    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref().filter(|editor| editor.is_open)
    }

    /// Whether leaving the game leads to the editor, rather than to the menu.
    pub fn has_editor(&self) -> bool {
        self.editor.is_some()
    }

    pub(super) fn editor_command(&mut self, command: EditorCommand) {
        let Some(editor) = self.editor.as_mut().filter(|editor| editor.is_open) else { return };
        editor.obey(&command);
        editor.areas.take();
        self.save_level();
        if command == EditorCommand::Play {
            self.play_level();
        }
    }

    pub(super) fn return_to_editor(&mut self) {
        self.remember_game();
        (self.game, self.refusal) = (None, None);
        self.loader = Loader::new(self.menu.files.clone(), Recipe::default());
        self.messages.toasts.clear();
        self.editor.iter_mut().for_each(|editor| editor.is_open = true);
    }

    /// The draft is played even where it could not be saved.
    fn play_level(&mut self) {
        let Some(editor) = &self.editor else { return };
        let Some(text) = editor.draft.to_text() else { return };
        let texts = vec![(editor.path.clone(), text.into())];
        let files = Rc::new(Overlay { texts, files: self.menu.files.clone() });
        let (rules, level) = (editor.rules.clone(), Some(editor.path.clone()));
        match self.play_with(Loader::new(files, Recipe { rules, level, ..Recipe::default() })) {
            Ok(()) => self.editor.iter_mut().for_each(|editor| editor.is_open = false),
            Err(error) => {
                self.messages.toast(Tone::Refused, &error.in_brief());
                self.messages.report(error);
            }
        }
    }
}
