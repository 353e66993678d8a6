//! What the dialog can be asked to do.

use crate::app::Keystroke;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    Preferences,
    Help,
    /// All that a rule can do.
    Api,
    /// A button for each command, for keyboards that have no F keys and screens that have none.
    Tools,
}

/// A preference that can be changed, or a tool that can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogChoice {
    Theme,
    TextSize,
    Motion,
    Sound,
    /// The index of an action.
    Key(usize),
    ResetKeys,
    /// The index of a tool.
    Tool(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogCommand {
    /// Over whatever is showing.
    Open(Topic),
    /// To the action that awaits a key. Esc cancels.
    GiveKey(Keystroke),
    /// As Enter does.
    Change(DialogChoice),
    /// As Left (-1) and Right (1) do.
    Nudge(DialogChoice, i32),
    Close,
}
