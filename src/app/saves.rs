//! How the rules in the files become the rules that run: in a new game, or by an edit.

use std::rc::Rc;

use super::{App, Game, Tone};
use crate::project::{Error, SeedAndDate};
use crate::script::RulesVersion;

impl App {
    /// Plays the files as they are, or failing that the rules that last worked.
    pub(super) fn new_game(&mut self) {
        let seed_and_date = (self.next_seed_and_date)();
        let loaded = self.loader.load(&seed_and_date);
        match loaded.and_then(|version| self.start(version, seed_and_date.clone())) {
            Ok(()) => self.accept(),
            Err(error) => {
                self.refuse(error);
                if let Some(version) = self.game().map(|game| game.version().clone()) {
                    // If these cannot start either, the game stays, with the reason beside it.
                    self.start(version, seed_and_date).ok();
                }
            }
        }
    }

    /// Says whether a file that matters had changed.
    pub(super) fn read_save(&mut self) -> bool {
        let Some(change) = self.loader.refresh() else { return false };
        self.messages.forget_last_save();
        let before = self.before_edit();
        let notices = self.apply_rules();
        self.note_save(before);
        if self.refusal.is_some() {
            self.messages.toast(Tone::Refused, &format!("{change} (not applied)"));
        } else {
            self.messages.toast(Tone::Applied, &change);
        }
        for notice in notices {
            self.messages.toast(Tone::Notice, &notice);
            self.messages.report(format_args!("note: {notice}"));
        }
        true
    }

    /// Brings the game up to date with the loader, and returns the notices that come of it.
    pub(super) fn apply_rules(&mut self) -> Vec<String> {
        if self.game.is_none() {
            self.new_game();
            return Vec::new();
        }
        self.edit_game().unwrap_or_else(|error| {
            self.refuse(error);
            Vec::new()
        })
    }

    /// As [`Self::apply_rules`], for a game that has started, leaving an error to the caller.
    pub(super) fn edit_game(&mut self) -> Result<Vec<String>, Error> {
        let Some(game) = &mut self.game else { return Ok(Vec::new()) };
        let applied = game.edit(self.loader.load(game.seed_and_date())?, &mut self.messages)?;
        self.accept();
        Ok(applied.notices)
    }

    pub(super) fn start(
        &mut self,
        version: Rc<RulesVersion>,
        seed_and_date: SeedAndDate,
    ) -> Result<(), Error> {
        let earlier_toasts = std::mem::take(&mut self.messages.toasts);
        let started = Game::start(version, seed_and_date, &mut self.messages);
        let game = started.inspect_err(|_| self.messages.toasts = earlier_toasts)?;
        self.remember_game();
        self.game = Some(game);
        Ok(())
    }

    pub(super) fn accept(&mut self) {
        self.refusal = None;
        self.adopt_recipe();
        let warnings = self.game().map(|game| game.version().warnings.clone()).unwrap_or_default();
        for warning in &warnings {
            // Typing above a line moves its warning, which does not make that news.
            let mut known = self.warnings.iter();
            if !known.any(|old| old.file == warning.file && old.message == warning.message) {
                self.messages.report(warning);
            }
        }
        self.warnings = warnings;
    }

    pub(super) fn refuse(&mut self, error: Error) {
        if self.refusal.as_ref() != Some(&error) {
            self.messages.report(&error);
        }
        self.refusal = Some(error);
    }
}
