//! What a Mac's key events mean. Nothing here calls the system, so it is tested everywhere.

use super::inbox::Inbox;
use super::layout::{KeyboardLayout, Modifiers};
use crate::app::Keystroke;

/// A Mac's code for each place in the four rows.
#[rustfmt::skip]
pub const CODES: [u32; 45] = [
    0x12, 0x13, 0x14, 0x15, 0x17, 0x16, 0x1A, 0x1C, 0x19, 0x1D, 0x1B, 0x18,
    0x0C, 0x0D, 0x0E, 0x0F, 0x11, 0x10, 0x20, 0x22, 0x1F, 0x23, 0x21, 0x1E,
    0x00, 0x01, 0x02, 0x03, 0x05, 0x04, 0x26, 0x28, 0x25, 0x29, 0x27,
    0x06, 0x07, 0x08, 0x09, 0x0B, 0x2D, 0x2E, 0x2B, 0x2F, 0x2C,
];
const F_KEYS: [u32; 12] = [0x7A, 0x78, 0x63, 0x76, 0x60, 0x61, 0x62, 0x64, 0x65, 0x6D, 0x67, 0x6F];
const KEYPAD_DIGITS: [u32; 10] = [0x52, 0x53, 0x54, 0x55, 0x56, 0x57, 0x58, 0x59, 0x5B, 0x5C];
const SHIFT_KEY: u32 = 0x38;
const CTRL_KEY: u32 = 0x3B;

/// Among an event's flags.
const SHIFT: usize = 1 << 17;
const CTRL: usize = 1 << 18;
const COMMAND: usize = 1 << 20;

/// Cmd does whatever Ctrl does.
fn modifiers(flags: usize) -> Modifiers {
    Modifiers { shift: flags & SHIFT != 0, ctrl: flags & (CTRL | COMMAND) != 0 }
}

pub fn note_flags(inbox: &mut Inbox, flags: usize) {
    let Modifiers { shift, ctrl } = modifiers(flags);
    inbox.set_held(SHIFT_KEY, Keystroke::named("shift"), shift);
    inbox.set_held(CTRL_KEY, Keystroke::named("ctrl"), ctrl);
}

pub fn press(
    inbox: &mut Inbox,
    layout: &KeyboardLayout<impl Fn(u32, bool) -> Option<char>>,
    code: u32,
    flags: usize,
    text: &str,
) {
    // A modifier may have changed while another window had the keys.
    note_flags(inbox, flags);
    inbox.note_layout(layout.steering_places());
    inbox.press(code, named_key(code).or_else(|| layout.keystroke(code, modifiers(flags))));
    // Cmd with a letter comes with that letter as its text.
    if flags & COMMAND == 0 {
        inbox.type_text(text);
    }
}

/// The keys that are the same in every layout.
fn named_key(code: u32) -> Option<Keystroke> {
    if let Some(index) = F_KEYS.iter().position(|it| *it == code) {
        return Some(Keystroke::Function(index as u8 + 1));
    }
    if let Some(digit) = KEYPAD_DIGITS.iter().position(|it| *it == code) {
        return Keystroke::named(&digit.to_string());
    }
    Keystroke::named(match code {
        0x7E => "up",
        0x7D => "down",
        0x7B => "left",
        0x7C => "right",
        0x73 => "home",
        0x77 => "end",
        0x74 => "pageup",
        0x79 => "pagedown",
        0x75 => "delete",
        0x24 | 0x4C => "enter",
        0x33 => "backspace",
        0x35 => "escape",
        0x30 => "tab",
        0x31 => "space",
        0x45 => "plus",
        0x4E => "minus",
        0x4B => "slash",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::super::inbox::Input;
    use super::*;
    use crate::app::KeyInput;

    /// What the app hears for one key, in a layout that is not Latin.
    fn heard(code: u32, flags: usize, text: &str) -> Vec<Input> {
        let mut inbox = Inbox::default();
        press(
            &mut inbox,
            &KeyboardLayout { codes: CODES.into(), symbol: |_, _| None },
            code,
            flags,
            text,
        );
        inbox.take()
    }

    fn pressed(name: &str) -> Input {
        Input::Key(KeyInput::Press(Keystroke::named(name).unwrap()))
    }

    #[test]
    fn cmd_z_is_ctrl_z_and_types_nothing() {
        assert_eq!(heard(0x06, COMMAND, "z"), [pressed("ctrl"), pressed("z")]);
    }

    #[test]
    fn shift_is_held_under_a_capital() {
        let typed = Input::Key(KeyInput::Typed('Ц'));
        assert_eq!(heard(0x0D, SHIFT, "Ц"), [pressed("shift"), pressed("w"), typed]);
    }

    #[test]
    fn an_arrow_or_an_f_key_is_pressed_and_not_typed() {
        assert_eq!(heard(0x7E, 0, "\u{f700}"), [pressed("up")]);
        assert_eq!(heard(0x63, 0, "\u{f706}"), [pressed("f3")]);
    }
}
