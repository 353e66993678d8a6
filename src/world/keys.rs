//! The keys that rules can hear, and the three sets of them that steer.

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Direction};

/// The steering sets come first, each in the order of [`Direction::ALL`].
#[rustfmt::skip]
const NAMES: [&str; 44] = [
    "up", "right", "down", "left",
    "w", "d", "s", "a",
    "i", "l", "k", "j",
    "b", "c", "e", "f", "g", "h", "m", "n", "o", "p", "q", "r", "t", "u", "v", "x", "y", "z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "shift", "ctrl", "enter", "backspace",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Key(u8);

impl Key {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len() as u8).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|key| key.name() == name)
    }

    pub fn name(self) -> &'static str {
        NAMES[self.0 as usize]
    }

    /// The set that this key is in, and where it steers.
    pub fn steers(self) -> Option<(KeySet, Direction)> {
        Some((*KeySet::ALL.get(self.0 as usize / 4)?, Direction::ALL[self.0 as usize % 4]))
    }

    pub fn is_in(self, set: KeySet) -> bool {
        self.steers().is_some_and(|(own, _)| own == set)
    }

    /// Takes back a move in a game that ticks on keys.
    pub fn undo() -> Option<Self> {
        Self::named("backspace")
    }

    /// Shift and Ctrl, which begin the shortcuts that lead to another window.
    pub fn is_modifier(self) -> bool {
        matches!(self.name(), "shift" | "ctrl")
    }

    /// This key's bit in a set of keys.
    pub fn bit(self) -> u64 {
        1 << self.0
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.name().to_owned()
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name).ok_or_else(|| format!("there is no key called {name:?}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeySet {
    Arrows,
    Wasd,
    Ijkl,
}

impl KeySet {
    pub const ALL: [Self; 3] = [Self::Arrows, Self::Wasd, Self::Ijkl];

    pub fn name(self) -> &'static str {
        ["arrows", "wasd", "ijkl"][self as usize]
    }

    pub fn key(self, direction: Direction) -> Key {
        Key(self as u8 * 4 + direction as u8)
    }
}

/// What a player does between two ticks. A bot in the arena has a seat instead of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyEvent {
    Press(Key),
    Release(Key),
    Click(Cell),
    Steer {
        seat: u8,
        direction: Direction,
    },
    Forfeit {
        seat: u8,
    },
    /// The autopilot leaves the snakes of these keys to a person. A press alone does not do that.
    TakeOver(KeySet),
    HandBack(KeySet),
}

impl KeyEvent {
    /// Whether it earns a tick in a game that ticks on keys.
    pub fn is_a_turn(self) -> bool {
        match self {
            Self::Press(key) => !key.is_modifier(),
            Self::Click(_) => true,
            _ => false,
        }
    }
}
