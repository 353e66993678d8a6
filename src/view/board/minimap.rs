//! The whole board in a corner, while a camera shows only a part of it.

use std::rc::Rc;

use super::{Geometry, Scene, palette};
use crate::grid::Cell;
use crate::view::canvas::{Canvas, Rect};
use crate::view::theme::Theme;

/// The map is at most one part in this many of the view, each way.
const SHARE: i32 = 5;
const MIN_SIDE: i32 = 24;

#[derive(Default)]
pub struct Minimap {
    drawn_for: Option<(Geometry, Theme)>,
    walls: Rc<Vec<bool>>,
    ground: Canvas,
}

impl Minimap {
    pub fn draw(&mut self, canvas: &mut Canvas, view: Geometry, scene: &Scene) {
        let Scene { snapshot, theme, .. } = *scene;
        let floor = view.floor();
        let side = floor.width.min(floor.height) / SHARE;
        if side < MIN_SIDE {
            return;
        }
        let map = Geometry::new(snapshot.size, place(view, side, scene));
        self.refresh(map.at_origin(), scene);
        canvas.outline(map.frame(), map.border(), map.border(), theme.wall);
        canvas.copy(&self.ground, map.floor().x, map.floor().y);
        let (first, last) = view.corners_in_view();
        let (first, last) = (map.rect(first), map.rect(last));
        let seen = Rect::from_edges(first.x, first.y, last.right(), last.bottom());
        canvas.outline(seen, 0, 1, theme.muted);
        for snake in snapshot.snakes.iter().filter(|snake| snake.alive) {
            let Some(&head) = snake.body.first() else { continue };
            let (centre, radius) = (map.rect(head).centre(), (side as f32 / 60.0).max(1.5));
            if snake.keys.is_some() {
                canvas.circle(centre, radius + 1.5, theme.text);
            }
            canvas.circle(centre, radius, palette::plain(snake.colour, theme));
        }
    }

    fn refresh(&mut self, map: Geometry, scene: &Scene) {
        let Scene { snapshot, theme, .. } = *scene;
        let walls = std::mem::replace(&mut self.walls, snapshot.walls.clone());
        if self.drawn_for.replace((map, *theme)) == Some((map, *theme)) && walls == self.walls {
            return;
        }
        self.ground.resize(map.floor().width as usize, map.floor().height as usize);
        self.ground.fill(map.floor(), theme.background);
        snapshot.wall_cells().for_each(|cell| self.ground.fill(map.rect(cell), theme.wall));
    }
}

/// At the bottom right, unless what the camera follows is about to go under it there.
fn place(view: Geometry, side: i32, scene: &Scene) -> Rect {
    let room = view.floor().inset(side / 12);
    let right = Rect::new(room.right() - side, room.bottom() - side, side, side);
    let is_near =
        |cell: Cell| !view.rect(cell).intersection(right.inset(-3 * view.side())).is_empty();
    match scene.snapshot.drawing.camera {
        Some(camera) if is_near(camera.cell) => Rect { x: room.x, ..right },
        _ => right,
    }
}
