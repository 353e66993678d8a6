//! The window's keys, as the app knows them.

use std::sync::mpsc::Sender;

use minifb::{InputCallback, Key};

use crate::app::{KeyInput, Keystroke};

/// Hears every key in order. Asking the window which keys are down would miss quick taps.
pub struct KeyListener(pub Sender<KeyInput>);

impl InputCallback for KeyListener {
    fn add_char(&mut self, code: u32) {
        if let Some(letter) = char::from_u32(code).filter(|letter| !letter.is_control()) {
            self.0.send(KeyInput::Typed(letter)).ok();
        }
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        if let Some(key) = keystroke(key) {
            // Nobody listens once the window is closing.
            self.0.send(if is_down { KeyInput::Press(key) } else { KeyInput::Release(key) }).ok();
        }
    }
}

fn keystroke(key: Key) -> Option<Keystroke> {
    match key {
        Key::LeftShift | Key::RightShift => Keystroke::named("shift"),
        Key::LeftCtrl | Key::RightCtrl => Keystroke::named("ctrl"),
        Key::Equal => Some(Keystroke::Plus),
        // The rest have our names, but for `Key1`, `NumPad1` and the like.
        _ => {
            let name = format!("{key:?}").to_lowercase();
            Keystroke::named(name.trim_start_matches("key").trim_start_matches("numpad"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_key_has_its_name() {
        let keys = [
            (Key::Left, "Left"),
            (Key::F, "F"),
            (Key::F2, "F2"),
            (Key::Key7, "7"),
            (Key::NumPad7, "7"),
            (Key::NumPadEnter, "Enter"),
            (Key::RightShift, "Shift"),
            (Key::Backspace, "Backspace"),
            (Key::Space, "Space"),
            (Key::Escape, "Esc"),
            (Key::Tab, "Tab"),
            (Key::Delete, "Delete"),
            (Key::Home, "Home"),
            (Key::End, "End"),
            (Key::PageUp, "Page Up"),
            (Key::PageDown, "Page Down"),
            (Key::F12, "F12"),
        ];
        for (key, label) in keys {
            assert_eq!(keystroke(key).map(Keystroke::label).as_deref(), Some(label));
        }
        assert_eq!(keystroke(Key::CapsLock), None);
    }
}
