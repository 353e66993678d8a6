//! The actions whose keys a person can choose: steering, and the main commands.

use super::Keystroke;

pub struct KeyAction {
    /// As it is stored.
    pub name: &'static str,
    pub label: &'static str,
    /// For steering, this is also the key that rules and recordings hear.
    pub usual: &'static str,
    /// Counted from 0. A command has none.
    pub player: Option<usize>,
}

const fn action(
    name: &'static str,
    label: &'static str,
    usual: &'static str,
    player: Option<usize>,
) -> KeyAction {
    KeyAction { name, label, usual, player }
}

pub const ACTIONS: [KeyAction; 17] = [
    action("player1_up", "Up", "up", Some(0)),
    action("player1_left", "Left", "left", Some(0)),
    action("player1_down", "Down", "down", Some(0)),
    action("player1_right", "Right", "right", Some(0)),
    action("player2_up", "Up", "w", Some(1)),
    action("player2_left", "Left", "a", Some(1)),
    action("player2_down", "Down", "s", Some(1)),
    action("player2_right", "Right", "d", Some(1)),
    action("player3_up", "Up", "i", Some(2)),
    action("player3_left", "Left", "j", Some(2)),
    action("player3_down", "Down", "k", Some(2)),
    action("player3_right", "Right", "l", Some(2)),
    action("pause", "Pause, or go on", "space", None),
    action("new_game", "New game", "n", None),
    action("mute", "Sound on or off", "m", None),
    action("panel", "Lesson panel", "tab", None),
    action("slow_motion", "Slow motion", "f8", None),
];

/// One for each of [`ACTIONS`], and no two alike.
pub type ChosenKeys = [Keystroke; ACTIONS.len()];

pub fn usual_keys() -> ChosenKeys {
    ACTIONS.map(|action| Keystroke::named(action.usual).expect("the usual keys all exist"))
}
