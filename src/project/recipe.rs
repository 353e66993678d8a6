//! What a game is made from.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};

use super::memory::Memory;
use crate::world::{Key, KeySet};

/// The choices made on the command line, in the menu and in the lesson panel.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    /// Built-in names, Lua files and folders.
    pub rules: Vec<String>,
    /// A name or file that replaces the rules' own levels.
    pub level: Option<String>,
    /// From `--set`: `RULE.NAME` and the value as typed.
    pub settings: BTreeMap<String, String>,
    /// By `RULE.NAME`. These win over `settings`.
    pub sliders: BTreeMap<String, Slider>,
    /// Names of rules to leave out, whoever asks for them.
    pub switched_off: BTreeSet<String>,
    pub autopilot: bool,
    /// In the arena: the names of the snakes that take the place of the keyboard players.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<String>,
    /// In a bot's own copy of an arena game, which is never recorded: that bot's name or file.
    #[serde(skip)]
    pub contestant: Option<String>,
    /// A recording gives it by its version.
    #[serde(skip)]
    pub semantics: Semantics,
}

/// How the engine plays. A recording holds the built-in Lua but not the Rust, so each change to the
/// Rust that a game could notice is asked of this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Semantics {
    /// That of recordings 1 and 2.
    First,
    /// That of recording 3.
    #[default]
    Second,
}

impl Semantics {
    /// Whether rules have what `script/api/ordinary.lua` adds, such as coroutines and `load`.
    pub fn has_ordinary_lua(self) -> bool {
        self >= Self::Second
    }

    /// Whether a click on the board reaches `on_click`.
    pub fn hears_clicks(self) -> bool {
        self >= Self::Second
    }

    /// Whether users' rules have the functions that `NEWER_FUNCTIONS` names.
    pub fn has_newer_functions(self) -> bool {
        self >= Self::Second
    }

    /// Whether `on_edge` is also surveyed to keep the look of the edges true.
    pub fn surveys_edges_to_show_them(self) -> bool {
        self >= Self::Second
    }

    /// Whether `math`, `^` and `string.pack` are the same on every system, or else the system's own.
    pub fn has_portable_library(self) -> bool {
        self >= Self::Second
    }

    /// Whether a game that has never had a snake goes on, or else is lost at its first tick.
    pub fn plays_without_snakes(self) -> bool {
        self >= Self::Second
    }

    /// Whether several snakes get even starts, food keeps out of dead ends, and lone heads that swap
    /// cells crash. Rules then have `is_dead_end` and `makes_dead_end`.
    pub fn plays_fairly(self) -> bool {
        self >= Self::Second
    }

    /// Whether a save merges the records of a list, reaches live closures and coroutines, gives
    /// values to what it adds, knows a level by its map, and keeps each line's chance.
    pub fn follows_edits_closely(self) -> bool {
        self >= Self::Second
    }
}

/// A value chosen for a setting, which holds until the setting's default is edited.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slider {
    pub value: SettingValue,
    pub default: SettingValue,
}

/// What tells two games of the same rules apart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeedAndDate {
    /// A variant's own seed wins over this one.
    pub seed: u64,
    /// What `today()` returns.
    pub date: String,
    /// What `remember` finds. Only a game in the window or the page, or a test, is given any.
    #[serde(default, skip_serializing_if = "Memory::is_empty")]
    pub memory: Memory,
}

impl SeedAndDate {
    pub fn new(seed: u64, date: String) -> Self {
        Self { seed, date, memory: Memory::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum SettingValue {
    Boolean(bool),
    Integer(i64),
    Number(f64),
    Text(String),
}

impl SettingValue {
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Integer(number) => Some(*number as f64),
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }
}

impl fmt::Display for SettingValue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Boolean(flag) => write!(out, "{flag}"),
            Self::Integer(number) => write!(out, "{number}"),
            Self::Number(number) => write!(out, "{number}"),
            Self::Text(text) => write!(out, "{text:?}"),
        }
    }
}

/// A setting that a rule declared.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub name: String,
    pub default: SettingValue,
    pub value: SettingValue,
    pub min: Option<f64>,
    pub max: Option<f64>,
}

/// A rule as it was loaded.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleSummary {
    pub name: String,
    pub path: String,
    pub switched_off: bool,
    pub settings: Vec<Setting>,
    pub is_variant: bool,
    /// Of the players that it declares.
    pub key_sets: Vec<KeySet>,
    pub hinted_keys: Vec<Key>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Variant {
    pub title: String,
    pub about: String,
    pub seed: Option<u64>,
}
