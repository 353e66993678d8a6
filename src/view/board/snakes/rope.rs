//! A body with a diagonal step in it. That crosses the corners of other cells, so it cannot be
//! made of pieces that each keep to one, and is drawn as strokes instead.

use super::form::{BODY_RADIUS, HEAD_RADIUS, TAPER_LENGTH, TIP_RADIUS};
use super::pattern::Pattern;
use super::piece::pattern_colour;
use super::track::{Track, touches};
use crate::view::board::Geometry;
use crate::view::board::palette::{RIM, darker};
use crate::view::canvas::{Canvas, Point, Rect};
use crate::world::Colour;

/// A stretch of the spine, from the rear.
struct RopeStroke {
    from: Point,
    to: Point,
    radius: f32,
    colour: Colour,
}

pub fn draw(
    canvas: &mut Canvas,
    at: Geometry,
    track: &Track,
    pattern: Pattern,
    colours: &[Colour],
) {
    let side = at.side() as f32;
    let taper_length = (track.tail - track.head).clamp(1.0, TAPER_LENGTH);
    let taper = |place: f32| {
        let from_tip = ((track.tail - place) / taper_length).clamp(0.0, 1.0);
        from_tip * (2.0 - from_tip)
    };
    let colour_at = |index: usize| colours[track.nodes[index].segment.min(colours.len() - 1)];
    let is_near = at.near_view(2);
    let in_view = || (0..track.nodes.len()).rev().filter(|&index| is_near(track.nodes[index].cell));
    let mut strokes = Vec::new();
    for index in in_view().filter(|&index| index > 0) {
        let (front, rear) = (((index - 1) as f32).max(track.head), (index as f32).min(track.tail));
        let is_joined = touches(track.nodes[index].cell, track.nodes[index - 1].cell);
        // Where it narrows, short strokes hide the steps in its width.
        let parts = if taper(rear) < 1.0 { 8 } else { 1 };
        for part in (0..parts).filter(|_| front <= rear) {
            let place = |part: i32| rear + (front - rear) * part as f32 / parts as f32;
            let from = track.pixel(at, if is_joined { place(part) } else { rear });
            let to = if is_joined { track.pixel(at, place(part + 1)) } else { from };
            let radius = TIP_RADIUS + (BODY_RADIUS - TIP_RADIUS) * taper(place(part));
            strokes.push(RopeStroke { from, to, radius, colour: colour_at(index) });
        }
    }
    let head = track.pixel(at, track.head);
    strokes.push(RopeStroke { from: head, to: head, radius: HEAD_RADIUS, colour: colours[0] });
    for stroke in &strokes {
        canvas.line(stroke.from, stroke.to, 2.0 * stroke.radius * side, darker(stroke.colour, RIM));
    }
    let rim = (side * 0.045).max(1.0);
    for stroke in &strokes {
        canvas.line(stroke.from, stroke.to, 2.0 * (stroke.radius * side - rim), stroke.colour);
    }
    for index in in_view().filter(|&index| index > 0) {
        let place = index as f32 + track.head;
        let middle = track.pixel(at, place);
        canvas.shade(
            Rect::around(middle, middle, side * 0.3),
            pattern_colour(colour_at(index)),
            |(x, y)| {
                side * pattern.depth(((x - middle.0) / side, (y - middle.1) / side), taper(place))
            },
        );
    }
}
