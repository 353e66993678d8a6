//! How the window should look, which is a person's choice and no part of any game.

use super::snake_look::SnakeLook;

/// What the size of text can be multiplied by.
pub const SCALES: [f64; 9] = [0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0, 2.5];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    /// Dark on light, and large enough for the back of a room.
    pub is_projector: bool,
    /// Multiplies the size of text that suits the window, and all that is in proportion to it.
    pub text_scale: f32,
    pub is_light: bool,
    pub reduced_motion: bool,
    pub snake_look: SnakeLook,
    pub device: Device,
}

/// What a host knows of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Device {
    /// How many of its pixels look as large as one on a plain monitor.
    pub pixel_ratio: f32,
    /// It is being used by touch, so keys are not worth a mention.
    pub is_touched: bool,
}

impl Default for Device {
    fn default() -> Self {
        Self { pixel_ratio: 1.0, is_touched: false }
    }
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
        Self {
            is_projector: false,
            is_light: false,
            text_scale: 1.0,
            reduced_motion: false,
            snake_look: SnakeLook::default(),
            device: Device::default(),
        }
    }
}

pub fn nearest_scale(wanted: f64) -> f64 {
    let distance = |scale: &f64| (scale - wanted.clamp(0.0, 10.0)).abs();
    SCALES.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(1.0)
}
