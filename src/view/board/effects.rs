//! Passing effects: crumbs when something is eaten, and a flash where a snake crashed.

use std::f32::consts::TAU;
use std::time::Duration;

use super::palette::{self, faded};
use super::{Geometry, Scene};
use crate::grid::Cell;
use crate::view::canvas::{Canvas, Rect};
use crate::view::theme::WHITE;
use crate::world::{Colour, Event};

const CRUMB_SECONDS: f32 = 0.4;
const FLASH_SECONDS: f32 = 0.5;
const CRUMBS: i32 = 8;
/// Only the latest are drawn, so that a crowd of snakes cannot slow the frame.
const MAX_EFFECTS: usize = 48;

pub fn draw_crumbs(canvas: &mut Canvas, at: Geometry, scene: &Scene) {
    // Crumbs wait for the head to reach the food.
    let bite = (0.5 / scene.snapshot.speed as f32).clamp(0.0, 0.2);
    let meals = under_way(scene, bite, CRUMB_SECONDS).filter_map(|(event, through)| match *event {
        Event::Ate { cell, colour, .. } if is_in_view(at, cell) => Some((cell, colour, through)),
        _ => None,
    });
    for (cell, colour, through) in meals.take(MAX_EFFECTS) {
        let colour = palette::plain(Colour { alpha: 255, ..colour }, scene.theme);
        scatter_crumbs(canvas, at, cell, colour, through);
    }
}

pub fn draw_crashes(canvas: &mut Canvas, at: Geometry, scene: &Scene) {
    let crash = |event: &Event| match *event {
        Event::Died { cell, .. } if is_in_view(at, cell) => Some(cell),
        _ => None,
    };
    let recent = under_way(scene, 0.0, FLASH_SECONDS);
    let flashes = recent.filter_map(|(event, through)| Some((crash(event)?, through)));
    for (cell, through) in flashes.take(MAX_EFFECTS) {
        flash(canvas, at, cell, scene.theme.error, through);
    }
    for cell in scene.snapshot.events.iter().filter_map(crash) {
        mark_crash(canvas, at, cell, scene);
    }
}

/// The recent events, latest first, each with how far it is through an effect of this timing.
fn under_way<'a>(
    scene: &'a Scene,
    delay: f32,
    seconds: f32,
) -> impl Iterator<Item = (&'a Event, f32)> {
    let recent = if scene.reduced_motion { &[] } else { scene.recent };
    let through = move |age: &Duration| (age.as_secs_f32() - delay) / seconds;
    let timed = recent.iter().rev().map(move |(event, age)| (event, through(age)));
    timed.filter(|(_, through)| (0.0..1.0).contains(through))
}

/// What a camera leaves out must not show at the edge, as what is off the board does.
fn is_in_view(at: Geometry, cell: Cell) -> bool {
    !at.is_cropped() || at.near_view(1)(cell)
}

/// The middle of a cell; for one off the board, the nearest point of the edge.
fn centre(at: Geometry, cell: Cell) -> (f32, f32) {
    let ((x, y), floor) = (at.rect(cell).centre(), at.floor());
    (x.clamp(floor.x as f32, floor.right() as f32), y.clamp(floor.y as f32, floor.bottom() as f32))
}

/// Effects keep a size that can be seen, however small the cells.
fn unit(at: Geometry) -> f32 {
    at.side().max(12) as f32
}

fn slowing(through: f32) -> f32 {
    1.0 - (1.0 - through).powi(3)
}

fn scatter_crumbs(canvas: &mut Canvas, at: Geometry, cell: Cell, colour: Colour, through: f32) {
    let ((x, y), unit) = (centre(at, cell), unit(at));
    for crumb in 0..CRUMBS {
        let angle = (crumb as f32 + 0.37 * (cell.x ^ cell.y) as f32) * TAU / CRUMBS as f32;
        let (reach, size) = if crumb % 2 == 0 { (0.75, 0.11) } else { (0.45, 0.08) };
        let distance = unit * (0.4 + reach * slowing(through));
        let place = (x + distance * angle.cos(), y + distance * angle.sin());
        canvas.circle(
            place,
            unit * size * (1.0 - through * 0.7),
            faded(colour, 2.0 - 2.0 * through),
        );
    }
}

fn flash(canvas: &mut Canvas, at: Geometry, cell: Cell, colour: Colour, through: f32) {
    let centre = centre(at, cell);
    let unit = unit(at);
    let radius = unit * (0.55 + 0.75 * slowing(through));
    canvas.circle(centre, radius, faded(colour, 0.7 * (1.0 - through)));
    canvas.circle(centre, unit * 0.5, faded(WHITE, 1.0 - 2.0 * through));
}

/// A still burst, so that a paused or finished game shows where the crash was.
fn mark_crash(canvas: &mut Canvas, at: Geometry, cell: Cell, scene: &Scene) {
    let centre = centre(at, cell);
    let unit = unit(at);
    let area = Rect::around(centre, centre, unit * 0.6);
    let is_on_head = scene.snapshot.snakes.iter().any(|snake| snake.body.first() == Some(&cell));
    let colour = scene.theme.error;
    if is_on_head {
        // A ring leaves the face in view.
        let ring = area.inset(1);
        return canvas.outline(ring, ring.width, (unit / 12.0).max(2.0) as i32, colour);
    }
    // Two four-pointed stars, one turned by an eighth.
    let burst = |size: f32| {
        move |(x, y): (f32, f32)| {
            let (x, y) = ((x - centre.0).abs(), (y - centre.1).abs());
            let point = |along: f32, across: f32| (size - along) * 0.45 - across * 0.89;
            let straight = point(x.max(y), x.min(y));
            straight.max(point((x + y) * 0.85, (x - y).abs() * 0.71))
        }
    };
    canvas.shade(area, colour, burst(unit * 0.55));
    canvas.shade(area, Colour::hex(0xffe9a8), burst(unit * 0.28));
}
