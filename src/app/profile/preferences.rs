//! What a person has chosen, to last from one launch to the next. The screen calls them Settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::game_options::GameOptions;
use super::snake_look::SnakeLook;
use crate::app::Bindings;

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
    /// Who last handed in.
    pub pupil_name: String,
    pub snake_look: SnakeLook,
    /// By the name or path of the game.
    pub options: BTreeMap<String, GameOptions>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            is_light: false,
            text_scale: 1.0,
            reduced_motion: false,
            is_muted: false,
            keys: Bindings::default().chosen_keys(),
            pupil_name: String::new(),
            snake_look: SnakeLook::default(),
            options: BTreeMap::new(),
        }
    }
}
