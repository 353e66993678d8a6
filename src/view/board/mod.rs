//! Draws a snapshot: floor and walls, things, snakes, and what the rules drew over them.

mod artwork;
mod effects;
mod geometry;
mod ground;
mod palette;
mod scene;
mod snakes;
mod sprite;
#[cfg(test)]
mod tests;
mod things;
mod writing;

pub use geometry::Geometry;
pub use scene::Scene;

use super::canvas::{Canvas, Rect};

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
