//! A shape drawn once for a cell size, and then stamped in any colour.

use tiny_skia::{
    BlendMode, FillRule, LineCap, LineJoin, Paint, Pixmap, PremultipliedColorU8, Stroke, Transform,
};

use super::artwork::{Ink, layers, path};
use super::palette::{RIM, darker};
use crate::view::canvas::{Canvas, Rect, blend, pack, scale};
use crate::view::theme::{BLACK, WHITE, mix};
use crate::world::{Bitmap, Colour, Shape};

const BROWN: Colour = Colour::hex(0x86602c);
const BLEMISHES: &str = "O 36 64 9 8 O 65 50 7 8 O 57 76 6 5 O 42 41 4 4";

/// How far something to eat has gone off. It is read from how far a rule has faded its colour.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Wilt(u8);

impl Wilt {
    /// Each needs a stencil of its own.
    const STEPS: u8 = 8;

    pub fn of(colour: Colour) -> Self {
        Self(((255 - colour.alpha) / 26).min(Self::STEPS))
    }

    fn share(self) -> f32 {
        f32::from(self.0) / f32::from(Self::STEPS)
    }

    /// Browner, and less faint than the rule asked, as the shape now tells the same story.
    pub fn stain(self, colour: Colour) -> Colour {
        match self.0 {
            0 => colour,
            _ => Colour {
                alpha: colour.alpha.saturating_mul(4),
                ..mix(colour, BROWN, self.share().sqrt() * 0.9)
            },
        }
    }
}

/// Each pixel lies between how it looks in a black thing and in a white one, channel by channel.
/// So things whose colours change in every tick need no new stencils.
#[derive(Default)]
pub struct Stencil {
    texels: Vec<Texel>,
}

struct Texel {
    /// The pixel, for a black thing.
    base: u32,
    /// How much of the thing's colour is added to it.
    tint: u8,
    alpha: u8,
}

impl Texel {
    fn between(dark: Colour, light: Colour) -> Self {
        // Capped, so that adding the tint can never carry into the next channel.
        let room = 255 - dark.red.max(dark.green).max(dark.blue);
        let tint = light.green.saturating_sub(dark.green).min(room);
        Self { base: pack(dark), tint, alpha: dark.alpha }
    }
}

impl Stencil {
    pub fn of_outline(shape: Shape, wilt: Wilt, side: i32) -> Self {
        let [Some(black), Some(white)] = [BLACK, WHITE].map(|ink| render(shape, wilt, side, ink))
        else {
            return Self::default();
        };
        let colour = |pixel: &PremultipliedColorU8| {
            let pixel = pixel.demultiply();
            Colour {
                red: pixel.red(),
                green: pixel.green(),
                blue: pixel.blue(),
                alpha: pixel.alpha(),
            }
        };
        let pairs = black.pixels().iter().zip(white.pixels());
        Self {
            texels: pairs
                .map(|(dark, light)| Texel::between(colour(dark), colour(light)))
                .collect(),
        }
    }

    /// As large as fits, in the middle. A few samples for each pixel keep drawn pixels crisp and
    /// photographs smooth.
    pub fn of_bitmap(bitmap: &Bitmap, side: i32) -> Self {
        let (side, longest) = (side as usize, bitmap.width.max(bitmap.height));
        let samples = (2 * longest).div_ceil(side).min(4);
        let fine = side * samples;
        // The bitmap's row or column at each sample across the square.
        let lines = |length: usize| -> Vec<Option<usize>> {
            let line = |at: usize| ((2 * at + 1) * longest).checked_sub((longest - length) * fine);
            (0..fine)
                .map(|at| line(at).map(|it| it / (2 * fine)).filter(|&it| it < length))
                .collect()
        };
        let (columns, rows) = (lines(bitmap.width), lines(bitmap.height));
        let average = |columns: &[Option<usize>], rows: &[Option<usize>], ink: Colour| {
            let places = rows.iter().flat_map(|y| columns.iter().map(move |x| x.zip(*y)));
            let pixel = |(x, y): (usize, usize)| bitmap.pixels[y * bitmap.width + x].unwrap_or(ink);
            Colour::average(places.map(|place| place.map_or(Colour::CLEAR, pixel)))
        };
        let blocks =
            rows.chunks(samples).flat_map(|rows| columns.chunks(samples).map(move |it| (it, rows)));
        let texel = |(columns, rows)| {
            Texel::between(average(columns, rows, BLACK), average(columns, rows, WHITE))
        };
        Self { texels: blocks.map(texel).collect() }
    }

    /// `area` is a square of the side that the stencil was made for.
    pub fn stamp(&self, canvas: &mut Canvas, area: Rect, colour: Colour) {
        let ink = pack(colour);
        canvas.for_rows(area, |x, y, row| {
            let start = ((y - area.y) * area.width + x - area.x) as usize;
            for (pixel, texel) in row.iter_mut().zip(self.texels.get(start..).unwrap_or_default()) {
                if texel.alpha > 0 {
                    let tinted = texel.base.wrapping_add(blend(0, ink, texel.tint));
                    *pixel = blend(*pixel, tinted, scale(texel.alpha, colour.alpha));
                }
            }
        });
    }
}

fn render(shape: Shape, wilt: Wilt, side: i32, colour: Colour) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(side as u32, side as u32)?;
    let zoom = side as f32 / 100.0;
    // It slumps towards the foot of its cell.
    let (across, down) = (1.0 - 0.25 * wilt.share(), 1.0 - 0.45 * wilt.share());
    let slump =
        Transform::from_row(across, 0.0, 0.0, down, 50.0 * (1.0 - across), 75.0 * (1.0 - down));
    let transform = slump.post_scale(zoom, zoom);
    let paint = |colour: Colour| {
        let mut paint = Paint::default();
        paint.set_color_rgba8(colour.red, colour.green, colour.blue, colour.alpha);
        paint
    };
    // Half of the rim's line is hidden by the fill.
    let rim_width = (1.8 / zoom).clamp(8.0, 14.0);
    for &(ink, outline) in layers(shape) {
        let path = path(outline)?;
        let (line, fill) = match ink {
            Ink::Body => (Some((darker(colour, RIM), rim_width)), Some(colour)),
            Ink::Part(own) => {
                let own = wilt.stain(own);
                (Some((darker(own, RIM), rim_width * 0.75)), Some(own))
            }
            Ink::Wash(own) => (None, Some(own)),
            Ink::Line(own, width) => (Some((own, width)), None),
        };
        if let Some((colour, width)) = line {
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
            pixmap.stroke_path(&path, &paint(colour), &stroke, transform, None);
        }
        if let Some(colour) = fill {
            pixmap.fill_path(&path, &paint(colour), FillRule::EvenOdd, transform, None);
        }
    }
    let mut blemish = paint(Colour { alpha: wilt.0 * 20, ..BLACK });
    blemish.blend_mode = BlendMode::SourceAtop;
    pixmap.fill_path(&path(BLEMISHES)?, &blemish, FillRule::Winding, transform, None);
    Some(pixmap)
}
