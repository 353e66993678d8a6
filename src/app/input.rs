//! What the host tells the app about the keyboard.

use crate::world::Key;

/// A key on the keyboard, whether or not rules can hear it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
    /// One of those that rules can hear.
    Game(Key),
    Space,
    /// F1 and so on.
    Function(u8),
}

impl Keystroke {
    /// From a key's name in a rule, or `space`, or `f1` and so on.
    pub fn named(name: &str) -> Option<Self> {
        match Key::named(name) {
            Some(key) => Some(Self::Game(key)),
            None if name == "space" => Some(Self::Space),
            None => name.strip_prefix('f')?.parse().ok().map(Self::Function),
        }
    }

    /// As it is printed on the keyboard.
    pub fn label(self) -> String {
        match self {
            Self::Game(key) => key.name()[..1].to_uppercase() + &key.name()[1..],
            Self::Space => "Space".to_owned(),
            Self::Function(number) => format!("F{number}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// May come again and again while the key is held.
    Press(Keystroke),
    Release(Keystroke),
    /// No release will come for the keys that are down.
    FocusLost,
}
