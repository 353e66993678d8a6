//! How the rules in the files become the rules that run: in a new game, or by an edit.

use std::rc::Rc;

use super::{App, Game, Tone};
use crate::script::{Edition, Fault, Occasion};

impl App {
    /// Plays the files as they are, or failing that the rules that last worked.
    pub(super) fn new_game(&mut self) {
        let occasion = (self.occasions)();
        let loaded = self.loader.load(&occasion);
        match loaded.and_then(|edition| self.start(edition, occasion.clone())) {
            Ok(()) => self.accept(),
            Err(fault) => {
                self.refuse(fault);
                if let Some(edition) = self.game().map(|game| game.edition().clone()) {
                    // If these cannot start either, the game stays, with the reason beside it.
                    self.start(edition, occasion).ok();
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
        self.edit_game().unwrap_or_else(|fault| {
            self.refuse(fault);
            Vec::new()
        })
    }

    /// As [`Self::apply_rules`], for a game that has started, leaving a fault to the caller.
    pub(super) fn edit_game(&mut self) -> Result<Vec<String>, Fault> {
        let Some(game) = &mut self.game else { return Ok(Vec::new()) };
        let applied = game.edit(self.loader.load(game.occasion())?, &mut self.messages)?;
        self.accept();
        Ok(applied.notices)
    }

    pub(super) fn start(&mut self, edition: Rc<Edition>, occasion: Occasion) -> Result<(), Fault> {
        let earlier_toasts = std::mem::take(&mut self.messages.toasts);
        let started = Game::start(edition, occasion, &mut self.messages);
        let game = started.inspect_err(|_| self.messages.toasts = earlier_toasts)?;
        self.remember_game();
        self.game = Some(game);
        Ok(())
    }

    pub(super) fn accept(&mut self) {
        self.refusal = None;
        self.adopt_recipe();
        let warnings = self.game().map(|game| game.edition().warnings.clone()).unwrap_or_default();
        for warning in &warnings {
            // Typing above a line moves its warning, which does not make that news.
            let mut known = self.warnings.iter();
            if !known.any(|old| old.file == warning.file && old.message == warning.message) {
                self.messages.report(warning);
            }
        }
        self.warnings = warnings;
    }

    pub(super) fn refuse(&mut self, fault: Fault) {
        if self.refusal.as_ref() != Some(&fault) {
            self.messages.report(&fault);
        }
        self.refusal = Some(fault);
    }
}
