//! Colours, as rules write them.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
    pub alpha: u8,
}

impl Colour {
    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self { red: (rgb >> 16) as u8, green: (rgb >> 8) as u8, blue: rgb as u8, alpha: 255 }
    }

    /// Reads a CSS name, `#rgb`, `#rrggbb`, or either with alpha.
    pub fn parse(text: &str) -> Option<Self> {
        let is_name = || {
            text.eq_ignore_ascii_case("transparent")
                || Self::names().any(|name| name.eq_ignore_ascii_case(text))
        };
        if !text.starts_with('#') && !is_name() {
            return None;
        }
        let [red, green, blue, alpha] = csscolorparser::parse(text).ok()?.to_rgba8();
        Some(Self { red, green, blue, alpha })
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        csscolorparser::NAMED_COLORS.keys().map(|name| name.as_str())
    }

    /// The same colour with this much of full opacity, from 0 to 1.
    pub fn with_opacity(self, opacity: f64) -> Self {
        Self { alpha: (opacity * 255.0).round() as u8, ..self }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{:02x}{:02x}{:02x}", self.red, self.green, self.blue)?;
        if self.alpha < 255 { write!(out, "{:02x}", self.alpha) } else { Ok(()) }
    }
}
