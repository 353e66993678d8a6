//! Switches, sliders and added rules. Each makes a new recipe, which is applied as a save is.

use std::time::Duration;

use super::LiveGame;
use crate::app::{Outbox, RecipeChange, Tone};
use crate::project::{Error, Recipe, Setting, Slider};

/// Between two values of a slider on the move, since each is an edit in the log.
const COOLDOWN: Duration = Duration::from_millis(100);

impl LiveGame {
    /// With the change that is pending, if any.
    pub fn recipe(&self) -> &Recipe {
        self.edits.pending.as_ref().unwrap_or(self.loader.recipe())
    }

    pub fn has_pending_recipe(&self) -> bool {
        self.edits.pending.is_some()
    }

    /// `key` is `RULE.NAME`.
    pub fn setting(&self, key: &str) -> Option<&Setting> {
        self.session()?.version().rules.iter().find_map(|rule| {
            let name = key.strip_prefix(&rule.name)?.strip_prefix('.')?;
            rule.settings.iter().find(|setting| setting.name == name)
        })
    }

    pub fn change_recipe(&mut self, change: &RecipeChange, outbox: &mut Outbox) {
        let mut recipe = self.recipe().clone();
        match change {
            RecipeChange::SwitchRule(name) => {
                if !recipe.switched_off.remove(name) {
                    recipe.switched_off.insert(name.clone());
                }
            }
            RecipeChange::SwitchAutopilot => recipe.autopilot ^= true,
            RecipeChange::Add(name) => {
                recipe.switched_off.remove(name);
                if !recipe.rules.contains(name) {
                    recipe.rules.push(name.clone());
                }
            }
            RecipeChange::Set(key, value) => {
                let Some(setting) = self.setting(key) else { return };
                let slider = Slider { value: value.clone(), default: setting.default.clone() };
                recipe.sliders.insert(key.clone(), slider);
            }
            RecipeChange::Reset(key) => _ = recipe.sliders.remove(key),
        }
        self.edits.pending = Some(recipe).filter(|recipe| recipe != self.loader.recipe());
        if self.edits.cooldown.is_zero() || !matches!(change, RecipeChange::Set(..)) {
            self.apply_pending(outbox);
        }
    }

    /// Says whether a pending change was tried.
    pub fn advance_recipe(&mut self, elapsed: Duration, outbox: &mut Outbox) -> bool {
        self.edits.cooldown = self.edits.cooldown.saturating_sub(elapsed);
        self.edits.cooldown.is_zero() && self.apply_pending(outbox)
    }

    /// Does nothing during a rebuild, which an edit would have to finish in one go.
    fn apply_pending(&mut self, outbox: &mut Outbox) -> bool {
        if self.session().is_none_or(|session| session.rebuilding().is_some()) {
            return false;
        }
        let Some(pending) = self.edits.pending.take() else { return false };
        self.edits.cooldown = COOLDOWN;
        let before = self.loader.set_recipe(pending);
        outbox.forget_last_save();
        match self.apply_recipe(outbox) {
            Ok(notices) => notices.iter().for_each(|text| outbox.toast(Tone::Notice, text)),
            Err(error) => {
                self.loader.set_recipe(before);
                outbox.toast(Tone::Error, &format!("Taken back: {}", with_file_and_line(&error)));
                outbox.report(&error);
            }
        }
        true
    }

    /// Tries the files even while they fail to load, since the change may be what they lack. If
    /// they still fail, it is applied to the rules that are running.
    fn apply_recipe(&mut self, outbox: &mut Outbox) -> Result<Vec<String>, Error> {
        let with_files = self.edit(outbox);
        let still_fail = with_files.is_err() && self.load_error.is_some();
        let Some(session) = self.session.as_mut().filter(|_| still_fail) else { return with_files };
        let pin = self.loader.pin(Some(session.version().sources.clone()));
        let loaded = self.loader.load(session.seed_and_date());
        self.loader.pin(pin);
        Ok(session.edit(loaded?, outbox)?.notices)
    }
}

fn with_file_and_line(error: &Error) -> String {
    match (&error.file, error.line) {
        (Some(file), Some(line)) => format!("{file} line {line}: {}", error.message),
        (Some(file), None) => format!("{file}: {}", error.message),
        (None, _) => error.message.clone(),
    }
}
