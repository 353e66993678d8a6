//! What a game is made from.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};

use super::memory::Memory;
use super::semantics::Semantics;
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
