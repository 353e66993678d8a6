//! Which keys are down.

use super::Keystroke;
use crate::app::Restyle;
use crate::world::Key;

/// A key that went down or is repeating, with the modifiers that were held.
#[derive(Clone, Copy)]
pub struct KeyPress {
    pub key: Keystroke,
    pub is_repeat: bool,
    pub ctrl: bool,
    pub shift: bool,
}

impl KeyPress {
    /// What it asks for, if it is Ctrl with + or -.
    pub fn zoom(self) -> Option<Restyle> {
        match self.key {
            Keystroke::Plus if self.ctrl => Some(Restyle::LargerText),
            Keystroke::Minus if self.ctrl => Some(Restyle::SmallerText),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Keyboard {
    pub down: Vec<Keystroke>,
    /// The keys that went to the game, each with the key that the rules heard it as.
    pub heard: Vec<(Keystroke, Key)>,
    /// The latest key was a zoom, so the + or - that it types is not meant as text.
    pub is_zooming: bool,
}

impl Keyboard {
    /// The press of a key that is already down is a repeat.
    pub fn press(&mut self, key: Keystroke) -> KeyPress {
        let is_repeat = self.down.contains(&key);
        if !is_repeat {
            self.down.push(key);
        }
        let is_down = |name| self.down.iter().any(|down| down.name() == name);
        let press = KeyPress { key, is_repeat, ctrl: is_down("ctrl"), shift: is_down("shift") };
        self.is_zooming = press.zoom().is_some();
        press
    }

    /// Returns the key that the rules know it as, if any.
    pub fn release(&mut self, released: Keystroke) -> Option<Key> {
        self.is_zooming = false;
        self.down.retain(|key| *key != released);
        match (self.heard.extract_if(.., |(key, _)| *key == released).last(), released) {
            (Some((_, key)), _) | (None, Keystroke::Game(key)) => Some(key),
            _ => None,
        }
    }
}
