//! The rules choose colours without knowing the theme; these keep them visible on its floor.

use crate::view::canvas::scale;
use crate::view::theme::{BLACK, Theme, WHITE, ink_on, mix, stand_out};
use crate::world::Colour;

/// How much darker than a shape its rim is. On a light floor it is the rim that shows white.
pub const RIM: f32 = 0.45;

pub fn darker(colour: Colour, amount: f32) -> Colour {
    mix(colour, BLACK, amount)
}

pub fn lighter(colour: Colour, amount: f32) -> Colour {
    mix(colour, WHITE, amount)
}

pub fn faded(colour: Colour, opacity: f32) -> Colour {
    Colour { alpha: scale(colour.alpha, (opacity * 255.0) as u8), ..colour }
}

/// For a shape with a dark rim.
pub fn rimmed(colour: Colour, theme: &Theme) -> Colour {
    if is_dark(theme) { plain(colour, theme) } else { colour }
}

/// For a shape with no rim.
pub fn plain(colour: Colour, theme: &Theme) -> Colour {
    stand_out(colour, theme.chequer, if is_dark(theme) { 2.6 } else { 2.0 })
}

/// For a tile, which is part of the floor and may be quiet.
pub fn tile(colour: Colour, theme: &Theme) -> Colour {
    stand_out(colour, theme.chequer, 1.4)
}

/// For a fill. A dark one is meant as darkness, so is never made lighter.
pub fn fill(colour: Colour, theme: &Theme) -> Colour {
    if is_dark(theme) { colour } else { stand_out(colour, theme.chequer, 1.2) }
}

fn is_dark(theme: &Theme) -> bool {
    ink_on(theme.floor) == WHITE
}
