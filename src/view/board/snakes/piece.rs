//! The part of a snake that lies in one cell, as a map of tones that any colours can fill.
//!
//! Nothing is drawn outside the cell, so a snake slides out of one edge or portal and in at the
//! other with no special case. Lengths are in cells, from the middle of this one.

use super::marking::Marking;
use super::track::Track;
use crate::grid::Direction;
use crate::view::board::palette::{RIM, darker, lighter};
use crate::view::canvas::{Canvas, Rect, blend, pack, scale};
use crate::view::theme::{WHITE, contrast};
use crate::world::Colour;

const HEAD_RADIUS: f32 = 0.48;
const BODY_RADIUS: f32 = 0.38;
const TIP_RADIUS: f32 = 0.13;
const NECK_LENGTH: f32 = 1.0;
const TAPER_LENGTH: f32 = 2.5;

/// Tones run from clear to the rim's colour, on to the body's, and on to the marking's, with
/// this many steps from each to the next.
const STEPS: u8 = 10;
/// A cell shows parts of two segments. The tones of the one behind start here.
const REAR: u8 = 32;

type Point = (f32, f32);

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
        let is_pale = contrast(body, WHITE) < 2.6;
        let marking = if is_pale { darker(body, 0.3) } else { lighter(body, 0.5) };
        let stops = [Colour { alpha: 0, ..rim }, rim, body, marking];
        for tone in 1..=3 * STEPS {
            let (stage, step) = (usize::from((tone - 1) / STEPS), (tone - 1) % STEPS + 1);
            let (from, to) = (stops[stage], stops[stage + 1]);
            let amount = (u32::from(step) * 255 / u32::from(STEPS)) as u8;
            let alpha = scale(from.alpha, 255 - amount).saturating_add(scale(to.alpha, amount));
            self.0[usize::from(tone)] =
                u32::from(alpha) << 24 | blend(pack(from), pack(to), amount);
        }
    }
}

/// Pixels of one tone, side by side.
#[derive(Clone, Copy)]
struct Run {
    start: u16,
    end: u16,
    tone: u8,
}

pub struct Piece {
    runs: Vec<Run>,
    /// Where each row's runs start, and where the last row's end.
    rows: Vec<usize>,
}

impl Piece {
    /// Whether this part of the track is clear of the head and the tail, and so looks the same
    /// as every other that bends the same way.
    pub fn is_plain(track: &Track, place: usize) -> bool {
        let place = place as f32;
        place - 1.0 >= track.head + NECK_LENGTH && place + 1.0 <= track.tail - TAPER_LENGTH
    }

    pub fn new(track: &Track, place: usize, marking: Marking, side: i32) -> Self {
        let form = Form::new(track, place, marking, side);
        let mut piece = Self { runs: Vec::new(), rows: vec![0] };
        let in_cells = |pixel: u16| (f32::from(pixel) + 0.5) / form.side - 0.5;
        let side = side as u16;
        for y in 0..side {
            let (mut start, row_start) = (0, piece.runs.len());
            while start < side {
                let (tone, reach) = form.tone((in_cells(start), in_cells(y)));
                let end = start.saturating_add(1).saturating_add(reach as u16).min(side);
                match piece.runs[row_start..].last_mut() {
                    Some(run) if run.tone == tone && run.end == start => run.end = end,
                    _ if tone % REAR == 0 => {}
                    _ => piece.runs.push(Run { start, end, tone }),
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
            let (skipped, y) = ((x - area.x) as usize, (y - area.y) as usize);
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

/// A straight stretch of the spine, on a line from the middle of the cell.
struct Arm {
    way: Point,
    /// The part of that line which the body covers.
    from: f32,
    to: f32,
    /// 1 if it leads to the tail, -1 if to the head.
    sense: f32,
}

struct Form<'a> {
    track: &'a Track,
    place: f32,
    arms: Vec<Arm>,
    head: Option<Point>,
    /// The middle of the segment that is leaving and of the one arriving, and their markings' sizes.
    segments: [(Point, f32); 2],
    marking: Marking,
    /// In pixels.
    side: f32,
    rim: f32,
}

impl<'a> Form<'a> {
    fn new(track: &'a Track, index: usize, marking: Marking, side: i32) -> Self {
        let (node, place, side) = (track.nodes[index], index as f32, side as f32);
        // The head's cell has no way out yet, and a U-turn would put two segments on one spot.
        let has_exit = index > 0 && node.left != node.came.opposite();
        let (onward, back) = (vector(node.left), vector(node.came.opposite()));
        let arms = [
            Arm { way: onward, from: place - track.tail, to: place - track.head, sense: -1.0 },
            Arm { way: back, from: track.head - place, to: track.tail - place, sense: 1.0 },
        ];
        let arms = arms.map(|arm| Arm { from: arm.from.max(0.0), to: arm.to.min(1.0), ..arm });
        let leaving = times(if has_exit { onward } else { vector(node.came) }, 1.0 - track.head);
        let arriving = times(back, track.head);
        let marking_size = |segment: f32| match segment {
            ..1.0 => 0.0,
            _ => taper(track, segment + track.head),
        };
        Self {
            track,
            place,
            arms: arms.into_iter().filter(|arm| arm.from <= arm.to).collect(),
            head: [arriving, times(onward, 1.0 - track.head)].get(index).copied(),
            segments: [(leaving, marking_size(place - 1.0)), (arriving, marking_size(place))],
            marking,
            side,
            rim: (side * 0.045).max(1.0),
        }
    }

    /// The tone at a point, and for how many pixels around it the tone is sure to be the same.
    fn tone(&self, point: Point) -> (u8, f32) {
        let (mut depth, mut off_spine) = (-1.0_f32, 1.0_f32);
        for arm in &self.arms {
            let along = (point.0 * arm.way.0 + point.1 * arm.way.1).clamp(arm.from, arm.to);
            let off = distance(point, times(arm.way, along));
            depth = depth.max(radius(self.track, self.place + along * arm.sense) - off);
            off_spine = off_spine.min(off);
        }
        let from_head = self.head.map_or(2.0, |head| distance(point, head));
        let depth = depth.max(HEAD_RADIUS - from_head) * self.side;
        // The girth varies, so depth can change a little faster than a pixel a pixel.
        let reach = |margin: f32| (margin - 0.5) * 0.8;
        if depth <= -0.5 {
            return (0, reach(-depth));
        }
        let [front, rear] = self.segments.map(|(middle, _)| distance(point, middle));
        let is_rear = rear <= front;
        let (middle, size) = self.segments[usize::from(is_rear)];
        let offset = (point.0 - middle.0, point.1 - middle.1);
        let in_marking = match self.marking {
            Marking::Stripe => (Marking::STRIPE_RADIUS - off_spine).min(from_head - 0.55),
            marking => marking.depth(offset, size),
        };
        let in_body = depth - self.rim;
        let in_marking = (in_marking * self.side).min(in_body - self.rim);
        let stage = |depth: f32| (depth + 0.5).clamp(0.0, 1.0);
        let tone = (stage(depth) + stage(in_body) + stage(in_marking)) * f32::from(STEPS) + 0.5;
        let margin = depth.min(in_body.abs()).min(in_marking.abs());
        let to_next_segment = (rear - front).abs() / 2.0 * self.side;
        (tone as u8 + if is_rear { REAR } else { 0 }, reach(margin).min(to_next_segment))
    }
}

/// From 0 at the tip of the tail to 1 where the body is at its full girth.
fn taper(track: &Track, place: f32) -> f32 {
    let length = (track.tail - track.head).clamp(1.0, TAPER_LENGTH);
    let from_tip = ((track.tail - place) / length).clamp(0.0, 1.0);
    from_tip * (2.0 - from_tip)
}

fn radius(track: &Track, place: f32) -> f32 {
    let body = TIP_RADIUS + (BODY_RADIUS - TIP_RADIUS) * taper(track, place);
    let near_head = (1.0 - (place - track.head) / NECK_LENGTH).clamp(0.0, 1.0);
    body + (HEAD_RADIUS - BODY_RADIUS) * near_head * near_head * (3.0 - 2.0 * near_head)
}

pub fn vector(direction: Direction) -> Point {
    let (x, y) = direction.offset();
    (x as f32, y as f32)
}

fn times(point: Point, factor: f32) -> Point {
    (point.0 * factor, point.1 * factor)
}

fn distance(one: Point, other: Point) -> f32 {
    let (dx, dy) = (one.0 - other.0, one.1 - other.1);
    (dx * dx + dy * dy).sqrt()
}
