//! What can be changed in a running game without touching its files.

use crate::project::SettingValue;

/// A setting is named as `RULE.NAME`.
#[derive(Clone, Debug, PartialEq)]
pub enum RecipeChange {
    SwitchRule(String),
    SwitchAutopilot,
    Add(String),
    Set(String, SettingValue),
    /// Takes away a setting's slider value.
    Reset(String),
}
