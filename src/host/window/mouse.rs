//! The window's mouse, which can only be polled, as events.

use minifb::{MouseMode, Window};

use crate::view::{Mouse, MouseButton};

const BUTTONS: [(minifb::MouseButton, MouseButton); 2] = [
    (minifb::MouseButton::Left, MouseButton::Left),
    (minifb::MouseButton::Right, MouseButton::Right),
];

/// What minifb reports for one notch of the wheel.
const NOTCH: f32 = if cfg!(windows) { 12.0 } else { 1.0 };

#[derive(Default)]
pub struct MouseReader {
    position: Option<(i32, i32)>,
    is_down: [bool; 2],
    /// A touchpad scrolls by less than a notch at a time.
    notches: f32,
    pub events: Vec<Mouse>,
}

impl MouseReader {
    /// Due after every update of the window, presenting included, as each forgets the wheel.
    pub fn read(&mut self, window: &Window) {
        if let Some((x, y)) = window.get_mouse_pos(MouseMode::Pass) {
            let position = (x.floor() as i32, y.floor() as i32);
            if self.position.replace(position) != Some(position) {
                self.events.push(Mouse::Move(position.0, position.1));
            }
        }
        for ((theirs, ours), was_down) in BUTTONS.into_iter().zip(&mut self.is_down) {
            let is_down = window.get_mouse_down(theirs);
            if std::mem::replace(was_down, is_down) != is_down {
                self.events.push(if is_down { Mouse::Press(ours) } else { Mouse::Release(ours) });
            }
        }
        self.notches -= window.get_scroll_wheel().map_or(0.0, |(_, up)| up / NOTCH);
        if self.notches.abs() >= 1.0 {
            self.events.push(Mouse::Wheel(self.notches as i32));
            self.notches = self.notches.fract();
        }
    }
}
