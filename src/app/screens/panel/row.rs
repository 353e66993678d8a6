//! One row of the panel, and what using it asks for.

use super::{PanelCommand, Pin, Scale};
use crate::app::{Command, RecipeChange};
use crate::project::{Setting, SettingValue};

#[derive(Clone, Debug, PartialEq)]
pub enum PanelRow {
    Heading(String),
    Switch {
        label: String,
        is_on: bool,
        command: Command,
    },
    /// `is_moved` if its value was chosen in the panel.
    Setting {
        key: String,
        setting: Setting,
        is_moved: bool,
    },
    /// `change` is there if it has just changed, and says what it was.
    Value {
        name: String,
        value: String,
        change: Option<String>,
        pin: Pin,
        is_pinned: bool,
    },
    Note {
        title: Option<String>,
        text: String,
        is_printed: bool,
        command: Option<Command>,
    },
}

impl PanelRow {
    pub(super) fn remark(text: &str) -> Self {
        Self::Note { title: None, text: text.to_owned(), is_printed: false, command: None }
    }

    /// What Enter does, or a click.
    pub fn command(&self) -> Option<Command> {
        match self {
            Self::Switch { command, .. } => Some(command.clone()),
            Self::Note { command, .. } => command.clone(),
            Self::Setting { key, setting, .. } => Some(match setting.value {
                SettingValue::Boolean(is_on) => {
                    RecipeChange::Set(key.clone(), SettingValue::Boolean(!is_on)).into()
                }
                _ => PanelCommand::Type(key.clone()).into(),
            }),
            Self::Value { pin, .. } => Some(PanelCommand::Pin(pin.clone()).into()),
            Self::Heading(_) => None,
        }
    }

    /// What Left (-1) or Right (1) does, if it would change anything.
    pub fn nudged(&self, by: i32) -> Option<Command> {
        match self {
            Self::Switch { is_on, .. }
            | Self::Value { is_pinned: is_on, .. }
            | Self::Setting {
                setting: Setting { value: SettingValue::Boolean(is_on), .. }, ..
            } => self.command().filter(|_| *is_on != (by > 0)),
            Self::Setting { key, setting, .. } => {
                let value = Scale::of(setting)?.stepped(&setting.value, by);
                (value != setting.value).then(|| RecipeChange::Set(key.clone(), value).into())
            }
            _ => None,
        }
    }

    pub fn reset(&self) -> Option<Command> {
        match self {
            Self::Setting { key, is_moved: true, .. } => {
                Some(RecipeChange::Reset(key.clone()).into())
            }
            _ => None,
        }
    }
}
