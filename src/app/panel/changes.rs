//! Switches, sliders and added rules. Each makes a new recipe, which is applied as a save is.

use std::time::Duration;

use super::{Page, Row};
use crate::app::{App, Tone};
use crate::project::{Error, Recipe, Setting, SettingValue, Slider};

/// Between two values of a slider on the move, since each is an edit in the log.
const REST: Duration = Duration::from_millis(100);

impl App {
    /// With the change that is waiting, if any.
    pub(super) fn wanted_recipe(&self) -> &Recipe {
        self.panel.wanted.as_ref().unwrap_or(self.loader.recipe())
    }

    pub(super) fn setting(&self, key: &str) -> Option<&Setting> {
        self.game()?.version().rules.iter().find_map(|rule| {
            let name = key.strip_prefix(&rule.name)?.strip_prefix('.')?;
            rule.settings.iter().find(|setting| setting.name == name)
        })
    }

    pub(super) fn switch_rule(&mut self, name: String) {
        self.want(|recipe| {
            if !recipe.switched_off.remove(&name) {
                recipe.switched_off.insert(name.clone());
            }
        });
        self.apply_wanted();
        // The rules that it uses come and go above it.
        self.choose_rule(&name);
    }

    pub(super) fn switch_autopilot(&mut self) {
        self.want(|recipe| recipe.autopilot ^= true);
        self.apply_wanted();
        self.pause_if_steered();
    }

    pub(super) fn add_rule(&mut self, name: String) {
        self.want(|recipe| {
            recipe.switched_off.remove(&name);
            if !recipe.rules.contains(&name) {
                recipe.rules.push(name.clone());
            }
        });
        self.apply_wanted();
        if self.wanted_recipe().rules.contains(&name) {
            (self.panel.page, self.panel.chosen) = (Page::Rules, 0);
            self.choose_rule(&name);
        }
    }

    pub(super) fn set(&mut self, key: String, value: SettingValue) {
        let Some(default) = self.setting(&key).map(|setting| setting.default.clone()) else {
            return;
        };
        self.want(|recipe| drop(recipe.sliders.insert(key, Slider { value, default })));
        if self.panel.rest.is_zero() {
            self.apply_wanted();
        }
    }

    pub(super) fn reset(&mut self, key: &str) {
        self.want(|recipe| drop(recipe.sliders.remove(key)));
        self.apply_wanted();
    }

    /// Says whether a change was tried. It waits for a rebuild, which it would have to finish.
    pub(super) fn apply_wanted(&mut self) -> bool {
        if self.game().is_none_or(|game| game.rebuilding().is_some()) {
            return false;
        }
        let Some(wanted) = self.panel.wanted.take() else { return false };
        self.panel.rest = REST;
        let before = self.loader.set_recipe(wanted);
        self.messages.forget_last_save();
        match self.apply_recipe() {
            Ok(notices) => notices.iter().for_each(|text| self.messages.toast(Tone::Notice, text)),
            Err(error) => {
                self.loader.set_recipe(before);
                self.messages.toast(Tone::Refused, &format!("Taken back: {}", in_brief(&error)));
                self.messages.report(&error);
            }
        }
        true
    }

    /// The files come first even while they are refused, since the change may be what they lack.
    fn apply_recipe(&mut self) -> Result<Vec<String>, Error> {
        let with_files = self.edit_game();
        let Some(game) =
            self.game.as_mut().filter(|_| with_files.is_err() && self.refusal.is_some())
        else {
            return with_files;
        };
        let pin = self.loader.pin(Some(game.version().sources.clone()));
        let loaded = self.loader.load(game.seed_and_date());
        self.loader.pin(pin);
        Ok(game.edit(loaded?, &mut self.messages)?.notices)
    }

    /// The running recipe has lost any slider whose default was edited.
    pub(in crate::app) fn adopt_recipe(&mut self) {
        if let Some(game) = &self.game {
            self.loader.set_recipe(game.version().recipe.clone());
        }
    }

    fn want(&mut self, change: impl FnOnce(&mut Recipe)) {
        let mut recipe = self.wanted_recipe().clone();
        change(&mut recipe);
        self.panel.wanted = Some(recipe).filter(|recipe| recipe != self.loader.recipe());
    }

    fn choose_rule(&mut self, name: &str) {
        self.choose(|row| matches!(row, Row::Switch { label, .. } if label == name));
    }
}

fn in_brief(error: &Error) -> String {
    match (&error.file, error.line) {
        (Some(file), Some(line)) => format!("{file} line {line}: {}", error.message),
        (Some(file), None) => format!("{file}: {}", error.message),
        (None, _) => error.message.clone(),
    }
}
