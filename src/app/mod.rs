//! What the window is doing, as a state machine with no window, clock or disk of its own.
//!
//! Keys become [`Command`]s through [`Bindings`], or else go to the [`Game`]. The host calls
//! [`App::advance`] often, and draws again whenever [`App::revision`] has moved on.

mod appearance;
mod changes;
mod commands;
mod console;
mod dialog;
mod editor;
mod errands;
mod exports;
mod game;
mod help;
mod input;
mod loader;
mod menu;
mod messages;
mod motion;
mod pace;
mod panel;
mod preferences;
mod rebinding;
mod recorded;
mod rewind;
mod saves;
mod scores;
mod sounds;
#[cfg(test)]
pub mod tests;
mod versions;

use std::rc::Rc;
use std::time::Instant;

pub use appearance::{Appearance, Restyle};
pub use changes::{ChangedLine, Changes};
pub use commands::{Bindings, Command};
pub use console::{Console, Remark};
pub use dialog::{Choice, Dialog, DialogCommand, Line, Topic};
pub use editor::{Editor, EditorCommand, Tool};
pub use errands::Errand;
pub use exports::{Export, Progress};
pub use game::{Game, Phase};
pub use input::{Input, Keystroke};
pub use menu::{Action, Card, Dial, Focus, Menu, MenuCommand};
pub use messages::{Toast, Tone};
pub use motion::Motion;
pub use panel::{Page, Panel, PanelCommand, Row, Scale, describe_cell};
pub use preferences::Preferences;
pub use rewind::Rewind;
pub use scores::{BestScores, Standing, keep_higher};

use crate::project::{Diagnostic, Error, Files, Recipe, SeedAndDate};
use loader::Loader;
use messages::Messages;

pub struct App {
    menu: menu::Menu,
    editor: Option<Editor>,
    errands: Vec<Errand>,
    loader: Loader,
    /// Gives the seed and date of each new game.
    next_seed_and_date: Box<dyn FnMut() -> SeedAndDate>,
    /// `None` until the rules have loaded once.
    game: Option<Game>,
    /// Why the files, as they now are, are not the rules that run.
    refusal: Option<Error>,
    /// Those of the latest rules that were accepted.
    warnings: Vec<Diagnostic>,
    has_unread_save: bool,
    messages: Messages,
    panel: Panel,
    bindings: Bindings,
    preferences: Preferences,
    /// In projector mode, the size of its text. Neither is kept for the next launch.
    projector_scale: Option<f64>,
    dialog: Option<Dialog>,
    scores: scores::Scores,
    /// Keys that are down, with what the game heard each as.
    heard: Vec<(Keystroke, crate::world::Key)>,
    console: Console,
    versions: versions::Versions,
    exports: exports::Exports,
    keys_down: Vec<Keystroke>,
    last_advance: Option<Instant>,
    revision: u64,
}

impl App {
    /// Fails only for a mistake in the command line: one in a file can be mended while it shows.
    pub fn launch(
        files: Rc<dyn Files>,
        recipe: Recipe,
        next_seed_and_date: impl FnMut() -> SeedAndDate + 'static,
    ) -> Result<Self, Error> {
        let mut app = Self::new(Loader::new(files, recipe), next_seed_and_date);
        app.new_game();
        app.refusal.take_if(|refusal| refusal.is_usage).map_or(Ok(app), Err)
    }

    fn new(loader: Loader, next_seed_and_date: impl FnMut() -> SeedAndDate + 'static) -> Self {
        Self {
            menu: menu::Menu::new(loader.files()),
            editor: None,
            errands: Vec::new(),
            loader,
            next_seed_and_date: Box::new(next_seed_and_date),
            game: None,
            refusal: None,
            warnings: Vec::new(),
            has_unread_save: false,
            messages: Messages::default(),
            panel: Panel::default(),
            bindings: Bindings::default(),
            preferences: Preferences::default(),
            projector_scale: None,
            dialog: None,
            scores: scores::Scores::default(),
            heard: Vec::new(),
            console: Console::default(),
            versions: versions::Versions::default(),
            exports: exports::Exports::default(),
            keys_down: Vec::new(),
            last_advance: None,
            revision: 0,
        }
    }

    pub fn input(&mut self, input: Input) {
        let input = self.note_press(input);
        if self.dialog_input(input) || self.editor_input(input) {
            return;
        }
        if self.menu_input(input) || self.type_in_console(input) || self.panel_input(input) {
            return;
        }
        match input {
            Input::Press(key) => self.press(key),
            Input::Release(key) => self.release(key),
            // A game is steered by presses alone.
            Input::Repeat(_) | Input::Typed(_) => {}
            Input::FocusLost => {
                for key in self.keys_down.clone() {
                    self.release(key);
                }
                self.game.iter_mut().for_each(Game::lose_focus);
                self.revision += 1;
            }
        }
    }

    pub fn command(&mut self, command: Command) {
        match (command, &mut self.game) {
            (Command::Console, _) => self.toggle_console(),
            (Command::OtherVersion, _) => self.switch_version(),
            (Command::Restyle(how), _) => self.restyle(how),
            (Command::Settings, _) => self.open_dialog(Topic::Settings),
            (Command::Help, _) => self.open_dialog(Topic::Help),
            (Command::Dialog(command), _) => self.dialog_command(command),
            (Command::Mute, _) => self.toggle_mute(),
            (Command::Export(export), _) => self.exports.wanted.push(export),
            (Command::Panel(command), _) => self.panel_command(command),
            (Command::Menu(command), _) => self.menu_command(command),
            (Command::Editor(command), _) => self.editor_command(command),
            (Command::NewGame, _) => self.new_game(),
            (Command::Stop, _) => {
                self.new_game();
                self.game.iter_mut().for_each(Game::hold);
            }
            (Command::Start, Some(game)) if game.phase() == Phase::Over && !game.is_watching() => {
                self.new_game();
                self.game.iter_mut().for_each(Game::go_on);
            }
            (Command::Rewind(rewind), Some(game)) => game.rewind(rewind),
            (Command::Pause, Some(game)) => game.pause(),
            (Command::Start | Command::GoOn, Some(game)) => game.go_on(),
            (_, None) => {}
        }
        self.follow_score();
        self.revision += 1;
    }

    /// Says that files may have been saved. The next [`Self::advance`] looks.
    pub fn files_changed(&mut self) {
        self.has_unread_save = true;
        self.scores.forget_files();
    }

    /// Catches up with the clock, which is read again as the work goes on so as to return soon.
    pub fn advance(&mut self, clock: &dyn Fn() -> Instant) {
        let now = clock();
        let elapsed = now.saturating_duration_since(self.last_advance.replace(now).unwrap_or(now));
        let mut has_news = self.messages.age(elapsed);
        has_news |= self.yield_console();
        // An edit would finish a rebuild in one go, however long that took.
        let is_rebuilding = self.game.as_ref().is_some_and(|game| game.rebuilding().is_some());
        if !is_rebuilding && std::mem::take(&mut self.has_unread_save) {
            self.menu.look_for_saves();
            has_news |= self.read_level_save() | self.read_save();
        }
        if let Some(game) = &mut self.game {
            has_news |= game.advance(elapsed, clock, &mut self.messages);
        }
        self.follow_score();
        has_news |= self.advance_menu(elapsed, clock);
        has_news |= self.advance_panel(elapsed);
        has_news |= self.follow_changes(elapsed);
        self.revision += u64::from(has_news);
    }

    /// What is due in the terminal: diagnostics, notices and the lines that rules printed.
    pub fn take_reports(&mut self) -> Vec<String> {
        std::mem::take(&mut self.messages.reports)
    }

    /// Rises whenever there is something new to show.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn refusal(&self) -> Option<&Diagnostic> {
        self.refusal.as_deref()
    }

    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    pub fn toasts(&self) -> &[Toast] {
        &self.messages.toasts
    }

    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    /// Notes that a pressed key is down. If it was already, the press is only a repeat.
    fn note_press(&mut self, input: Input) -> Input {
        if let Input::Press(key) = input {
            if self.keys_down.contains(&key) {
                return Input::Repeat(key);
            }
            self.keys_down.push(key);
        }
        input
    }

    /// What a key does while the menu or the editor has the window.
    fn command_without_game(&self, key: Keystroke) -> Option<Command> {
        let bound = || self.bindings.command(key, None).filter(Command::needs_no_game);
        self.zoom_shortcut(key).map(Command::Restyle).or_else(bound)
    }

    fn press(&mut self, pressed: Keystroke) {
        if let Some(how) = self.zoom_shortcut(pressed) {
            self.command(Command::Restyle(how));
        } else if let Some(command) = self.game().and_then(|game| game.watching_command(pressed)) {
            self.command(command);
        } else if let Some(command) = self.bindings.command(pressed, self.game().map(Game::phase)) {
            self.command(command);
        } else if let Some(game) = &mut self.game
            && let Some(key) = self.bindings.heard_as(pressed, game.snapshot())
        {
            self.heard.push((pressed, key));
            let before = game.phase();
            game.press(key);
            self.revision += u64::from(game.phase() != before);
        }
    }

    fn release(&mut self, released: Keystroke) {
        self.keys_down.retain(|key| *key != released);
        let heard = self.heard.extract_if(.., |(key, _)| *key == released).last();
        let released = heard.map_or(released, |(_, key)| Keystroke::Game(key));
        if let (Keystroke::Game(key), Some(game)) = (released, &mut self.game) {
            game.release(key);
        }
    }
}
