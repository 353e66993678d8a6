//! The preferences, the help, the API and the tools, which lie over all else and take the keys.

mod command;
mod lines;
mod reference;

pub use command::{DialogChoice, DialogCommand, Topic};
pub use lines::DialogLine;

use crate::app::input::actions::ACTIONS;
use crate::app::{Command, KeyPress, Keystroke, Profile, Response, Restyle};

/// How many lines Page Up and Page Down move by.
const LEAP: usize = 8;
const LONGEST_SEARCH: usize = 30;

#[derive(Default)]
pub struct Dialog {
    is_open: bool,
    topic: Topic,
    chosen: usize,
    awaiting: Option<usize>,
    note: Option<String>,
    search: String,
}

impl Dialog {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// The index of a line.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// The action that the next key will be given to.
    pub fn awaiting(&self) -> Option<usize> {
        self.awaiting
    }

    /// What came of the last change.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// What has been typed to narrow down the API.
    pub fn search(&self) -> &str {
        &self.search
    }

    pub fn type_letter(&mut self, letter: char) {
        if self.topic == Topic::Api && self.search.chars().count() < LONGEST_SEARCH {
            self.search.push(letter);
            self.chosen = 1;
        }
    }

    pub fn lines(&self, profile: &Profile) -> Vec<DialogLine> {
        match self.topic {
            Topic::Preferences => lines::preferences(profile),
            Topic::Help => lines::help(profile.bindings()),
            Topic::Api => reference::lines(&self.search),
            Topic::Tools => lines::tools(profile.bindings()),
        }
    }

    /// Returns the command of a tool that was chosen.
    pub fn command(&mut self, command: DialogCommand, profile: &mut Profile) -> Option<Command> {
        match command {
            DialogCommand::Change(DialogChoice::Tool(index)) => {
                *self = Self::default();
                return lines::TOOLS.get(index).cloned();
            }
            DialogCommand::Open(topic) => {
                *self = Self { is_open: true, topic, chosen: 1, ..Self::default() }
            }
            DialogCommand::GiveKey(key) => self.give_key(key, profile),
            DialogCommand::Change(choice) => self.change(choice, 0, profile),
            DialogCommand::Nudge(choice, by) => self.change(choice, by, profile),
            DialogCommand::Close => *self = Self::default(),
        }
        None
    }

    /// Uses every key. `shortcut` is what this one does outside a game.
    pub fn press(
        &mut self,
        press: KeyPress,
        shortcut: Option<Command>,
        profile: &Profile,
    ) -> Response {
        let is_help = self.topic != Topic::Preferences;
        Response::Used(match shortcut {
            _ if self.awaiting.is_some() => {
                (!press.is_repeat).then(|| DialogCommand::GiveKey(press.key).into())
            }
            // Its key is a letter of the search.
            Some(_) if self.topic == Topic::Api && press.key == Keystroke::Slash => None,
            Some(Command::Mute) if self.topic == Topic::Api => None,
            Some(Command::Dialog(_)) if is_help => Some(DialogCommand::Close.into()),
            Some(Command::Dialog(_) | Command::Restyle(_) | Command::Mute) => shortcut,
            _ => self.navigate(press, &self.lines(profile)).map(Command::from),
        })
    }

    fn navigate(&mut self, press: KeyPress, lines: &[DialogLine]) -> Option<DialogCommand> {
        let stops: Vec<_> = (0..lines.len()).filter(|line| !lines[*line].is_heading).collect();
        let at = stops.partition_point(|stop| *stop < self.chosen);
        let last = stops.len() - 1;
        let choice = lines[self.chosen].choice;
        let stop = match press.key.name().as_str() {
            "up" if at == 0 && !press.is_repeat => last,
            "down" if at == last && !press.is_repeat => 0,
            "up" => at.saturating_sub(1),
            "down" => at + 1,
            "pageup" => at.saturating_sub(LEAP),
            "pagedown" => at + LEAP,
            "home" => 0,
            "end" => last,
            "backspace" if self.search.pop().is_some() => {
                self.chosen = 1;
                return None;
            }
            _ if press.is_repeat => return None,
            "right" if self.topic == Topic::Help => return Some(DialogCommand::Open(Topic::Api)),
            "left" if self.topic == Topic::Api => return Some(DialogCommand::Open(Topic::Help)),
            "escape" => return Some(DialogCommand::Close),
            "enter" if self.topic == Topic::Help => {
                return Some(DialogCommand::Open(Topic::Preferences));
            }
            "enter" => return Some(DialogCommand::Change(choice?)),
            "left" => return Some(DialogCommand::Nudge(choice?, -1)),
            "right" => return Some(DialogCommand::Nudge(choice?, 1)),
            _ => return None,
        };
        self.chosen = stops[stop.min(last)];
        self.note = None;
        None
    }

    /// `by` is 0 for Enter or a click.
    fn change(&mut self, choice: DialogChoice, by: i32, profile: &mut Profile) {
        let index = self.lines(profile).iter().position(|line| line.choice == Some(choice));
        let Some(index) = index.filter(|_| self.is_open) else { return };
        let was_awaiting = self.awaiting.take();
        self.chosen = index;
        self.note = None;
        match choice {
            DialogChoice::Theme if profile.appearance().is_projector => {
                let key = profile.bindings().label(Command::Restyle(Restyle::Projector));
                self.note = Some(format!("Projector mode is always light. {key} leaves it."));
            }
            DialogChoice::Theme => profile.preferences.is_light ^= true,
            DialogChoice::Motion => profile.preferences.reduced_motion ^= true,
            DialogChoice::Sound => profile.preferences.is_muted ^= true,
            DialogChoice::TextSize if by < 0 => profile.restyle(Restyle::SmallerText),
            DialogChoice::TextSize => profile.restyle(Restyle::LargerText),
            DialogChoice::Tool(_) => {}
            DialogChoice::Key(_) | DialogChoice::ResetKeys if by != 0 => {}
            DialogChoice::Key(action) if was_awaiting == Some(action) => {}
            DialogChoice::Key(action) => self.awaiting = Some(action),
            DialogChoice::ResetKeys => {
                profile.reset_keys();
                self.note = Some("All keys are as they were.".to_owned());
            }
        }
    }

    fn give_key(&mut self, key: Keystroke, profile: &mut Profile) {
        let Some(action) = self.awaiting else { return };
        let given = if key == Keystroke::Escape { Ok(None) } else { profile.rebind(action, key) };
        match given {
            Ok(swapped) => {
                self.awaiting = None;
                self.note = swapped.map(|other| {
                    let key = profile.bindings().key_of(other).label();
                    let group = lines::group_of(other);
                    format!("Swapped: “{}” ({group}) is now {key}.", ACTIONS[other].label)
                });
            }
            Err(why) => self.note = Some(why),
        }
    }
}
