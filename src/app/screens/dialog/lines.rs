//! What the dialog lists: the preferences, the tools, or all keys as they are now bound.

use super::{DialogChoice, DialogCommand, Topic};
use crate::app::input::actions::ACTIONS;
use crate::app::panel::PanelCommand;
use crate::app::runs::RunList;
use crate::app::{Bindings, Command, Profile, Restyle, Rewind};
use crate::world::KeySet;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DialogLine {
    pub label: String,
    pub value: String,
    pub choice: Option<DialogChoice>,
    pub is_heading: bool,
}

impl DialogLine {
    pub(super) fn heading(label: impl Into<String>) -> Self {
        Self { is_heading: true, ..Self::plain(label, "") }
    }

    pub(super) fn plain(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { label: label.into(), value: value.into(), ..Self::default() }
    }

    /// Whether it is a sentence, which may take several rows.
    pub fn is_prose(&self) -> bool {
        !self.is_heading && self.value.is_empty() && self.choice.is_none()
    }

    fn of(choice: DialogChoice, label: &str, value: impl Into<String>) -> Self {
        Self { choice: Some(choice), ..Self::plain(label, value) }
    }
}

/// The heading that an action is listed under.
pub fn group_of(action: usize) -> String {
    ACTIONS[action].player.map_or("Commands".to_owned(), |player| format!("Player {}", player + 1))
}

pub fn preferences(profile: &Profile) -> Vec<DialogLine> {
    let appearance = profile.appearance();
    let on_or_off = |is_on| if is_on { "On" } else { "Off" };
    let mut lines = vec![
        DialogLine::heading("Look and sound"),
        DialogLine::of(
            DialogChoice::Theme,
            "Theme",
            if appearance.is_light { "Light" } else { "Dark" },
        ),
        DialogLine::of(
            DialogChoice::TextSize,
            "Text size",
            format!("{:.0}%", appearance.text_scale * 100.0),
        ),
        DialogLine::of(
            DialogChoice::Motion,
            "Reduced motion",
            on_or_off(appearance.reduced_motion),
        ),
        DialogLine::of(DialogChoice::Sound, "Sound", on_or_off(!profile.preferences.is_muted)),
    ];
    for (index, action) in ACTIONS.iter().enumerate() {
        if index == 0 || ACTIONS[index - 1].player != action.player {
            lines.push(DialogLine::heading(group_of(index)));
        }
        let key = profile.bindings().key_of(index).label();
        lines.push(DialogLine::of(DialogChoice::Key(index), action.label, key));
    }
    lines.push(DialogLine::of(DialogChoice::ResetKeys, "All keys as they were", "Reset"));
    lines
}

const GROUPS: [&str; 5] = ["Playing", "Rewinding", "Rules", "Saving", "The window"];

/// Its index in [`GROUPS`], and what it does.
fn describe(command: &Command) -> Option<(usize, &'static str)> {
    Some(match command {
        Command::Pause => (0, "Pause"),
        Command::GoOn => (0, "Start, or go on"),
        Command::NewGame => (0, "New game"),
        Command::OpenMenu => (0, "Menu"),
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
        Command::ExportRecording => (3, "Save a recording"),
        Command::ExportPicture => (3, "Save a picture"),
        Command::ToggleFilm => (3, "Start or end a GIF"),
        Command::Dialog(DialogCommand::Open(Topic::Tools)) => (4, "Tools: these as buttons"),
        Command::Dialog(DialogCommand::Open(_)) => (4, "These keys, and the Lua"),
        Command::Mute => (4, "Sound on or off"),
        Command::Restyle(Restyle::SmallerText) => (4, "Smaller text"),
        Command::Restyle(Restyle::LargerText) => (4, "Larger text"),
        Command::Restyle(Restyle::Projector) => (4, "Projector mode"),
        _ => return None,
    })
}

/// The commands that have no button beside the game, group by group.
pub const TOOLS: &[Command] = &[
    Command::Panel(PanelCommand::OpenOrClose),
    Command::Panel(PanelCommand::Focus),
    Command::Console,
    Command::OtherVersion,
    Command::Rewind(Rewind::SlowMotion),
    Command::Rewind(Rewind::PreviousMark),
    Command::Rewind(Rewind::NextMark),
    Command::Rewind(Rewind::To(0)),
    Command::Rewind(Rewind::ToEnd),
    Command::ExportRecording,
    Command::ExportPicture,
    Command::ToggleFilm,
    Command::Restyle(Restyle::Projector),
    Command::Restyle(Restyle::LargerText),
    Command::Restyle(Restyle::SmallerText),
    Command::Mute,
    Command::Dialog(DialogCommand::Open(Topic::Help)),
];

pub fn tools(bindings: &Bindings) -> Vec<DialogLine> {
    let mut lines = Vec::new();
    let mut last_group = None;
    for (index, command) in TOOLS.iter().enumerate() {
        let Some((group, label)) = describe(command) else { continue };
        if last_group.replace(group) != Some(group) {
            lines.push(DialogLine::heading(GROUPS[group]));
        }
        lines.push(DialogLine::of(
            DialogChoice::Tool(index),
            label,
            bindings.label(command.clone()),
        ));
    }
    lines
}

pub fn help(bindings: &Bindings) -> Vec<DialogLine> {
    let mut lines = vec![DialogLine::heading("How to play")];
    lines.extend(HOW_TO_PLAY.map(|words| DialogLine::plain(words, "")));
    lines.push(DialogLine::heading("Steering"));
    for (number, set) in (1..).zip(KeySet::ALL) {
        lines.push(DialogLine::plain(format!("Player {number}"), bindings.steering_label(set)));
    }
    for (group, title) in GROUPS.into_iter().enumerate() {
        lines.push(DialogLine::heading(title));
        let first = lines.len();
        for (key, command) in bindings.all() {
            let Some((_, label)) = describe(command).filter(|about| about.0 == group) else {
                continue;
            };
            match lines[first..].iter_mut().find(|line| line.label == label) {
                Some(line) if line.value.split(" or ").any(|said| said == key.label()) => {}
                Some(line) => line.value += &format!(" or {}", key.label()),
                None => lines.push(DialogLine::plain(label, key.label())),
            }
        }
    }
    if let Some(key) = RunList::key(bindings) {
        lines.push(DialogLine::heading("After a game"));
        lines.push(DialogLine::plain("Best runs", key.label()));
    }
    lines.push(DialogLine::heading("Beside a lesson or your own game"));
    lines.extend(WORKBENCH_KEYS.map(|(label, key)| DialogLine::plain(label, key)));
    lines
}

const HOW_TO_PLAY: [&str; 3] = [
    "Steer the snake to the food. Each meal scores, and makes it longer.",
    "Don't run into a wall, a solid edge or a snake, even your own. A dashed edge leads to the other side.",
    "Each game adds rules of its own, and lists them before you start.",
];

const WORKBENCH_KEYS: [(&str, &str); 5] = [
    ("Use the keys there", "Shift+Tab"),
    ("Then choose a button", "Left or Right"),
    ("Scroll", "Up or Down"),
    ("Another step", "Page Up or Down"),
    ("Back to the game", "Esc"),
];

#[test]
fn every_command_that_has_a_key_is_described() {
    for (_, command) in Bindings::default().all() {
        assert!(describe(command).is_some(), "{command:?}");
    }
}

#[test]
fn every_command_can_be_given_without_the_keys_that_a_chromebook_lacks() {
    use crate::app::Keystroke::{End, Function, Home, PageDown, PageUp};
    let bindings = Bindings::default();
    for (_, command) in bindings.all() {
        let mut keys = bindings.all().filter(|(_, other)| *other == command).map(|(key, _)| key);
        let has_a_key =
            keys.any(|key| !matches!(key, Function(_) | Home | End | PageUp | PageDown));
        assert!(has_a_key || TOOLS.contains(command), "{command:?}");
    }
}
