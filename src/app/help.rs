//! The list of all keys, as they are now bound.

use super::dialog::Line;
use super::{Bindings, Command, Export, MenuCommand, PanelCommand, Restyle, Rewind};
use crate::world::KeySet;

const GROUPS: [&str; 5] = ["Playing", "Rewinding", "Rules", "Saving", "The window"];

/// Its place among [`GROUPS`], and what it does.
fn describe(command: &Command) -> Option<(usize, &'static str)> {
    Some(match command {
        Command::Pause => (0, "Pause"),
        Command::GoOn => (0, "Start, or go on"),
        Command::NewGame => (0, "New game"),
        Command::Menu(MenuCommand::Open) => (0, "Menu"),
        Command::Rewind(Rewind::Back) => (1, "Back a tick, while stopped"),
        Command::Rewind(Rewind::Forward) => (1, "Forward a tick, while stopped"),
        Command::Rewind(Rewind::PreviousMark) => (1, "Previous mark"),
        Command::Rewind(Rewind::NextMark) => (1, "Next mark"),
        Command::Rewind(Rewind::To(_)) => (1, "First tick"),
        Command::Rewind(Rewind::ToEnd) => (1, "Last tick"),
        Command::Rewind(Rewind::SlowMotion) => (1, "Slow motion"),
        Command::Panel(PanelCommand::OpenOrClose) => (2, "Lesson panel"),
        Command::Panel(PanelCommand::Focus) => (2, "Use the keys in the panel"),
        Command::Console => (2, "Console"),
        Command::OtherVersion => (2, "Rules before the last save"),
        Command::Export(Export::Recording) => (3, "Save a recording"),
        Command::Export(Export::Png) => (3, "Save a picture"),
        Command::Export(Export::Film) => (3, "Start or end a GIF"),
        Command::Help => (4, "These keys"),
        Command::Mute => (4, "Sound on or off"),
        Command::Restyle(Restyle::SmallerText) => (4, "Smaller text"),
        Command::Restyle(Restyle::LargerText) => (4, "Larger text"),
        Command::Restyle(Restyle::Projector) => (4, "Projector mode"),
        _ => return None,
    })
}

impl Bindings {
    pub(super) fn help(&self) -> Vec<Line> {
        let mut lines = vec![Line::heading("Steering")];
        for (number, set) in (1..).zip(KeySet::ALL) {
            lines.push(Line::plain(format!("Player {number}"), self.steering_label(set)));
        }
        for (group, title) in GROUPS.into_iter().enumerate() {
            lines.push(Line::heading(title));
            let first = lines.len();
            for (key, command) in self.all() {
                let Some((_, label)) = describe(command).filter(|about| about.0 == group) else {
                    continue;
                };
                match lines[first..].iter_mut().find(|line| line.label == label) {
                    Some(line) if line.value.split(" or ").any(|said| said == key.label()) => {}
                    Some(line) => line.value += &format!(" or {}", key.label()),
                    None => lines.push(Line::plain(label, key.label())),
                }
            }
        }
        lines
    }
}

#[test]
fn every_command_that_has_a_key_is_described() {
    for (_, command) in Bindings::default().all() {
        assert!(describe(command).is_some(), "{command:?}");
    }
}
