//! The settings screen and the help, which lie over all else and take the keys.

use super::rebinding::{ACTIONS, usual_keys};
use super::{App, Command, Game, Input, Keystroke, Restyle};

/// How many lines Page Up and Page Down move by.
const LEAP: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Settings,
    Help,
}

/// A line of the settings screen that can be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Theme,
    TextSize,
    Motion,
    Sound,
    /// The number of an action.
    Key(usize),
    ResetKeys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogCommand {
    /// As Enter does.
    Change(Choice),
    /// As Left (-1) and Right (1) do.
    Nudge(Choice, i32),
    Close,
    Scrolled,
}

pub struct Dialog {
    pub topic: Topic,
    /// The number of a line.
    pub chosen: usize,
    /// The action that the next key will be given to.
    pub awaiting: Option<usize>,
    /// What came of the last change.
    pub note: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub label: String,
    pub value: String,
    pub choice: Option<Choice>,
    pub is_heading: bool,
}

impl Line {
    pub(super) fn heading(label: impl Into<String>) -> Self {
        Self { is_heading: true, ..Self::plain(label, "") }
    }

    pub(super) fn plain(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { label: label.into(), value: value.into(), ..Self::default() }
    }

    fn of(choice: Choice, label: &str, value: impl Into<String>) -> Self {
        Self { choice: Some(choice), ..Self::plain(label, value) }
    }
}

impl From<DialogCommand> for Command {
    fn from(command: DialogCommand) -> Self {
        Self::Dialog(command)
    }
}

fn owner(action: usize) -> String {
    ACTIONS[action].player.map_or("Commands".to_owned(), |player| format!("Player {}", player + 1))
}

impl App {
    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn dialog_lines(&self) -> Vec<Line> {
        match self.dialog().map(|open| open.topic) {
            Some(Topic::Settings) => self.settings_lines(),
            Some(Topic::Help) => self.bindings.help(),
            None => Vec::new(),
        }
    }

    fn settings_lines(&self) -> Vec<Line> {
        let (look, on_or_off) = (self.appearance(), |is_on| if is_on { "On" } else { "Off" });
        let mut lines = vec![
            Line::heading("Look and sound"),
            Line::of(Choice::Theme, "Theme", if look.is_light { "Light" } else { "Dark" }),
            Line::of(Choice::TextSize, "Text size", format!("{:.0}%", look.text_scale * 100.0)),
            Line::of(Choice::Motion, "Reduced motion", on_or_off(look.reduced_motion)),
            Line::of(Choice::Sound, "Sound", on_or_off(!self.preferences.is_muted)),
        ];
        for (number, action) in ACTIONS.iter().enumerate() {
            if number == 0 || ACTIONS[number - 1].player != action.player {
                lines.push(Line::heading(owner(number)));
            }
            let key = self.bindings.chosen[number].label();
            lines.push(Line::of(Choice::Key(number), action.label, key));
        }
        lines.push(Line::of(Choice::ResetKeys, "All keys as they were", "Reset"));
        lines
    }

    pub(super) fn open_dialog(&mut self, topic: Topic) {
        self.dialog = Some(Dialog { topic, chosen: 1, awaiting: None, note: None });
        self.game.iter_mut().for_each(Game::lose_focus);
    }

    pub(super) fn dialog_command(&mut self, command: DialogCommand) {
        match command {
            DialogCommand::Change(choice) => self.change(choice, 0),
            DialogCommand::Nudge(choice, by) => self.change(choice, by),
            DialogCommand::Close => self.dialog = None,
            DialogCommand::Scrolled => {}
        }
    }

    /// `by` is 0 for Enter or a click.
    fn change(&mut self, choice: Choice, by: i32) {
        let place = self.dialog_lines().iter().position(|line| line.choice == Some(choice));
        let (Some(open), Some(place)) = (&mut self.dialog, place) else { return };
        let was_awaiting = open.awaiting.take();
        (open.chosen, open.note) = (place, None);
        match choice {
            Choice::Theme if self.projector_scale.is_some() => {
                let key = self.bindings.label(Command::Restyle(Restyle::Projector));
                open.note = Some(format!("Projector mode is always light. {key} leaves it."));
            }
            Choice::Theme => self.preferences.is_light ^= true,
            Choice::Motion => self.preferences.reduced_motion ^= true,
            Choice::Sound => self.preferences.is_muted ^= true,
            Choice::TextSize if by < 0 => self.restyle(Restyle::SmallerText),
            Choice::TextSize => self.restyle(Restyle::LargerText),
            Choice::Key(_) | Choice::ResetKeys if by != 0 => {}
            Choice::Key(action) => {
                open.awaiting = Some(action).filter(|_| was_awaiting != Some(action))
            }
            Choice::ResetKeys => {
                self.bindings.chosen = usual_keys();
                self.preferences.keys = self.bindings.chosen_keys();
                open.note = Some("All keys are as they were.".to_owned());
            }
        }
    }

    /// Says whether `input` has been used. Releases pass on, so that no key seems held for ever.
    pub(super) fn dialog_input(&mut self, input: Input) -> bool {
        let (Input::Press(key) | Input::Repeat(key)) = input else {
            return self.dialog.is_some() && matches!(input, Input::Typed(_));
        };
        let is_repeat = matches!(input, Input::Repeat(_));
        let command = self.zoom_shortcut(key).map(Command::Restyle);
        let command = command.or_else(|| self.bindings.command(key, None)).filter(|_| !is_repeat);
        match (self.dialog().map(|open| (open.topic, open.awaiting)), command) {
            (Some((_, Some(_))), _) if is_repeat => {}
            (Some((_, Some(action))), _) => self.give_key(action, key),
            (Some((Topic::Help, _)), Some(Command::Help)) => self.dialog = None,
            (_, Some(Command::Help)) => self.command(Command::Help),
            (None, _) => return false,
            (_, Some(command @ (Command::Restyle(_) | Command::Mute))) => self.command(command),
            (Some((topic, _)), _) => self.dialog_key(topic, key, is_repeat),
        }
        self.revision += 1;
        true
    }

    fn dialog_key(&mut self, topic: Topic, key: Keystroke, is_repeat: bool) {
        let lines = self.dialog_lines();
        let Some(open) = &mut self.dialog else { return };
        let stops: Vec<_> = (0..lines.len()).filter(|line| !lines[*line].is_heading).collect();
        let (at, last) = (stops.partition_point(|stop| *stop < open.chosen), stops.len() - 1);
        let choice = lines[open.chosen].choice;
        let mut go_to = |stop: usize| (open.chosen, open.note) = (stops[stop.min(last)], None);
        match (key.name().as_str(), choice) {
            ("up", _) if at == 0 && !is_repeat => go_to(last),
            ("down", _) if at == last && !is_repeat => go_to(0),
            ("up", _) => go_to(at.saturating_sub(1)),
            ("down", _) => go_to(at + 1),
            ("pageup", _) => go_to(at.saturating_sub(LEAP)),
            ("pagedown", _) => go_to(at + LEAP),
            ("home", _) => go_to(0),
            ("end", _) => go_to(last),
            _ if is_repeat => {}
            ("escape", _) => self.dialog = None,
            ("enter", _) if topic == Topic::Help => self.open_dialog(Topic::Settings),
            ("enter", Some(choice)) => self.change(choice, 0),
            ("left", Some(choice)) => self.change(choice, -1),
            ("right", Some(choice)) => self.change(choice, 1),
            _ => {}
        }
    }

    fn give_key(&mut self, action: usize, key: Keystroke) {
        let Some(open) = &mut self.dialog else { return };
        if key == Keystroke::Escape {
            (open.awaiting, open.note) = (None, None);
            return;
        }
        match self.bindings.rebind(action, key) {
            Ok(swapped) => {
                open.awaiting = None;
                open.note = swapped.map(|other| {
                    let (label, key) = (ACTIONS[other].label, self.bindings.chosen[other].label());
                    format!("Swapped: “{label}” ({}) is now {key}.", owner(other))
                });
                self.preferences.keys = self.bindings.chosen_keys();
            }
            Err(why) => open.note = Some(why),
        }
    }
}
