//! What a person has chosen, to last from one launch to the next. The screen calls them Settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::appearance::nearest_scale;
use super::{App, Bindings, Tone};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    #[serde(rename = "light_theme")]
    pub is_light: bool,
    pub text_scale: f64,
    pub reduced_motion: bool,
    #[serde(rename = "muted")]
    pub is_muted: bool,
    /// The name of a key for each action that can be rebound.
    pub keys: BTreeMap<String, String>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            is_light: false,
            text_scale: 1.0,
            reduced_motion: false,
            is_muted: false,
            keys: Bindings::default().chosen_keys(),
        }
    }
}

impl App {
    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    /// Takes in what is stored, as far as the settings screen could have chosen it.
    pub fn adopt_preferences(&mut self, stored: Preferences) {
        self.bindings.choose_keys(&stored.keys);
        let (keys, text_scale) = (self.bindings.chosen_keys(), nearest_scale(stored.text_scale));
        self.preferences = Preferences { keys, text_scale, ..stored };
        self.revision += 1;
    }

    pub(super) fn toggle_mute(&mut self) {
        self.preferences.is_muted ^= true;
        let [old, new] = match self.preferences.is_muted {
            true => ["Sound on", "Sound off"],
            false => ["Sound off", "Sound on"],
        };
        self.messages.toasts.retain(|toast| toast.text != old);
        self.messages.toast(Tone::Notice, new);
    }
}
