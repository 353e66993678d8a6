//! The app itself, which holds the parts and passes each command to the one that it is for.

mod events;
mod folders;
mod scoring;

use std::rc::Rc;
use std::time::Duration;

use super::arena::Arena;
use super::autosave::Autosave;
use super::console::Console;
use super::dialog::{Dialog, DialogCommand, Topic};
use super::editor::Editor;
use super::input::Keyboard;
use super::live::loader::RulesLoader;
use super::menu::Menu;
use super::panel::Panel;
use super::runs::RunList;
use super::scores::Scores;
use super::workbench::Workbench;
use super::{Command, Effect, LiveGame, Outbox, Phase, Profile, Session, Toast, Tone};
use crate::classroom::GameFolder;
use crate::level::Draft;
use crate::project::{Error, Files, Recipe, SeedAndDate};
use crate::timeline::Recording;

pub struct App {
    files: Rc<dyn Files>,
    live: LiveGame,
    workbench: Option<Workbench>,
    menu: Menu,
    editor: Option<Editor>,
    arena: Option<Arena>,
    run_list: Option<RunList>,
    panel: Panel,
    console: Console,
    dialog: Dialog,
    keyboard: Keyboard,
    profile: Profile,
    scores: Scores,
    autosave: Autosave,
    outbox: Outbox,
    is_in_a_page: bool,
    has_unread_save: bool,
    has_warned_of_store: bool,
    last_advance: Option<Duration>,
    revision: u64,
}

/// Gives the seed and date of each new game.
pub trait Seeds: FnMut() -> SeedAndDate + 'static {}
impl<F: FnMut() -> SeedAndDate + 'static> Seeds for F {}

impl App {
    /// Fails only for an error in the command line.
    pub fn launch(files: Rc<dyn Files>, recipe: Recipe, seeds: impl Seeds) -> Result<Self, Error> {
        let mut app = Self::new(files, recipe, seeds);
        app.live.new_game(&mut app.outbox);
        app.set_up_any_lesson();
        app.live.check_usage().map(|()| app)
    }

    /// Opens on the menu, with no game.
    pub fn at_menu(files: Rc<dyn Files>, seeds: impl Seeds) -> Self {
        let mut app = Self::new(files, Recipe::default(), seeds);
        app.command(Command::OpenMenu);
        app
    }

    /// Opens on `draft`, which is saved to `path` and played with `rules`.
    pub fn edit(
        files: Rc<dyn Files>,
        (path, draft): (String, Draft),
        rules: Vec<String>,
        seeds: impl Seeds,
    ) -> Self {
        let editor = Some(Editor::new(files.clone(), path, draft, rules));
        Self { editor, ..Self::new(files, Recipe::default(), seeds) }
    }

    /// Opens on a tournament's standings, before its first match.
    pub fn at_arena(files: Rc<dyn Files>, arena: Arena, seeds: impl Seeds) -> Self {
        Self { arena: Some(arena), ..Self::new(files, Recipe::default(), seeds) }
    }

    /// Plays `recording` from its start. Only the `further` rules are read from `files`.
    pub fn watch(
        recording: Recording,
        files: Rc<dyn Files>,
        further: &[String],
        seeds: impl Seeds,
    ) -> Result<Self, Error> {
        let mut app = Self::new(files.clone(), Recipe::default(), seeds);
        app.live.watch(recording, files, further, &mut app.outbox)?;
        app.command(Command::GoOn);
        app.live.check_usage().map(|()| app)
    }

    /// For a web page, which cannot quit, and has its own pane in place of the workbench's.
    pub fn in_a_page(mut self) -> Self {
        self.menu.can_quit = false;
        Self { is_in_a_page: true, ..self }
    }

    fn new(files: Rc<dyn Files>, recipe: Recipe, seeds: impl Seeds) -> Self {
        Self {
            live: LiveGame::new(RulesLoader::new(files.clone(), recipe), Box::new(seeds)),
            workbench: None,
            menu: Menu::new(files.clone()),
            files,
            editor: None,
            arena: None,
            run_list: None,
            panel: Panel::default(),
            console: Console::default(),
            dialog: Dialog::default(),
            keyboard: Keyboard::default(),
            profile: Profile::default(),
            scores: Scores::default(),
            autosave: Autosave::default(),
            outbox: Outbox::default(),
            is_in_a_page: false,
            has_unread_save: false,
            has_warned_of_store: false,
            last_advance: None,
            revision: 0,
        }
    }

    /// Rises whenever there is something new to show.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn live(&self) -> &LiveGame {
        &self.live
    }

    pub fn session(&self) -> Option<&Session> {
        self.live.session()
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub fn toasts(&self) -> &[Toast] {
        &self.outbox.toasts
    }

    /// `None` while it is closed, as are the panel, the console and the dialog.
    pub fn menu(&self) -> Option<&Menu> {
        Some(&self.menu).filter(|menu| menu.is_open())
    }

    pub fn panel(&self) -> Option<&Panel> {
        Some(&self.panel).filter(|panel| panel.is_open())
    }

    /// Labels and values to show beside the score, whether or not the panel is open.
    pub fn pinned_values(&self) -> Vec<(String, String)> {
        self.session().map(|session| self.panel.pinned(session.snapshot())).unwrap_or_default()
    }

    pub fn console(&self) -> Option<&Console> {
        Some(&self.console).filter(|console| console.is_open())
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        Some(&self.dialog).filter(|dialog| dialog.is_open())
    }

    /// The editor is kept, closed, while its level is being played.
    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    /// `None` unless the app was opened to show a tournament. It is closed while a match plays.
    pub fn arena(&self) -> Option<&Arena> {
        self.arena.as_ref()
    }

    pub fn is_in_a_page(&self) -> bool {
        self.is_in_a_page
    }

    /// Whether there is a game, and no screen in its place.
    pub fn shows_the_game(&self) -> bool {
        let is_hidden = self.menu.is_open()
            || self.run_list.is_some()
            || self.editor().is_some_and(Editor::is_open)
            || self.arena().is_some_and(Arena::is_open);
        self.session().is_some() && !is_hidden
    }

    /// Carries out `command`, and then whatever a screen asks for in turn.
    pub fn command(&mut self, command: Command) {
        let command = if self.arena.is_some() { Arena::redirect(command) } else { command };
        let command = match &mut self.run_list {
            Some(list) => list.intercept(command),
            None => Some(command),
        };
        if let Some(next) = command.and_then(|command| self.route(command)) {
            self.command(next);
        }
        self.scores.track(&self.live, &mut self.outbox);
        self.revision += 1;
    }

    fn route(&mut self, command: Command) -> Option<Command> {
        let Self { live, outbox, .. } = self;
        match command {
            Command::Start => {
                let session = live.session()?;
                if session.phase() == Phase::Over && !session.is_watching() {
                    live.new_game(outbox);
                }
                self.go_on();
            }
            Command::Stop => {
                live.new_game(outbox);
                live.session_mut()?.wait_for_start();
            }
            Command::Pause => live.session_mut()?.pause(),
            Command::GoOn => self.go_on(),
            Command::NewGame => live.new_game(outbox),
            Command::Rewind(rewind) => live.session_mut()?.rewind(rewind),
            Command::Click(cell) => live.session_mut()?.click(cell),
            Command::TapKey(key) => {
                let session = live.session_mut()?;
                session.press(key, outbox);
                session.release(key);
            }
            Command::ChangeRecipe(change) => {
                live.session()?;
                live.change_recipe(&change, outbox);
                return self.panel.note_change(&change, live);
            }
            Command::HandBack(set) => live.session_mut()?.hand_back(set),
            Command::OtherVersion => live.switch_version(outbox),
            Command::RunLua(line) => {
                let answer = live.session_mut()?.run_lua(&line, outbox);
                self.console.show_answer(line, answer);
            }

            Command::OpenMenu => {
                let Some(editor) = &mut self.editor else {
                    return self.menu.open(live.session().map(Session::phase), outbox);
                };
                live.end(self.files.clone());
                outbox.toasts.clear();
                editor.set_open(true);
            }
            Command::Menu(command) => {
                let has_game = self.can_go_back_to_a_game();
                let preferences = &mut self.profile.preferences;
                let next = self.menu.command(command, has_game, preferences, &mut self.outbox);
                self.menu.apply_options(preferences, &mut self.live.next_seed_and_date);
                return next;
            }
            Command::PlayCard => self.play_card(),
            Command::EditRules => {
                let seed_and_date = (live.next_seed_and_date)();
                let recipe = self.menu.card().recipe();
                match GameFolder::copy_of(&recipe, self.files.clone(), &seed_and_date) {
                    Ok(copy) => outbox.effects.push(Effect::WriteCopy(copy)),
                    Err(error) => self.menu.fail_card(error, outbox),
                }
            }
            Command::EditPlayed => match live.session()?.rules_as_a_folder() {
                Ok(copy) => outbox.effects.push(Effect::WriteCopy(copy)),
                Err(error) => outbox.warn(&format!("the rules were not copied: {}", error.message)),
            },
            Command::MakeGame => {
                outbox.effects.push(Effect::WriteCopy(GameFolder::starter("my_game")));
            }
            Command::WorkIn(folder) => self.work_in(&folder),
            Command::Workbench(command) => {
                let preferences = &mut self.profile.preferences;
                return self.workbench.as_mut()?.command(command, live, preferences, outbox);
            }
            Command::HandInAs(pupil) => {
                let preferences = &mut self.profile.preferences;
                self.workbench.as_ref()?.hand_in_as(&pupil, live, preferences, outbox);
            }
            Command::CloseFolder => {
                live.end(self.files.clone());
                self.clear_screens();
                return Some(Command::OpenMenu);
            }
            Command::Editor(command) => return self.editor.as_mut()?.command(command, outbox),
            Command::CloseEditor => {
                self.editor.take_if(|editor| editor.came_from_menu && editor.may_close(outbox))?;
                return Some(Command::OpenMenu);
            }
            Command::PlayLevel => match self.play(self.editor()?.loader()?) {
                Ok(()) => self.editor.as_mut()?.set_open(false),
                Err(error) => {
                    self.outbox.toast(Tone::Error, &error.in_brief());
                    self.outbox.report(error);
                }
            },
            Command::Panel(command) => return self.panel.command(command, live),
            Command::Console => return self.console.toggle(live.session()),
            Command::Dialog(command) => return self.route_dialog(command),
            Command::Arena(command) => {
                self.arena.as_mut()?.command(command, self.files.clone(), live, outbox);
                self.console = Console::default();
            }
            Command::Runs(command) => return self.route_runs(command),

            Command::Restyle(how) => self.profile.restyle(how),
            Command::Mute => self.profile.toggle_mute(outbox),
            Command::ExportRecording => self.export_recording(),
            Command::ExportPicture => outbox.effects.push(Effect::ExportPicture),
            Command::ToggleFilm => outbox.effects.push(Effect::ToggleFilm),
            Command::Redraw => {}
            Command::Quit => outbox.effects.push(Effect::Quit),
        }
        None
    }

    /// Gives the command of a tool that was chosen, if it can be used now.
    fn route_dialog(&mut self, command: DialogCommand) -> Option<Command> {
        // Whoever is writing rules wants the API more often than the keys.
        let is_writing = self.workbench.is_some() && !self.menu.is_open();
        let command = match command {
            DialogCommand::Open(Topic::Help) if is_writing && !self.dialog.is_open() => {
                DialogCommand::Open(Topic::Api)
            }
            other => other,
        };
        let tool = self.dialog.command(command, &mut self.profile);
        if let DialogCommand::Open(_) = command {
            self.live.session_mut()?.lose_focus();
        }
        let is_watching_a_run = self.watched_run().is_some();
        if tool.as_ref()?.needs_no_game() || self.shows_the_game() || is_watching_a_run {
            return tool;
        }
        self.outbox.toast(Tone::Notice, "That tool is for a game that is being played");
        None
    }

    fn export_recording(&mut self) {
        let watched = self.watched_run().map(|run| run.timeline().recording());
        let Some(recording) = watched.or_else(|| self.live.recording()) else {
            return self.outbox.warn("there is no recording to save yet");
        };
        let bytes = recording.to_text().into_bytes();
        self.outbox.effects.push(Effect::Export { what: "recording", extension: "coil", bytes });
    }

    fn play(&mut self, loader: RulesLoader) -> Result<(), Error> {
        self.live.switch_to(loader, &mut self.outbox)?;
        self.clear_screens();
        Ok(())
    }

    fn clear_screens(&mut self) {
        self.workbench = None;
        self.run_list = None;
        self.panel = Panel::default();
        self.console = Console::default();
        self.menu.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl App {
        pub fn session_mut(&mut self) -> &mut Session {
            self.live.session_mut().unwrap()
        }

        /// Whether or not it is open.
        pub fn any_panel(&self) -> &Panel {
            &self.panel
        }
    }
}
