//! The keyboard, while the panel has it.

use super::{Panel, PanelCommand, PanelPage, PanelRow};
use crate::app::{Command, KeyPress, Keystroke, LiveGame, Outbox, RecipeChange, Response, Tone};
use crate::project::{Setting, SettingValue};

const LONGEST_TYPED: usize = 200;

impl Panel {
    pub fn type_letter(&mut self, letter: char) {
        if let Some((_, text)) = &mut self.typing
            && text.len() < LONGEST_TYPED
        {
            text.push(letter);
        }
    }

    pub fn press(&mut self, press: KeyPress, live: &LiveGame, outbox: &mut Outbox) -> Response {
        let Some((_, text)) = &mut self.typing else {
            return self.navigate(press, &self.rows(live));
        };
        match press.key.name().as_str() {
            "backspace" => _ = text.pop(),
            "enter" if !press.is_repeat => return Response::Used(self.finish_typing(live, outbox)),
            "escape" => self.typing = None,
            _ if matches!(press.key, Keystroke::Tab | Keystroke::Function(_)) => {
                return Response::Ignored;
            }
            _ => {}
        }
        Response::Used(None)
    }

    fn navigate(&mut self, press: KeyPress, rows: &[PanelRow]) -> Response {
        let last = rows.len().saturating_sub(1);
        let chosen = self.chosen.min(last);
        let page = self.page as usize;
        let turn = |by| {
            Some(PanelCommand::Show(PanelPage::ALL[(page + by) % PanelPage::ALL.len()]).into())
        };
        let mut go_to = |row: usize| {
            self.chosen = row.min(last);
            None
        };
        let row = rows.get(chosen);
        let command = match press.key.name().as_str() {
            "up" => go_to(chosen.saturating_sub(1)),
            "down" => go_to(chosen + 1),
            "home" => go_to(0),
            "end" => go_to(last),
            "left" => row.and_then(|row| row.nudged(-1)),
            "right" => row.and_then(|row| row.nudged(1)),
            "pageup" => turn(PanelPage::ALL.len() - 1),
            "pagedown" => turn(1),
            "enter" => row.and_then(PanelRow::command).filter(|_| !press.is_repeat),
            "delete" | "backspace" => row.and_then(PanelRow::reset),
            "escape" => (!press.is_repeat).then(|| PanelCommand::Focus.into()),
            _ => return Response::Ignored,
        };
        if let Some(Command::Rewind(_)) = command {
            // The log will now begin with that tick.
            self.chosen = 0;
        }
        Response::Used(command)
    }

    fn finish_typing(&mut self, live: &LiveGame, outbox: &mut Outbox) -> Option<Command> {
        let (key, text) = self.typing.take()?;
        match typed_value(live.setting(&key)?, &text) {
            Ok(value) => return Some(RecipeChange::Set(key, value).into()),
            Err(_) if text.is_empty() => {}
            Err(wanted) => {
                outbox.toast(Tone::Error, &format!("{key} must be {wanted}"));
                self.typing = Some((key, text));
            }
        }
        None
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
