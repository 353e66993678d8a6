//! The level editor. Each stroke is saved as it ends, since a window can close with no warning.

mod command;
mod file;
mod history;

use std::cell::OnceCell;
use std::rc::Rc;

pub use command::{EditorCommand, Tool};

use crate::app::live::loader::RulesLoader;
use crate::app::{Command, Effect, KeyPress, Outbox, Response, Tone};
use crate::grid::{Cell, Direction};
use crate::level::{Draft, Side, Tile};
use crate::project::{Entry, Files, Overlay, Recipe};
use file::LevelFile;
use history::History;

pub struct Editor {
    /// If not, it came from the command line, and has no menu to go back to.
    pub came_from_menu: bool,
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
    file: LevelFile,
    /// The draft has a change that the file lacks.
    is_unsaved: bool,
    /// Leaving has been refused once, for the sake of that change.
    has_warned: bool,
}

impl Editor {
    pub fn new(files: Rc<dyn Files>, path: String, draft: Draft, rules: Vec<String>) -> Self {
        Self {
            came_from_menu: false,
            rules,
            is_open: true,
            draft,
            areas: OnceCell::new(),
            history: History::default(),
            tool: Tool::Wall,
            stroke: None,
            file: LevelFile::new(files, path),
            is_unsaved: false,
            has_warned: false,
        }
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn set_open(&mut self, is_open: bool) {
        self.is_open = is_open;
    }

    pub fn path(&self) -> &str {
        &self.file.path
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

    pub fn has_a_file(&self) -> bool {
        self.file.known != Entry::Missing
    }

    /// Why the file does not hold the draft, if it should.
    pub fn why_unsaved(&self) -> Option<&str> {
        let has_no_floor = self.areas().is_empty().then_some("a level needs some floor");
        self.file.read_error.as_deref().or(has_no_floor).or(self.file.write_error.as_deref())
    }

    /// The text of a level that has changes which could not be saved, and the reason.
    pub fn unsaved_level(&self) -> Option<(String, &str)> {
        self.draft.to_text().zip(self.why_unsaved()).filter(|_| self.is_unsaved)
    }

    /// Refuses once if leaving would lose a change, and then puts the level in the terminal.
    pub fn may_close(&mut self, outbox: &mut Outbox) -> bool {
        self.command(EditorCommand::Lift, outbox);
        let Some((text, _)) = self.unsaved_level() else { return true };
        if std::mem::replace(&mut self.has_warned, true) {
            outbox.report(format_args!("warning: this map was not saved:\n{text}"));
            return true;
        }
        outbox.toast(Tone::Error, "This map is not saved. Press Esc again to leave it anyway");
        false
    }

    /// Loads the draft itself, so that it is played even where it could not be saved.
    pub fn loader(&self) -> Option<RulesLoader> {
        let texts = vec![(self.file.path.clone(), self.draft.to_text()?.into())];
        let files = Rc::new(Overlay { texts, files: self.file.files.clone() });
        let level = Some(self.file.path.clone());
        Some(RulesLoader::new(
            files,
            Recipe { rules: self.rules.clone(), level, ..Recipe::default() },
        ))
    }

    pub fn press(press: KeyPress) -> Response {
        let command = match press.key.name().as_str() {
            "right" => EditorCommand::Resize { side: Side::Width, grows: true },
            "left" => EditorCommand::Resize { side: Side::Width, grows: false },
            "down" => EditorCommand::Resize { side: Side::Height, grows: true },
            "up" => EditorCommand::Resize { side: Side::Height, grows: false },
            "z" | "backspace" if press.shift => EditorCommand::Redo,
            "backspace" => EditorCommand::Undo,
            "z" if press.ctrl => EditorCommand::Undo,
            "y" if press.ctrl => EditorCommand::Redo,
            _ if press.is_repeat => return Response::Ignored,
            "escape" => return Response::Used(Some(Command::CloseEditor)),
            "s" if press.ctrl => EditorCommand::Save,
            "1" => EditorCommand::Choose(Tool::Wall),
            "2" => EditorCommand::Choose(Tool::Floor),
            "3" => EditorCommand::Choose(Tool::Start),
            "enter" | "space" => EditorCommand::Play,
            _ => return Response::Ignored,
        };
        Response::Used(Some(command.into()))
    }

    pub fn command(&mut self, command: EditorCommand, outbox: &mut Outbox) -> Option<Command> {
        if !self.is_open {
            return None;
        }
        if !matches!(command, EditorCommand::Drag(_)) {
            self.lift();
        }
        match command {
            EditorCommand::Choose(tool) => self.tool = tool,
            EditorCommand::Press { cell, erases } => self.begin_stroke(cell, erases),
            EditorCommand::Drag(cell) => match self.stroke {
                None | Some((Tile::Start(_), _)) => {}
                Some((tile, _)) => self.draft.paint(cell, tile),
            },
            EditorCommand::Resize { side, grows } => {
                let before = self.draft.clone();
                self.draft.resize(side, grows);
                self.end_step(before);
            }
            EditorCommand::Undo => self.is_unsaved |= self.history.undo(&mut self.draft),
            EditorCommand::Redo => self.is_unsaved |= self.history.redo(&mut self.draft),
            EditorCommand::Save => self.is_unsaved = true,
            EditorCommand::Lift | EditorCommand::Play => {}
        }
        self.areas.take();
        if self.is_unsaved && self.stroke.is_none() {
            self.save(outbox);
        }
        (command == EditorCommand::Play).then_some(Command::PlayLevel)
    }

    /// Takes in a save from another program, as a step that can be undone. Says if there was one.
    pub fn read_save(&mut self) -> bool {
        let has_changed = self.file.refresh();
        if has_changed && let Some(draft) = self.file.parse() {
            self.lift();
            let before = std::mem::replace(&mut self.draft, draft);
            self.end_step(before);
            self.areas.take();
            self.is_unsaved = false;
        }
        has_changed
    }

    /// Takes the text that was written, or the reason why it was not.
    pub fn note_saved(&mut self, written: Result<String, String>) {
        self.is_unsaved = written.is_err();
        match written {
            Ok(text) => {
                self.file.known = Entry::File(text.into());
                self.file.write_error = None;
            }
            Err(why) => self.file.write_error = Some(why),
        }
    }

    fn save(&mut self, outbox: &mut Outbox) {
        // The watcher may not have told of a save from elsewhere yet.
        self.read_save();
        if self.is_unsaved
            && self.file.read_error.is_none()
            && let Some(text) = self.draft.to_text()
        {
            outbox.effects.push(Effect::SaveLevel { path: self.file.path.clone(), text });
        }
    }

    fn begin_stroke(&mut self, cell: Cell, erases: bool) {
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
            self.is_unsaved = true;
            self.has_warned = false;
        }
    }

    fn lift(&mut self) {
        if let Some((_, before)) = self.stroke.take() {
            self.end_step(before);
        }
    }
}
