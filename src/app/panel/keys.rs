//! The keyboard, while the panel has it.

use super::{Page, PanelCommand, Row, Scale};
use crate::app::{App, Command, Input, Keystroke, Tone};
use crate::project::{Setting, SettingValue};

const LONGEST_TYPED: usize = 200;

impl App {
    /// Says whether the panel has used `input`. Any key that it has no use for passes on.
    pub(in crate::app) fn panel_input(&mut self, input: Input) -> bool {
        if !self.panel.has_focus {
            return false;
        }
        let is_used = match (input, &mut self.panel.typing) {
            (Input::Typed(letter), Some((_, text))) => {
                text.extend((text.len() < LONGEST_TYPED).then_some(letter));
                true
            }
            (Input::Press(key) | Input::Repeat(key), _) => {
                let is_repeat = matches!(input, Input::Repeat(_));
                match self.panel.typing {
                    Some(_) => self.typing_key(key, is_repeat),
                    None => self.panel_key(key, is_repeat),
                }
            }
            _ => false,
        };
        self.revision += u64::from(is_used);
        is_used
    }

    fn panel_key(&mut self, key: Keystroke, is_repeat: bool) -> bool {
        let rows = self.panel_rows();
        let last = rows.len().saturating_sub(1);
        let chosen = self.panel.chosen.min(last);
        let page = self.panel.page as usize;
        let turn = |by| Some(PanelCommand::Show(Page::ALL[(page + by) % Page::ALL.len()]).into());
        let mut go_to = |row: usize| {
            self.panel.chosen = row.min(last);
            None
        };
        let row = rows.get(chosen);
        let command = match key.label().as_str() {
            "Up" => go_to(chosen.saturating_sub(1)),
            "Down" => go_to(chosen + 1),
            "Home" => go_to(0),
            "End" => go_to(last),
            "Left" => row.and_then(|row| row.nudged(-1)),
            "Right" => row.and_then(|row| row.nudged(1)),
            "Page Up" => turn(Page::ALL.len() - 1),
            "Page Down" => turn(1),
            "Enter" => row.and_then(Row::command).filter(|_| !is_repeat),
            "Delete" | "Backspace" => row.and_then(Row::reset),
            "Esc" => (!is_repeat).then(|| PanelCommand::Focus.into()),
            _ => return false,
        };
        if let Some(Command::Rewind(_)) = command {
            // The log will now begin with that tick.
            self.panel.chosen = 0;
        }
        command.into_iter().for_each(|command| self.command(command));
        true
    }

    fn typing_key(&mut self, key: Keystroke, is_repeat: bool) -> bool {
        match key.label().as_str() {
            "Backspace" => drop(self.panel.typing.as_mut().map(|(_, text)| text.pop())),
            "Enter" if !is_repeat => self.finish_typing(),
            "Esc" => self.panel.typing = None,
            _ => return !matches!(key, Keystroke::Tab | Keystroke::Function(_)),
        }
        true
    }

    fn finish_typing(&mut self) {
        let Some((key, text)) = self.panel.typing.take() else { return };
        match self.setting(&key).map(|setting| typed_value(setting, &text)) {
            Some(Ok(value)) => self.set(key, value),
            Some(Err(wanted)) if !text.is_empty() => {
                self.messages.toast(Tone::Refused, &format!("{key} must be {wanted}"));
                self.panel.typing = Some((key, text));
            }
            _ => {}
        }
    }
}

/// Fails with what was wanted instead.
fn typed_value(setting: &Setting, text: &str) -> Result<SettingValue, String> {
    if setting.default.as_number().is_none() {
        return Ok(SettingValue::Text(text.to_owned()));
    }
    let value = match setting.default {
        SettingValue::Integer(_) => {
            SettingValue::Integer(text.trim().parse().map_err(|_| "a whole number")?)
        }
        _ => SettingValue::Number(text.trim().parse().map_err(|_| "a number")?),
    };
    let number = value.as_number().filter(|number| number.is_finite()).ok_or("a number")?;
    match (setting.min, setting.max) {
        (Some(min), _) if number < min => Err(format!("at least {min}")),
        (_, Some(max)) if number > max => Err(format!("at most {max}")),
        _ => Ok(value),
    }
}

impl From<PanelCommand> for Command {
    fn from(command: PanelCommand) -> Self {
        Self::Panel(command)
    }
}

impl Row {
    /// What Enter does, or a click.
    pub fn command(&self) -> Option<Command> {
        match self {
            Self::Switch { command, .. } => Some(command.clone()),
            Self::Note { command, .. } => command.clone(),
            Self::Setting { key, setting, .. } => Some(match setting.value {
                SettingValue::Boolean(is_on) => {
                    PanelCommand::Set(key.clone(), SettingValue::Boolean(!is_on)).into()
                }
                _ => PanelCommand::Type(key.clone()).into(),
            }),
            Self::Heading(_) | Self::Value { .. } => None,
        }
    }

    /// What Left (-1) or Right (1) does, if it would change anything.
    pub fn nudged(&self, by: i32) -> Option<Command> {
        match self {
            Self::Switch { is_on, .. }
            | Self::Setting {
                setting: Setting { value: SettingValue::Boolean(is_on), .. }, ..
            } => self.command().filter(|_| *is_on != (by > 0)),
            Self::Setting { key, setting, .. } => {
                let value = Scale::of(setting)?.stepped(&setting.value, by);
                (value != setting.value).then(|| PanelCommand::Set(key.clone(), value).into())
            }
            _ => None,
        }
    }

    pub fn reset(&self) -> Option<Command> {
        match self {
            Self::Setting { key, is_moved: true, .. } => {
                Some(PanelCommand::Reset(key.clone()).into())
            }
            _ => None,
        }
    }
}
