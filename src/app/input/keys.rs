//! What the host tells the app about the keyboard. The mouse comes as commands instead.

use crate::world::Key;

/// A key on the keyboard, whether or not rules can hear it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
    /// One of those that rules can hear, which include Enter, Backspace, Shift and Ctrl.
    Game(Key),
    Space,
    Escape,
    Tab,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    /// The key with = and +, or the number pad's +.
    Plus,
    Minus,
    Slash,
    /// F1 and so on.
    Function(u8),
}

/// Each with its name and its label.
const NAMED: [(Keystroke, &str, &str); 11] = [
    (Keystroke::Space, "space", "Space"),
    (Keystroke::Escape, "escape", "Esc"),
    (Keystroke::Tab, "tab", "Tab"),
    (Keystroke::Delete, "delete", "Delete"),
    (Keystroke::Home, "home", "Home"),
    (Keystroke::End, "end", "End"),
    (Keystroke::PageUp, "pageup", "Page Up"),
    (Keystroke::PageDown, "pagedown", "Page Down"),
    (Keystroke::Plus, "plus", "+"),
    (Keystroke::Minus, "minus", "-"),
    (Keystroke::Slash, "slash", "/"),
];

impl Keystroke {
    /// From a key's name in a rule, or one such as `space`, `pageup` or `f1`.
    pub fn named(name: &str) -> Option<Self> {
        let listed = || NAMED.iter().find(|named| named.1 == name).map(|named| named.0);
        let function = || name.strip_prefix('f')?.parse().ok().map(Self::Function);
        Key::named(name).map(Self::Game).or_else(listed).or_else(function)
    }

    /// What [`Self::named`] knows it by.
    pub fn name(self) -> String {
        let listed = NAMED.iter().find(|named| named.0 == self);
        listed.map_or_else(|| self.label().to_lowercase(), |named| named.1.to_owned())
    }

    /// As it is printed on the keyboard.
    pub fn label(self) -> String {
        match self {
            Self::Game(key) => key.name()[..1].to_uppercase() + &key.name()[1..],
            Self::Function(number) => format!("F{number}"),
            _ => NAMED.iter().filter(|named| named.0 == self).map(|named| named.2).collect(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyInput {
    /// It comes again while the key is held, at the rate that the system is set to.
    Press(Keystroke),
    Release(Keystroke),
    /// Text, in the keyboard's own layout and never a control character. It repeats too, and
    /// comes as well as the press of the key that made it.
    Typed(char),
    /// No release will come for the keys that are down.
    FocusLost,
}
