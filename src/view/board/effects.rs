//! Passing effects: crumbs when something is eaten, and a flash where a snake crashed.

use std::f32::consts::TAU;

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
const MOST_EFFECTS: usize = 48;

pub fn draw(canvas: &mut Canvas, at: Geometry, scene: &Scene) {
    for event in &scene.picture.events {
        if let Event::Died { cell, .. } = event {
            mark_crash(canvas, at, *cell, scene);
        }
    }
    if scene.reduced_motion {
        return;
    }
    // Crumbs wait for the head to reach the food.
    let bite = (0.5 / scene.picture.speed as f32).clamp(0.0, 0.2);
    let effects = scene.recent.iter().rev().filter_map(|(event, age)| {
        let through = match event {
            Event::Ate { .. } => (age.as_secs_f32() - bite) / CRUMB_SECONDS,
            Event::Died { .. } => age.as_secs_f32() / FLASH_SECONDS,
            _ => return None,
        };
        (0.0..1.0).contains(&through).then_some((event, through))
    });
    for (event, through) in effects.take(MOST_EFFECTS) {
        match *event {
            Event::Ate { cell, colour, .. } => {
                let colour = palette::plain(Colour { alpha: 255, ..colour }, scene.theme);
                scatter_crumbs(canvas, at, cell, colour, through);
            }
            Event::Died { cell, .. } => flash(canvas, at, cell, scene.theme.error, through),
            _ => {}
        }
    }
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
    let (centre, unit) = (centre(at, cell), unit(at));
    let radius = unit * (0.55 + 0.75 * slowing(through));
    canvas.circle(centre, radius, faded(colour, 0.7 * (1.0 - through)));
    canvas.circle(centre, unit * 0.5, faded(WHITE, 1.0 - 2.0 * through));
}

/// A still burst, so that a paused or finished game shows where the crash was.
fn mark_crash(canvas: &mut Canvas, at: Geometry, cell: Cell, scene: &Scene) {
    let (centre, unit) = (centre(at, cell), unit(at));
    let area = Rect::around(centre, centre, unit * 0.6);
    // Two four-pointed stars, one turned by an eighth. They leave a face beneath them in view.
    let is_on_head = scene.picture.snakes.iter().any(|snake| snake.body.first() == Some(&cell));
    let colour = scene.theme.error;
    if is_on_head {
        let ring = area.inset(1);
        return canvas.outline(ring, ring.width, (unit / 12.0).max(2.0) as i32, colour);
    }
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
