//! From the menu into a game: a card's own, or a copy of it that can be edited.

use std::rc::Rc;

use super::MenuCommand;
use crate::app::loader::Loader;
use crate::app::{App, Errand, Tone};
use crate::classroom::GameFolder;
use crate::project::{Error, Files, Recipe, SeedAndDate};

impl App {
    /// Opens on the menu, with no game.
    pub fn at_menu(
        files: Rc<dyn Files>,
        next_seed_and_date: impl FnMut() -> SeedAndDate + 'static,
    ) -> Self {
        let mut app = Self::new(Loader::new(files, Recipe::default()), next_seed_and_date);
        app.command(MenuCommand::Open.into());
        app
    }

    /// Where the rules are, if the game is a copy that was made to be edited.
    pub fn edited_folder(&self) -> Option<&str> {
        self.menu.folder.as_deref()
    }

    /// Takes the folder that a copy was written to, or the reason why it was not.
    pub fn play_copy(&mut self, written: Result<String, String>) {
        match written {
            Ok(folder) => {
                let recipe = Recipe { rules: vec![folder.clone()], ..Recipe::default() };
                let report = format!("note: the rules are now in {folder}");
                self.messages.report(report);
                match self.play(recipe) {
                    Ok(()) => self.menu.folder = Some(folder),
                    Err(error) => self.fail_card(error),
                }
            }
            Err(why) => {
                self.play_chosen();
                self.announce(Err(format!("the rules were not copied: {why}")));
            }
        }
        self.revision += 1;
    }

    pub(super) fn play_chosen(&mut self) {
        if let Err(error) = self.play(self.menu.card().recipe()) {
            self.fail_card(error);
        }
    }

    pub(super) fn ask_for_copy(&mut self) {
        let (recipe, seed_and_date) = (self.menu.card().recipe(), (self.next_seed_and_date)());
        match GameFolder::copy_of(&recipe, self.menu.files.clone(), &seed_and_date) {
            Ok(copy) => self.errands.push(Errand::Write(copy)),
            Err(error) => self.fail_card(error),
        }
    }

    fn play(&mut self, recipe: Recipe) -> Result<(), Error> {
        self.play_with(Loader::new(self.menu.files.clone(), recipe))
    }

    /// The game in progress is given up only once the new one has started.
    pub(in crate::app) fn play_with(&mut self, loader: Loader) -> Result<(), Error> {
        let seed_and_date = (self.next_seed_and_date)();
        let version = loader.load(&seed_and_date)?;
        if let Some(complaint) = version.launch_errors.first() {
            return Err(complaint.clone().into());
        }
        self.start(version, seed_and_date)?;
        self.loader = loader;
        (self.versions, self.panel, self.console) = Default::default();
        self.accept();
        (self.menu.is_open, self.menu.folder) = (false, None);
        Ok(())
    }

    /// The options page has room for the whole diagnostic.
    fn fail_card(&mut self, error: Error) {
        self.messages.report(&error);
        self.messages.toast(Tone::Refused, "This game cannot start");
        let chosen = self.menu.chosen;
        self.menu.cards[chosen].fail(error);
        if !self.menu.shows_options {
            self.menu_command(MenuCommand::Options(chosen));
        }
    }
}
