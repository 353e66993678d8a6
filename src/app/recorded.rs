//! Opening a recording, whose own files stand in for the disk.

use std::path::Path;
use std::rc::Rc;

use super::loader::Loader;
use super::messages::Messages;
use super::{App, Game};
use crate::project::{Entry, Error, Files, SeedAndDate, Sources};
use crate::timeline::Recording;

/// A recording's files, with the user's own for the rules that were named on top of it.
struct RecordedFiles {
    recorded: Sources,
    further: Vec<String>,
    own: Rc<dyn Files>,
}

impl Files for RecordedFiles {
    fn read(&self, path: &str) -> Entry {
        let is_under = |place: &Path| Path::new(path).starts_with(place);
        let is_named = |rule: &String| is_under(rule.as_ref()) || path == format!("{rule}.lua");
        // Where a rule's file finds its modules.
        let is_beside = |rule: &String| {
            rule.ends_with(".lua") && is_under(&Path::new(rule).with_file_name("lib"))
        };
        match self.recorded.read(path) {
            _ if self.further.iter().any(is_named) => self.own.read(path),
            Entry::Missing if self.further.iter().any(is_beside) => self.own.read(path),
            recorded => recorded,
        }
    }

    fn built_in(&self, path: &str) -> Option<Entry> {
        Some(self.recorded.read(path)).filter(|entry| *entry != Entry::Missing)
    }

    fn lacks_folder_of(&self, path: &str) -> bool {
        self.own.lacks_folder_of(path)
    }
}

impl App {
    /// Plays `recording` from its start. Only the `further` rules are read from `files`.
    pub fn watch(
        recording: Recording,
        files: Rc<dyn Files>,
        further: &[String],
        next_seed_and_date: impl FnMut() -> SeedAndDate + 'static,
    ) -> Result<Self, Error> {
        let mut messages = Messages::default();
        let game = Game::watch(recording, &mut messages)?;
        let (mut recipe, recorded) =
            (game.version().recipe.clone(), game.version().sources.clone());
        for rule in further {
            if !recipe.rules.contains(rule) {
                recipe.rules.push(rule.clone());
            }
        }
        let both = RecordedFiles { recorded, further: further.to_vec(), own: files.clone() };
        let mut app = Self::new(Loader::new(Rc::new(both), recipe), next_seed_and_date);
        app.menu.files = files;
        if let Ok(version) = app.loader.load(game.seed_and_date()) {
            let known = &game.version().launch_errors;
            if let Some(complaint) = version.launch_errors.iter().find(|new| !known.contains(new)) {
                return Err(complaint.clone().into());
            }
        }
        (app.game, app.messages) = (Some(game), messages);
        if !further.is_empty() {
            app.apply_rules();
        }
        app.game.iter_mut().for_each(Game::go_on);
        app.refusal.take_if(|refusal| refusal.is_usage).map_or(Ok(app), Err)
    }
}
