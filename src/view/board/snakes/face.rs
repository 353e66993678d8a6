//! A snake's eyes and nostrils.

use std::f32::consts::FRAC_1_SQRT_2;

use super::form::vector;
use super::track::{Track, is_diagonal};
use crate::view::board::Geometry;
use crate::view::board::palette::{darker, faded};
use crate::view::canvas::{Canvas, Point};
use crate::view::theme::{WHITE, ink_on};
use crate::world::{Colour, SnakeSnapshot};

const PUPIL: Colour = Colour::hex(0x10141b);
/// How much of a move the head takes to turn.
const TURN: f32 = 0.45;

/// `skin` is the head's colour.
pub fn draw(canvas: &mut Canvas, at: Geometry, snake: &SnakeSnapshot, track: &Track, skin: Colour) {
    let side = at.side() as f32;
    let forward = facing(snake, track);
    let heading = vector(track.nodes[0].came);
    // A gliding head is partly in each of two cells, which may be far apart.
    for (node, shift) in track.nodes.iter().zip([-track.head, 1.0 - track.head]) {
        let area = at.rect(node.cell);
        let (x, y) = area.centre();
        let middle = (x + heading.0 * shift * side, y + heading.1 * shift * side);
        canvas.clipped(area, |canvas| draw_features(canvas, (middle, forward), side, snake, skin));
    }
}

/// For a body that is drawn as a rope, whose head is in one piece and may point to a corner.
pub fn draw_on_rope(
    canvas: &mut Canvas,
    at: Geometry,
    snake: &SnakeSnapshot,
    track: &Track,
    skin: Colour,
) {
    let forward = match track.nodes[..] {
        [head, neck, ..] if is_diagonal(head.cell, neck.cell) => {
            let along = |head: i32, neck: i32| (head - neck) as f32 * FRAC_1_SQRT_2;
            (along(head.cell.x, neck.cell.x), along(head.cell.y, neck.cell.y))
        }
        _ => vector(snake.direction),
    };
    draw_features(canvas, (track.pixel(at, track.head), forward), at.side() as f32, snake, skin);
}

fn draw_features(
    canvas: &mut Canvas,
    ((x, y), forward): (Point, Point),
    side: f32,
    snake: &SnakeSnapshot,
    skin: Colour,
) {
    let opacity = f32::from(skin.alpha) / 255.0 * 2.0;
    let place = |ahead: f32, aside: f32| {
        let dx = forward.0 * ahead - forward.1 * aside;
        let dy = forward.1 * ahead + forward.0 * aside;
        (x + dx * side, y + dy * side)
    };
    for aside in [-0.21, 0.21] {
        if snake.alive {
            let lid = darker(skin, 0.45);
            // Finer lines than a pixel would only make the eyes muddy.
            let white = if side < 16.0 { 0.2 } else { 0.165 };
            if side >= 16.0 {
                canvas.circle(place(0.06, aside), side * 0.195, lid);
                canvas.circle(place(0.35, aside * 0.4), side * 0.025, lid);
            }
            canvas.circle(place(0.06, aside), side * white, faded(WHITE, opacity));
            canvas.circle(place(0.115, aside), side * 0.095, faded(PUPIL, opacity));
        } else {
            let ink = faded(ink_on(skin), opacity);
            let width = (side * 0.07).max(1.0);
            for arm in [-0.1, 0.1] {
                canvas.line(place(-0.03, aside - arm), place(0.17, aside + arm), width, ink);
            }
        }
    }
}

/// The way that the face points: it swings round at the start of a move that turns.
fn facing(snake: &SnakeSnapshot, track: &Track) -> Point {
    let now = vector(snake.direction);
    let turned = (1.0 - track.head) / TURN;
    match track.nodes.get(1..3) {
        Some([neck, _]) if turned < 1.0 && neck.came != snake.direction.opposite() => {
            let before = vector(neck.came);
            let between = |from: f32, to: f32| from + (to - from) * turned;
            let (x, y) = (between(before.0, now.0), between(before.1, now.1));
            (x / x.hypot(y), y / x.hypot(y))
        }
        _ => now,
    }
}
