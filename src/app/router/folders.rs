//! Playing a folder that is being worked in: a lesson, a new game or a copy.

use super::App;
use crate::app::live::loader::RulesLoader;
use crate::app::menu::CardKind;
use crate::app::workbench::Workbench;
use crate::app::{Effect, TestRun};
use crate::classroom::TestReport;
use crate::project::{Entry, Recipe, Sources};
use crate::world::Sound;

impl App {
    /// `None` unless a folder is being worked in.
    pub fn workbench(&self) -> Option<&Workbench> {
        self.workbench.as_ref()
    }

    /// A folder counts as a game even while its rules do not load.
    pub fn can_go_back_to_a_game(&self) -> bool {
        self.session().is_some() || self.workbench.is_some()
    }

    /// Opens even if its rules do not load, since the workbench is the way to mend them.
    pub(super) fn work_in(&mut self, folder: &str) {
        self.editor = None;
        if self.workbench().is_some_and(|workbench| workbench.folder() == folder) {
            return self.menu.close();
        }
        let recipe = Recipe { rules: vec![folder.to_owned()], ..Recipe::default() };
        let loader = || RulesLoader::new(self.files.clone(), recipe.clone());
        let (first_try, to_be_mended) = (loader(), loader());
        if self.play(first_try).is_err() {
            self.live.await_mending(to_be_mended, &mut self.outbox);
            self.clear_screens();
        }
        self.set_up_workbench(folder);
    }

    /// Plays the menu's chosen card, with a workbench if it is a folder of the user's own.
    pub(super) fn play_card(&mut self) {
        let card = self.menu.card();
        let recipe = card.recipe();
        let is_folder = |path: &&String| matches!(self.files.read(path), Entry::Folder(_));
        let folder = recipe
            .rules
            .first()
            .filter(|_| card.kind == CardKind::OwnGame)
            .filter(is_folder)
            .cloned();
        let is_plain = recipe.rules.len() == 1 && recipe.level.is_none();
        match (self.play(RulesLoader::new(self.files.clone(), recipe)), folder) {
            (Ok(()), Some(folder)) => self.set_up_workbench(&folder),
            (Ok(()), None) => {}
            (Err(_), Some(folder)) if is_plain => self.work_in(&folder),
            (Err(error), _) => self.menu.fail_card(error, &mut self.outbox),
        }
    }

    /// For a game that the command line named.
    pub(super) fn set_up_any_lesson(&mut self) {
        let sources = Sources::new(self.files.clone());
        let rules = &self.live.recipe().rules;
        if let Some(folder) = rules.iter().find(|rule| sources.is_lesson(rule)).cloned() {
            self.set_up_workbench(&folder);
        }
    }

    pub(super) fn note_tested(&mut self, run: &TestRun, reports: Vec<TestReport>) {
        let Some(workbench) = &mut self.workbench else { return };
        let sound = workbench.note_tested(run, reports, &self.live, &mut self.outbox);
        let sound = sound.filter(|_| !self.profile.preferences.is_muted);
        self.outbox.effects.extend(sound.map(Sound::BuiltIn).map(Effect::PlaySound));
    }

    pub(super) fn note_handed_in(&mut self, written: Result<String, String>) {
        match &mut self.workbench {
            Some(workbench) => workbench.note_handed_in(written, &mut self.outbox),
            None => self.outbox.note(&written.unwrap_or_else(|why| why)),
        }
    }

    fn set_up_workbench(&mut self, folder: &str) {
        let mut workbench =
            Workbench::new(self.files.clone(), folder, &self.live, &mut self.outbox);
        workbench.has_pane = !self.is_in_a_page;
        self.workbench = Some(workbench);
    }
}
