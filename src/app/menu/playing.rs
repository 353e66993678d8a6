//! From the menu into a game: a card's own, or a copy of it that can be edited.

use std::rc::Rc;

use super::MenuCommand;
use crate::app::loader::Loader;
use crate::app::{App, Errand, Tone};
use crate::script::{Fault, Files, GameFolder, Occasion, Recipe};

impl App {
    /// Opens on the menu, with no game.
    pub fn at_menu(files: Rc<dyn Files>, occasions: impl FnMut() -> Occasion + 'static) -> Self {
        let mut app = Self::new(Loader::new(files, Recipe::default()), occasions);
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
                    Err(fault) => self.fail_card(fault),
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
        if let Err(fault) = self.play(self.menu.card().recipe()) {
            self.fail_card(fault);
        }
    }

    pub(super) fn ask_for_copy(&mut self) {
        let (recipe, occasion) = (self.menu.card().recipe(), (self.occasions)());
        match GameFolder::copy_of(&recipe, self.menu.files.clone(), &occasion) {
            Ok(copy) => self.errands.push(Errand::Write(copy)),
            Err(fault) => self.fail_card(fault),
        }
    }

    fn play(&mut self, recipe: Recipe) -> Result<(), Fault> {
        self.play_with(Loader::new(self.menu.files.clone(), recipe))
    }

    /// The game in progress is given up only once the new one has started.
    pub(in crate::app) fn play_with(&mut self, loader: Loader) -> Result<(), Fault> {
        let occasion = (self.occasions)();
        let edition = loader.load(&occasion)?;
        if let Some(complaint) = edition.complaints.first() {
            return Err(complaint.clone().into());
        }
        self.start(edition, occasion)?;
        self.loader = loader;
        (self.versions, self.panel, self.console) = Default::default();
        self.accept();
        (self.menu.is_open, self.menu.folder) = (false, None);
        Ok(())
    }

    /// The options page has room for the whole diagnostic.
    fn fail_card(&mut self, fault: Fault) {
        self.messages.report(&fault);
        self.messages.toast(Tone::Refused, "This game cannot start");
        let chosen = self.menu.chosen;
        self.menu.cards[chosen].fail(fault);
        if !self.menu.shows_options {
            self.menu_command(MenuCommand::Options(chosen));
        }
    }
}
