//! How the window should look, which is a person's choice and no part of any game.

use super::{App, Keystroke};

/// What the size of text can be multiplied by.
const SCALES: [f32; 9] = [0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0, 2.5];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    /// Dark on light, and large enough for the back of a room.
    pub is_projector: bool,
    /// Multiplies the size of text that suits the window, and all that is in proportion to it.
    pub text_scale: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restyle {
    /// Into projector mode, or out of it.
    Projector,
    LargerText,
    SmallerText,
}

impl Default for Appearance {
    fn default() -> Self {
        Self { is_projector: false, text_scale: 1.0 }
    }
}

impl Appearance {
    pub(super) fn restyle(&mut self, how: Restyle) {
        let (mut scales, now) = (SCALES.into_iter(), self.text_scale);
        match how {
            Restyle::Projector => {
                *self = Self { is_projector: !self.is_projector, text_scale: 1.0 }
            }
            Restyle::LargerText => self.text_scale = scales.find(|to| *to > now).unwrap_or(now),
            Restyle::SmallerText => self.text_scale = scales.rfind(|to| *to < now).unwrap_or(now),
        }
    }
}

impl App {
    /// What `pressed` asks for, if it is + or - and Ctrl is down.
    pub(super) fn zoom_shortcut(&self, pressed: Keystroke) -> Option<Restyle> {
        let how = match pressed {
            Keystroke::Plus => Restyle::LargerText,
            Keystroke::Minus => Restyle::SmallerText,
            _ => return None,
        };
        self.keys_down.contains(&Keystroke::named("ctrl")?).then_some(how)
    }
}
