//! A medal: a disc with a star for each step up, so that colour alone need not tell them apart.

use crate::project::Medal;
use crate::view::canvas::{Canvas, Rect};
use crate::view::theme::{BLACK, Theme, WHITE, mix};
use crate::world::Colour;

pub fn metal(medal: Medal) -> Colour {
    Colour::hex(match medal {
        Medal::Bronze => 0xcd7f45,
        Medal::Silver => 0xc3ccd8,
        Medal::Gold => 0xf7c531,
    })
}

/// In the largest square in the middle of `area`.
pub fn draw_medal(canvas: &mut Canvas, medal: Medal, area: Rect) {
    let (centre, radius) = disc(area);
    let metal = metal(medal);
    canvas.circle(centre, radius, mix(metal, BLACK, 0.4));
    canvas.circle(centre, radius - (radius * 0.1).max(1.0), mix(metal, WHITE, 0.3));
    canvas.circle(centre, radius * 0.74, metal);
    draw_stars(canvas, medal, area, mix(metal, BLACK, 0.55));
}

/// The place of one that has yet to be won.
pub fn draw_unwon_medal(canvas: &mut Canvas, medal: Medal, area: Rect, theme: &Theme) {
    let (centre, radius) = disc(area);
    let rim = mix(metal(medal), theme.border, 0.45);
    canvas.circle(centre, radius, rim);
    canvas.circle(centre, radius - (radius * 0.13).max(1.0), theme.panel);
    draw_stars(canvas, medal, area, theme.border);
}

fn disc(area: Rect) -> ((f32, f32), f32) {
    (area.centre(), area.width.min(area.height).max(0) as f32 / 2.0)
}

fn draw_stars(canvas: &mut Canvas, medal: Medal, area: Rect, ink: Colour) {
    let ((x, y), radius) = disc(area);
    // In radii: how far each star reaches, and where they are.
    let (reach, places): (f32, &[(f32, f32)]) = match medal {
        Medal::Bronze => (0.58, &[(0.0, 0.0)]),
        Medal::Silver => (0.42, &[(-0.33, 0.0), (0.33, 0.0)]),
        Medal::Gold => (0.38, &[(0.0, -0.34), (-0.32, 0.22), (0.32, 0.22)]),
    };
    let reach = reach * radius;
    for (dx, dy) in places {
        let middle = (x + dx * radius, y + dy * radius);
        // Two slim diamonds, crossed.
        let depth = |at: (f32, f32)| {
            let (across, down) = ((at.0 - middle.0).abs(), (at.1 - middle.1).abs());
            (reach - across.max(down) - 1.9 * across.min(down)) * 0.47
        };
        canvas.shade(Rect::around(middle, middle, reach), ink, depth);
    }
}
