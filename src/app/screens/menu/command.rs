//! What the menu can be asked to do, and what its keys can act on.

use super::Dial;

#[derive(Clone, Debug, PartialEq)]
pub enum MenuCommand {
    /// From the options or the lessons to the cards, and from the cards to the game.
    Back,
    /// A card's index, and what has the keys.
    Focus(usize, Focus),
    Play(usize),
    Options(usize),
    /// Opens the level editor on a card's map.
    EditMap(usize),
    Show(Tab),
    /// Moves a dial to the stop with this index.
    Set(Dial, usize),
    /// Puts all of the chosen game's options back.
    Reset,
    /// Switches a rule on, or off again.
    Switch(String),
    /// Shows the lessons.
    Learn,
    /// Reopens the copy of the lesson with this index, or makes the first.
    Lesson(usize),
    NewCopy(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Games,
    Mixes,
    Yours,
}

impl Tab {
    pub const ALL: [Self; 3] = [Self::Games, Self::Mixes, Self::Yours];

    pub fn label(self) -> &'static str {
        ["Games", "Mixes", "Your games and maps"][self as usize]
    }

    pub fn brief_label(self) -> &'static str {
        if self == Self::Yours { "Yours" } else { self.label() }
    }
}

/// What Enter would act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Card,
    /// The chosen card's button.
    Button,
    /// The tab that the chosen card is under.
    Tab,
    Action(MenuAction),
    /// The dials, and then the rules' switches.
    Row(usize),
}

/// The buttons at the head and the foot of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    Learn,
    Make,
    Shuffle,
    Continue,
    Preferences,
    Help,
    Quit,
    Play,
    EditRules,
    BestRuns,
    Reset,
    Back,
}
