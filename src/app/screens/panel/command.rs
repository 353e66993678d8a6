//! The panel's pages, and what it can be asked to do.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PanelPage {
    #[default]
    Rules,
    /// The built-in rules and bots that are not in the game.
    Add,
    Values,
    Log,
}

impl PanelPage {
    pub const ALL: [Self; 4] = [Self::Rules, Self::Add, Self::Values, Self::Log];

    pub fn title(self) -> &'static str {
        ["Rules", "Add", "Values", "Log"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PanelCommand {
    OpenOrClose,
    /// Gives the keyboard to the panel, or back to the game.
    Focus,
    Show(PanelPage),
    /// Begins typing the value of a setting, named as `RULE.NAME`.
    Type(String),
    /// Pins a value beside the score, or unpins it.
    Pin(Pin),
}

/// Names a value in a way that outlasts ticks, saves and new games.
#[derive(Clone, Debug, PartialEq)]
pub struct Pin {
    /// The identity of the game, snake, rule or thing that has it.
    pub(super) owner: String,
    pub(super) name: String,
}
