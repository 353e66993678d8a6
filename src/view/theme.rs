//! The two palettes, and the arithmetic that keeps any colour visible on them.

use super::canvas::{blend, pack};
use crate::world::Colour;

pub const BLACK: Colour = Colour::hex(0x000000);
pub const WHITE: Colour = Colour::hex(0xffffff);

/// Every colour meant for text has a contrast of at least 4.5 on every surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub background: Colour,
    pub panel: Colour,
    /// A button or a chosen row, on a panel.
    pub raised: Colour,
    pub border: Colour,
    /// Translucent: laid over what is behind a dialog.
    pub veil: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub accent: Colour,
    /// Text on a fill of `accent`, `error`, `warning` or `good`.
    pub on_accent: Colour,
    pub error: Colour,
    pub warning: Colour,
    pub good: Colour,
    pub floor: Colour,
    /// The floor's other squares.
    pub chequer: Colour,
    pub wall: Colour,
}

impl Theme {
    pub const DARK: Self = Self {
        background: Colour::hex(0x0d1117),
        panel: Colour::hex(0x181f2a),
        raised: Colour::hex(0x273142),
        border: Colour::hex(0x3d4a60),
        veil: Colour { alpha: 185, ..Colour::hex(0x0d1117) },
        text: Colour::hex(0xf0f4fa),
        muted: Colour::hex(0xa3b0c2),
        accent: Colour::hex(0x62b8ff),
        on_accent: Colour::hex(0x0d1117),
        error: Colour::hex(0xff8484),
        warning: Colour::hex(0xffc857),
        good: Colour::hex(0x62dd8b),
        floor: Colour::hex(0x161d28),
        chequer: Colour::hex(0x1b2330),
        wall: Colour::hex(0x5d6f8f),
    };

    pub const LIGHT: Self = Self {
        background: Colour::hex(0xeceff3),
        panel: Colour::hex(0xffffff),
        raised: Colour::hex(0xdde3ec),
        border: Colour::hex(0xa3aebf),
        veil: Colour { alpha: 195, ..Colour::hex(0xeceff3) },
        text: Colour::hex(0x121821),
        muted: Colour::hex(0x4b586b),
        accent: Colour::hex(0x0a58b8),
        on_accent: Colour::hex(0xffffff),
        error: Colour::hex(0xb3202a),
        warning: Colour::hex(0x835200),
        good: Colour::hex(0x136c35),
        floor: Colour::hex(0xfcfbf5),
        chequer: Colour::hex(0xf2f1e7),
        wall: Colour::hex(0x66768f),
    };

    /// A rule's colour made fit for text, such as a player's name.
    pub fn legible(&self, colour: Colour) -> Colour {
        stand_out(Colour { alpha: 255, ..colour }, self.raised, 4.5)
    }
}

/// From `from` at 0 to `to` at 1, keeping the alpha of `from`.
pub fn mix(from: Colour, to: Colour, amount: f32) -> Colour {
    let mixed = blend(pack(from), pack(to), (amount * 255.0) as u8);
    Colour { alpha: from.alpha, ..Colour::hex(mixed) }
}

/// The WCAG contrast ratio, from 1 to 21.
pub fn contrast(one: Colour, other: Colour) -> f32 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    one.max(other) / one.min(other)
}

/// Black or white, whichever shows better on `ground`.
pub fn ink_on(ground: Colour) -> Colour {
    if luminance(ground) > 0.179 { BLACK } else { WHITE }
}

/// `colour`, made just enough lighter or darker to have this contrast with `ground`.
pub fn stand_out(colour: Colour, ground: Colour, least: f32) -> Colour {
    let ink = ink_on(ground);
    let mut steps = (0..32).map(|step| mix(colour, ink, step as f32 / 32.0));
    steps.find(|&tried| contrast(tried, ground) >= least).unwrap_or(mix(colour, ink, 1.0))
}

fn luminance(colour: Colour) -> f32 {
    static LINEAR: std::sync::LazyLock<[f32; 256]> = std::sync::LazyLock::new(|| {
        std::array::from_fn(|level| match level as f32 / 255.0 {
            dim if dim <= 0.04045 => dim / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        })
    });
    let linear = |level: u8| LINEAR[usize::from(level)];
    0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_text_colour_can_be_read_on_every_surface() {
        for theme in [Theme::DARK, Theme::LIGHT] {
            let signals = [theme.accent, theme.error, theme.warning, theme.good];
            let players = [BLACK, WHITE, Colour::hex(0xffff00)].map(|colour| theme.legible(colour));
            for ink in [theme.text, theme.muted].into_iter().chain(signals).chain(players) {
                for ground in [theme.background, theme.panel, theme.raised, theme.floor] {
                    assert!(contrast(ink, ground) >= 4.5, "{ink} on {ground}");
                }
            }
            assert!(signals.iter().all(|&ground| contrast(theme.on_accent, ground) >= 4.5));
        }
    }
}
