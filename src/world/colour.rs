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
    pub const CLEAR: Self = Self { red: 0, green: 0, blue: 0, alpha: 0 };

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

    /// Each counts by its opacity, so that what is clear leaves no dark fringe.
    pub fn average(colours: impl Iterator<Item = Self>) -> Self {
        let (mut sums, mut opacity, mut count) = ([0_u32; 3], 0, 0);
        for Self { red, green, blue, alpha } in colours {
            let alpha = u32::from(alpha);
            sums[0] += u32::from(red) * alpha;
            sums[1] += u32::from(green) * alpha;
            sums[2] += u32::from(blue) * alpha;
            opacity += alpha;
            count += 1;
        }
        let [red, green, blue] = sums.map(|sum| (sum / opacity.max(1)) as u8);
        Self { red, green, blue, alpha: (opacity / count.max(1)) as u8 }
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
