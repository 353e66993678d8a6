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
    Set(Dial, usize),
    /// Ticks a rule, or unticks it.
    Tick(String),
    /// Shows the lessons.
    Learn,
    /// Reopens the copy of the lesson with this index, or makes the first.
    Lesson(usize),
    NewCopy(usize),
}

/// What Enter would act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Card,
    /// The chosen card's button.
    Options,
    Action(MenuAction),
    /// The dials, and then the mixer's rules.
    Row(usize),
}

/// The buttons at the head and the foot of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    Learn,
    Make,
    Continue,
    Preferences,
    Help,
    Quit,
    Play,
    EditRules,
    Back,
}
