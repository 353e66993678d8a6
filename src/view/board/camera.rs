//! Which part of a board shows, in a close-up or when a rule has called `camera`.

use super::{Geometry, Scene};
use crate::grid::Cell;
use crate::view::canvas::Rect;

/// Where the scene's cells fall in `area`.
pub fn geometry(scene: &Scene, area: Rect) -> Geometry {
    let snapshot = scene.snapshot;
    if let Some((view, middle)) = scene.close_up {
        let centre = (middle.x as f32 + 0.5, middle.y as f32 + 0.5);
        return Geometry::new(view, area).looking_at(snapshot.size, centre);
    }
    let view = snapshot.view_size();
    let whole = Geometry::new(view, area);
    let Some(camera) = snapshot.drawing.camera.filter(|_| view != snapshot.size) else {
        return whole;
    };
    let to = camera.cell;
    // It cuts to a far place, as over an edge, since so fast a pan would only be a blur.
    let is_near = |from: &Cell| {
        from.x.abs_diff(to.x) <= view.width as u32 / 2
            && from.y.abs_diff(to.y) <= view.height as u32 / 2
    };
    let from = snapshot.drawing.camera_before.filter(is_near).unwrap_or(to);
    let progress = scene.glide().unwrap_or(1.0);
    let between = |from: i32, to: i32| from as f32 + (to - from) as f32 * progress + 0.5;
    whole.looking_at(snapshot.size, (between(from.x, to.x), between(from.y, to.y)))
}
