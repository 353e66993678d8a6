//! Draws a [`Snapshot`]: floor and walls, things, snakes, and what the rules drew over them.

mod artwork;
mod effects;
mod geometry;
mod ground;
mod palette;
mod snakes;
mod sprite;
#[cfg(test)]
mod tests;
mod things;
mod writing;

use std::time::Duration;

pub use geometry::Geometry;

use super::canvas::{Canvas, Rect};
use super::theme::Theme;
use crate::world::{Event, Snapshot};

/// What to draw, and at which moment.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub snapshot: &'a Snapshot,
    pub theme: &'a Theme,
    /// How far the clock is through the tick, from 0. At 1 every snake is at rest on its cells.
    pub progress: f32,
    /// Snakes step from cell to cell, and nothing flashes or scatters.
    pub reduced_motion: bool,
    /// Events with their ages, oldest first. None has an effect for more than 0.6 seconds.
    pub recent: &'a [(Event, Duration)],
}

impl<'a> Scene<'a> {
    /// The snapshot at rest, with no effects.
    pub fn still(snapshot: &'a Snapshot, theme: &'a Theme) -> Self {
        Self { snapshot, theme, progress: 1.0, reduced_motion: false, recent: &[] }
    }

    /// How far through the tick it is, unless all is at rest.
    fn glide(&self) -> Option<f32> {
        (self.progress < 1.0 && !self.reduced_motion).then_some(self.progress.max(0.0))
    }
}

/// Keeps what need not be drawn afresh in each frame. Use one for each board on the screen.
#[derive(Default)]
pub struct BoardView {
    ground: ground::Ground,
    things: things::Things,
    snakes: snakes::Snakes,
}

impl BoardView {
    /// Draws the board as large as fits in `area`, leaving the rest of it untouched.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, scene: &Scene) -> Geometry {
        let Scene { snapshot, theme, .. } = *scene;
        let at = Geometry::new(snapshot.size, area);
        if at.frame().intersection(canvas.bounds()).is_empty() {
            return at;
        }
        self.ground.draw(canvas, at, snapshot, theme);
        canvas.clipped(at.floor(), |canvas| {
            self.things.draw(canvas, at, scene);
            effects::draw_crumbs(canvas, at, scene);
            self.snakes.draw(canvas, at, scene);
        });
        canvas.clipped(at.frame(), |canvas| effects::draw_crashes(canvas, at, scene));
        canvas.clipped(at.floor(), |canvas| {
            for &(cell, colour) in &snapshot.drawing.fills {
                canvas.fill(at.rect(cell), palette::fill(colour, theme));
            }
            for (cell, text) in &snapshot.drawing.labels {
                writing::label(canvas, at, *cell, text, theme);
            }
        });
        at
    }
}
