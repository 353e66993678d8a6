//! The user's preferences, and the keys and the look that follow from them.

pub mod appearance;
pub mod game_options;
pub mod preferences;
pub mod snake_look;

use super::{Bindings, Effect, Keystroke, Outbox, SteeringPlaces, Tone};
use appearance::{Appearance, Device, Restyle, SCALES, nearest_scale};
use preferences::Preferences;

#[derive(Default)]
pub struct Profile {
    pub preferences: Preferences,
    pub device: Device,
    /// As the host last had them.
    stored: Preferences,
    bindings: Bindings,
    /// In projector mode, the size of its text. Neither is stored for the next launch.
    projector_scale: Option<f64>,
}

impl Profile {
    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    pub fn appearance(&self) -> Appearance {
        let is_projector = self.projector_scale.is_some();
        Appearance {
            is_projector,
            is_light: is_projector || self.preferences.is_light,
            text_scale: self.projector_scale.unwrap_or(self.preferences.text_scale) as f32,
            reduced_motion: self.preferences.reduced_motion,
            snake_look: self.preferences.snake_look,
            device: self.device,
        }
    }

    /// Takes in what is stored, corrected to values that the dialog could have chosen.
    pub fn adopt(&mut self, stored: Preferences) {
        self.bindings.choose_keys(&stored.keys);
        let text_scale = nearest_scale(stored.text_scale);
        self.preferences = Preferences { keys: self.bindings.chosen_keys(), text_scale, ..stored };
        self.stored = self.preferences.clone();
    }

    pub fn store_changes(&mut self, outbox: &mut Outbox) {
        if self.preferences != self.stored {
            let before = std::mem::replace(&mut self.stored, self.preferences.clone());
            outbox.effects.push(Effect::StorePreferences { before, after: self.stored.clone() });
        }
    }

    pub fn restyle(&mut self, how: Restyle) {
        let scale = self.projector_scale.as_mut().unwrap_or(&mut self.preferences.text_scale);
        let now = *scale;
        match how {
            Restyle::Projector => self.projector_scale = self.projector_scale.xor(Some(1.0)),
            Restyle::LargerText => *scale = SCALES.into_iter().find(|to| *to > now).unwrap_or(now),
            Restyle::SmallerText => {
                *scale = SCALES.into_iter().rfind(|to| *to < now).unwrap_or(now)
            }
        }
    }

    pub fn toggle_mute(&mut self, outbox: &mut Outbox) {
        let words = |is_muted| if is_muted { "Sound off" } else { "Sound on" };
        outbox.toasts.retain(|toast| toast.text != words(self.preferences.is_muted));
        self.preferences.is_muted ^= true;
        outbox.toast(Tone::Notice, words(self.preferences.is_muted));
    }

    /// As [`Bindings::rebind`].
    pub fn rebind(&mut self, action: usize, key: Keystroke) -> Result<Option<usize>, String> {
        let swapped = self.bindings.rebind(action, key)?;
        self.preferences.keys = self.bindings.chosen_keys();
        Ok(swapped)
    }

    pub fn reset_keys(&mut self) {
        self.bindings.choose_keys(&Default::default());
        self.preferences.keys = self.bindings.chosen_keys();
    }

    pub fn use_layout(&mut self, places: SteeringPlaces) {
        self.bindings.places = places;
        self.bindings.choose_keys(&self.preferences.keys);
    }
}
