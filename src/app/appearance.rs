//! How the window should look, which is a person's choice and no part of any game.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    pub is_light: bool,
    /// Multiplies the size of text that suits the window, and all that is in proportion to it.
    pub text_scale: f32,
}

impl Default for Appearance {
    fn default() -> Self {
        Self { is_light: false, text_scale: 1.0 }
    }
}
