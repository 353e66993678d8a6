//! How the window should look, which is a person's choice and no part of any game.

use super::{App, Keystroke};

/// What the size of text can be multiplied by.
const SCALES: [f64; 9] = [0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0, 2.5];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    /// Dark on light, and large enough for the back of a room.
    pub is_projector: bool,
    /// Multiplies the size of text that suits the window, and all that is in proportion to it.
    pub text_scale: f32,
    pub is_light: bool,
    pub reduced_motion: bool,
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
        Self { is_projector: false, is_light: false, text_scale: 1.0, reduced_motion: false }
    }
}

pub(super) fn nearest_scale(wanted: f64) -> f64 {
    let distance = |scale: &f64| (scale - wanted.clamp(0.0, 10.0)).abs();
    SCALES.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(1.0)
}

impl App {
    pub fn appearance(&self) -> Appearance {
        let is_projector = self.projector_scale.is_some();
        Appearance {
            is_projector,
            is_light: is_projector || self.preferences.is_light,
            text_scale: self.projector_scale.unwrap_or(self.preferences.text_scale) as f32,
            reduced_motion: self.preferences.reduced_motion,
        }
    }

    pub(super) fn restyle(&mut self, how: Restyle) {
        let scale = self.projector_scale.as_mut().unwrap_or(&mut self.preferences.text_scale);
        let (mut scales, now) = (SCALES.into_iter(), *scale);
        match how {
            Restyle::Projector => self.projector_scale = self.projector_scale.xor(Some(1.0)),
            Restyle::LargerText => *scale = scales.find(|to| *to > now).unwrap_or(now),
            Restyle::SmallerText => *scale = scales.rfind(|to| *to < now).unwrap_or(now),
        }
    }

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
