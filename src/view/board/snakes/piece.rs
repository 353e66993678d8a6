//! The part of a snake that lies in one cell, as a map of tones that any colours can fill.
//!
//! Nothing is drawn outside the cell, so a snake slides out of one edge or portal and in at the
//! other with no special case.

use super::form::Form;
use crate::view::board::palette::{RIM, darker, lighter};
use crate::view::canvas::{Canvas, Rect, blend, pack, scale};
use crate::view::theme::{WHITE, contrast};
use crate::world::Colour;

/// Tones run from clear to the rim's colour, on to the body's, and on to the pattern's, with
/// this many steps from each to the next.
const STEPS: u8 = 10;
/// A cell shows parts of two segments. The tones of the one behind start here.
const REAR: u8 = 32;

/// The colour of each tone, with its alpha in the top byte.
pub struct Inks([u32; 2 * REAR as usize]);

impl Inks {
    pub fn new(colour: Colour) -> Self {
        let mut inks = Self([0; _]);
        inks.advance(colour);
        inks
    }

    /// Moves one cell towards the head: the segment that was in front is now behind, and the
    /// one in front has this colour.
    pub fn advance(&mut self, body: Colour) {
        self.0.copy_within(..usize::from(REAR), usize::from(REAR));
        // A see-through segment keeps a firmer rim, so the snake still reads as one.
        let rim = Colour { alpha: body.alpha.saturating_mul(2), ..darker(body, RIM) };
        let stops = [Colour { alpha: 0, ..rim }, rim, body, pattern_colour(body)];
        for tone in 1..=3 * STEPS {
            let stage = usize::from((tone - 1) / STEPS);
            let step = (tone - 1) % STEPS + 1;
            let (from, to) = (stops[stage], stops[stage + 1]);
            let amount = (u32::from(step) * 255 / u32::from(STEPS)) as u8;
            let alpha = scale(from.alpha, 255 - amount).saturating_add(scale(to.alpha, amount));
            self.0[usize::from(tone)] =
                u32::from(alpha) << 24 | blend(pack(from), pack(to), amount);
        }
    }
}

pub fn pattern_colour(body: Colour) -> Colour {
    let is_pale = contrast(body, WHITE) < 2.6;
    if is_pale { darker(body, 0.3) } else { lighter(body, 0.5) }
}

/// Pixels of one tone, side by side.
#[derive(Clone, Copy)]
struct ToneRun {
    start: u16,
    end: u16,
    tone: u8,
}

pub struct Piece {
    runs: Vec<ToneRun>,
    /// Where each row's runs start, and where the last row's end.
    rows: Vec<usize>,
}

impl Piece {
    pub fn new(form: &Form, side: i32) -> Self {
        let mut piece = Self { runs: Vec::new(), rows: vec![0] };
        let in_cells = |pixel: u16| (f32::from(pixel) + 0.5) / side as f32 - 0.5;
        let side = side as u16;
        for y in 0..side {
            let mut start = 0;
            let row_start = piece.runs.len();
            while start < side {
                let (tone, reach) = tone(form, (in_cells(start), in_cells(y)), side.into());
                let end = start.saturating_add(1).saturating_add(reach as u16).min(side);
                match piece.runs[row_start..].last_mut() {
                    Some(run) if run.tone == tone && run.end == start => run.end = end,
                    _ if tone % REAR == 0 => {}
                    _ => piece.runs.push(ToneRun { start, end, tone }),
                }
                start = end;
            }
            piece.rows.push(piece.runs.len());
        }
        piece
    }

    /// `area` is a square of the side that the piece was made for.
    pub fn stamp(&self, canvas: &mut Canvas, area: Rect, inks: &Inks) {
        canvas.for_rows(area, |x, y, row| {
            let skipped = (x - area.x) as usize;
            let y = (y - area.y) as usize;
            for run in &self.runs[self.rows[y]..self.rows[y + 1]] {
                let column = |at: u16| usize::from(at).saturating_sub(skipped).min(row.len());
                let columns = column(run.start)..column(run.end);
                let ink = inks.0[usize::from(run.tone)];
                match (ink >> 24) as u8 {
                    255 => row[columns].fill(ink & 0x00ff_ffff),
                    alpha => row[columns].iter_mut().for_each(|at| *at = blend(*at, ink, alpha)),
                }
            }
        });
    }
}

/// The tone at a point, and for how many more pixels it is sure to stay the same.
fn tone(form: &Form, point: (f32, f32), side: f32) -> (u8, f32) {
    // The girth varies, so depth can change a little faster than a pixel a pixel.
    let reach = |margin: f32| (margin - 0.5) * 0.75;
    let (depth, off_spine) = form.depth(point);
    let depth = depth * side;
    if depth <= -0.5 {
        return (0, reach(-depth));
    }
    let rim = (side * 0.045).max(1.0);
    let in_body = depth - rim;
    let in_rear = form.depth_in_rear(point) * side;
    let in_pattern = (form.depth_in_pattern(point, off_spine) * side).min(in_body - rim);
    let stage = |depth: f32| (depth + 0.5).clamp(0.0, 1.0);
    let tone = (stage(depth) + stage(in_body) + stage(in_pattern)) * f32::from(STEPS) + 0.5;
    let margin = depth.min(in_body.abs()).min(in_pattern.abs());
    (tone as u8 + if in_rear >= 0.0 { REAR } else { 0 }, reach(margin).min(in_rear.abs()))
}
