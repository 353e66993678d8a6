//! Draws a snapshot: floor and walls, things, snakes, and what the rules drew over them.

mod artwork;
mod camera;
mod edges;
mod effects;
mod geometry;
mod ground;
mod minimap;
mod palette;
mod scene;
mod shapes;
mod snakes;
mod stencil;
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
    shapes: shapes::Shapes,
    minimap: minimap::Minimap,
    snakes: snakes::Snakes,
}

impl BoardView {
    /// Draws the board as large as fits in `area`, leaving the rest of it untouched.
    /// What it gives is the one way from a pixel of this frame to a cell.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, scene: &Scene) -> Geometry {
        let Scene { snapshot, theme, .. } = *scene;
        let at = camera::geometry(scene, area);
        if at.frame().intersection(canvas.bounds()).is_empty() {
            return at;
        }
        self.ground.draw(canvas, at, snapshot, theme);
        edges::draw(canvas, at, snapshot, theme);
        self.shapes.prepare(at, scene);
        let [under, over] = self.things.figures(at, scene);
        canvas.clipped(at.floor(), |canvas| {
            things::draw(canvas, at, &under, &mut self.shapes, scene);
            effects::draw_crumbs(canvas, at, scene);
            self.snakes.draw(canvas, at, &mut self.shapes, scene);
            things::draw(canvas, at, &over, &mut self.shapes, scene);
        });
        canvas.clipped(at.frame(), |canvas| effects::draw_crashes(canvas, at, scene));
        canvas.clipped(at.floor(), |canvas| {
            let is_in_view = at.near_view(0);
            for &(cell, colour) in snapshot.drawing.fills.iter().filter(|it| is_in_view(it.0)) {
                canvas.fill(at.rect(cell), palette::fill(colour, theme));
            }
            for label in &snapshot.drawing.labels {
                writing::label(canvas, at, label, theme);
            }
            if at.is_cropped() && scene.close_up.is_none() {
                self.minimap.draw(canvas, at, scene);
            }
        });
        at
    }
}
