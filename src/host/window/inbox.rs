//! Keys and the mouse, in the order in which they happened, on their way from the system to the app.

use crate::app::{KeyInput, Keystroke, SteeringPlaces};
use crate::view::Mouse;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Key(KeyInput),
    Mouse(Mouse),
    Layout(SteeringPlaces),
    #[cfg(target_os = "macos")]
    Quit,
}

#[derive(Default)]
pub struct Inbox {
    inputs: Vec<Input>,
    /// Each by the system's number. It keeps its name, though Shift or the layout may change.
    held: Vec<(u32, Keystroke)>,
    /// A touchpad scrolls by less than a notch at a time.
    notches: f32,
    layout: SteeringPlaces,
}

impl Inbox {
    pub fn take(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.inputs)
    }

    /// `number` tells one key from another. A key that is down already is repeating.
    pub fn press(&mut self, number: u32, key: Option<Keystroke>) {
        let held = self.held.iter().find(|held| held.0 == number).map(|held| held.1);
        let Some(key) = held.or(key) else { return };
        if held.is_none() {
            self.held.push((number, key));
        }
        self.inputs.push(Input::Key(KeyInput::Press(key)));
    }

    /// Of two keys with one name, such as the Shifts, only the last to come up is heard.
    pub fn release(&mut self, number: u32) {
        let released = self.held.extract_if(.., |held| held.0 == number).last();
        if let Some((_, key)) = released
            && !self.held.iter().any(|held| held.1 == key)
        {
            self.inputs.push(Input::Key(KeyInput::Release(key)));
        }
    }

    /// As [`Self::release`], but a press that has only just come is never heard.
    #[cfg(any(windows, test))]
    pub fn take_back(&mut self, number: u32) {
        let held = self.held.iter().find(|held| held.0 == number);
        let press = held.map(|held| Input::Key(KeyInput::Press(held.1)));
        self.inputs.pop_if(|last| Some(*last) == press);
        // The app may have heard an earlier press, of which that was a repeat.
        self.release(number);
    }

    /// For a system that tells how the modifiers stand, and not which of them has changed.
    #[cfg(any(target_os = "macos", test))]
    pub fn set_held(&mut self, number: u32, key: Option<Keystroke>, is_down: bool) {
        if !is_down {
            self.release(number);
        } else if !self.held.iter().any(|held| held.0 == number) {
            self.press(number, key);
        }
    }

    pub fn type_text(&mut self, text: &str) {
        // macOS types these private characters for the arrows, the F keys and their like.
        let is_text =
            |letter: &char| !letter.is_control() && !matches!(letter, '\u{f700}'..='\u{f8ff}');
        let letters = text.chars().filter(is_text);
        self.inputs.extend(letters.map(|letter| Input::Key(KeyInput::Typed(letter))));
    }

    pub fn note_layout(&mut self, layout: SteeringPlaces) {
        if std::mem::replace(&mut self.layout, layout) != layout {
            self.inputs.push(Input::Layout(layout));
        }
    }

    pub fn lose_focus(&mut self) {
        self.held.clear();
        self.inputs.push(Input::Key(KeyInput::FocusLost));
    }

    /// Of several moves in a row only the last is kept, as each may cost a slider a reload.
    pub fn move_to(&mut self, x: i32, y: i32) {
        self.inputs.pop_if(|last| matches!(last, Input::Mouse(Mouse::Move(..))));
        self.inputs.push(Input::Mouse(Mouse::Move(x, y)));
    }

    /// A finger or a pen comes down with no move before it, so a button brings its own place.
    pub fn button(&mut self, change: Mouse, x: i32, y: i32) {
        self.move_to(x, y);
        self.inputs.push(Input::Mouse(change));
    }

    pub fn scroll(&mut self, notches_down: f32) {
        self.notches += notches_down;
        if self.notches.abs() >= 1.0 {
            self.inputs.push(Input::Mouse(Mouse::Wheel(self.notches as i32)));
            self.notches = self.notches.fract();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::MouseButton::Left;

    fn key(name: &str) -> Option<Keystroke> {
        Keystroke::named(name)
    }

    /// Such as `+a -a`, with what was typed in quotes.
    fn keys(inbox: &mut Inbox) -> String {
        let words = inbox.take().into_iter().map(|input| match input {
            Input::Key(KeyInput::Press(key)) => format!("+{}", key.name()),
            Input::Key(KeyInput::Release(key)) => format!("-{}", key.name()),
            Input::Key(KeyInput::Typed(letter)) => format!("'{letter}'"),
            other => format!("{other:?}"),
        });
        words.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_key_repeats_and_comes_up_under_the_name_that_it_went_down_with() {
        let mut inbox = Inbox::default();
        inbox.press(16, key("slash"));
        inbox.press(16, key("7"));
        inbox.release(16);
        inbox.press(16, key("7"));
        assert_eq!(keys(&mut inbox), "+slash +slash -slash +7");
    }

    #[test]
    fn shift_is_down_while_either_shift_is() {
        let mut inbox = Inbox::default();
        inbox.press(50, key("shift"));
        inbox.press(62, key("shift"));
        inbox.release(50);
        assert_eq!(keys(&mut inbox), "+shift +shift");
        inbox.release(62);
        assert_eq!(keys(&mut inbox), "-shift");
    }

    #[test]
    fn a_modifier_that_is_told_of_again_stays_down() {
        let mut inbox = Inbox::default();
        for (is_shift, is_command) in [(true, false), (true, true), (false, true), (false, false)] {
            inbox.set_held(1, key("shift"), is_shift);
            inbox.set_held(2, key("ctrl"), is_command);
        }
        assert_eq!(keys(&mut inbox), "+shift +ctrl -shift -ctrl");
    }

    #[test]
    fn the_ctrl_that_comes_with_altgr_is_never_down() {
        let mut inbox = Inbox::default();
        inbox.press(29, key("ctrl"));
        inbox.take_back(29);
        inbox.press(13, key("plus"));
        assert_eq!(keys(&mut inbox), "-ctrl +plus");
    }

    #[test]
    fn arrows_and_f_keys_type_nothing() {
        let mut inbox = Inbox::default();
        inbox.type_text("\u{f700}é\u{f704}\r\u{7f}ж");
        assert_eq!(keys(&mut inbox), "'é' 'ж'");
    }

    #[test]
    fn each_click_keeps_its_place_however_many_come_at_once() {
        let mut inbox = Inbox::default();
        inbox.move_to(1, 1);
        inbox.button(Mouse::Press(Left), 2, 2);
        inbox.button(Mouse::Release(Left), 3, 3);
        inbox.move_to(4, 4);
        inbox.move_to(5, 5);
        let (press, release, to) = (Mouse::Press(Left), Mouse::Release(Left), Mouse::Move);
        assert_eq!(inbox.take(), [to(2, 2), press, to(3, 3), release, to(5, 5)].map(Input::Mouse));
    }

    #[test]
    fn small_scrolls_add_up_to_a_notch() {
        let mut inbox = Inbox::default();
        (0..5).for_each(|_| inbox.scroll(0.25));
        assert_eq!(inbox.take(), [Input::Mouse(Mouse::Wheel(1))]);
    }
}
