//! The floor and the walls, which seldom change and so are kept ready drawn.

use std::collections::HashMap;
use std::rc::Rc;

use super::Geometry;
use super::palette::{darker, lighter};
use crate::grid::{Cell, Size};
use crate::view::canvas::{Canvas, Rect};
use crate::view::theme::Theme;
use crate::world::{Colour, Snapshot};

#[derive(Default)]
pub struct Ground {
    drawn_for: Option<(Geometry, Theme)>,
    walls: Rc<Vec<bool>>,
    canvas: Canvas,
    blocks: Blocks,
}

impl Ground {
    pub fn draw(&mut self, canvas: &mut Canvas, at: Geometry, snapshot: &Snapshot, theme: &Theme) {
        self.blocks.prepare(at, theme);
        canvas.outline(at.frame(), at.border(), at.border(), theme.wall);
        let floor = at.floor();
        if at.is_cropped() {
            return canvas.clipped(floor, |canvas| self.draw_view(canvas, at, snapshot, theme));
        }
        let local = at.at_origin();
        let before = std::mem::replace(&mut self.walls, snapshot.walls.clone());
        if self.drawn_for.replace((local, *theme)) != Some((local, *theme)) {
            self.canvas.resize(floor.width as usize, floor.height as usize);
            self.redraw(local, snapshot, theme);
        } else if !Rc::ptr_eq(&before, &self.walls) && before != self.walls {
            self.mend(&before, local, snapshot, theme);
        }
        canvas.copy(&self.canvas, floor.x, floor.y);
    }

    /// Under a camera the whole board could be too large to keep, and the view is always moving.
    fn draw_view(&mut self, canvas: &mut Canvas, at: Geometry, snapshot: &Snapshot, theme: &Theme) {
        let (first, last) = at.corners_in_view();
        let cells =
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Cell::new(x, y)));
        if at.is_detailed() {
            return cells.for_each(|cell| self.blocks.draw_cell(canvas, cell, at, snapshot, theme));
        }
        canvas.fill(at.floor(), theme.floor);
        for cell in cells.filter(|&cell| is_wall(snapshot, cell)) {
            canvas.fill(at.rect(cell), theme.wall);
        }
    }

    fn redraw(&mut self, at: Geometry, snapshot: &Snapshot, theme: &Theme) {
        if at.is_detailed() {
            snapshot.size.cells().for_each(|cell| {
                self.blocks.draw_cell(&mut self.canvas, cell, at, snapshot, theme)
            });
            return;
        }
        // A chequer this fine would shimmer. Walls go on last, so that no thin one is lost.
        self.canvas.fill(at.floor(), theme.floor);
        let walls = self.walls.iter().take(snapshot.size.area()).enumerate();
        for (index, _) in walls.filter(|(_, wall)| **wall) {
            self.canvas.fill(at.rect(snapshot.size.cell(index)), theme.wall);
        }
    }

    /// Some rules change a wall in every tick, so only the cells around a change are redrawn.
    fn mend(&mut self, before: &[bool], at: Geometry, snapshot: &Snapshot, theme: &Theme) {
        if !at.is_detailed() {
            return self.redraw(at, snapshot, theme);
        }
        let size = snapshot.size;
        for index in (0..size.area()).filter(|&at| before.get(at) != snapshot.walls.get(at)) {
            for cell in around(size.cell(index)).filter(|&cell| size.contains(cell)) {
                self.blocks.draw_cell(&mut self.canvas, cell, at, snapshot, theme);
            }
        }
    }
}

fn is_wall(snapshot: &Snapshot, cell: Cell) -> bool {
    snapshot.size.index(cell).and_then(|at| snapshot.walls.get(at)) == Some(&true)
}

/// A wall's cell, for each pattern of neighbours and colour of floor met so far.
#[derive(Default)]
struct Blocks {
    made_for: Option<(i32, Theme)>,
    made: HashMap<(Neighbours, Colour), Canvas>,
}

impl Blocks {
    fn prepare(&mut self, at: Geometry, theme: &Theme) {
        if self.made_for.replace((at.side(), *theme)) != Some((at.side(), *theme)) {
            self.made.clear();
        }
    }

    fn draw_cell(
        &mut self,
        canvas: &mut Canvas,
        cell: Cell,
        at: Geometry,
        snapshot: &Snapshot,
        theme: &Theme,
    ) {
        let is_wall = |cell| is_wall(snapshot, cell);
        let floor = if (cell.x + cell.y) % 2 == 0 { theme.floor } else { theme.chequer };
        let area = at.rect(cell);
        if !is_wall(cell) {
            return canvas.fill(area, floor);
        }
        let flags = around(cell).enumerate().map(|(bit, cell)| u16::from(is_wall(cell)) << bit);
        let neighbours = Neighbours(flags.sum());
        let block = self.made.entry((neighbours, floor));
        let block = block.or_insert_with(|| neighbours.block(at.side(), floor, theme.wall));
        canvas.copy(block, area.x, area.y);
    }
}

/// The nine cells with this one in the middle, in reading order.
fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    Size::new(3, 3).cells().map(move |at| Cell::new(cell.x + at.x - 1, cell.y + at.y - 1))
}

/// One bit for each cell [`around`] a wall, set if it is a wall too.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Neighbours(u16);

impl Neighbours {
    fn has(self, dx: i32, dy: i32) -> bool {
        // What lies further off is too far to shape this cell.
        dy.abs() > 1 || self.0 >> ((dy + 1) * 3 + dx + 1) & 1 == 1
    }

    /// A slab seen from a little in front: a lit edge above and a dark side below.
    fn block(self, side: i32, floor: Colour, wall: Colour) -> Canvas {
        let mut canvas = Canvas::new(side as usize, side as usize);
        let area = Rect::new(0, 0, side, side);
        let side = side as f32;
        let lip = (side * 0.14).round();
        let glint = (side * 0.045).round().max(1.0);
        let depth = |(x, y): (f32, f32), lower: f32| self.depth(x, y + lower, side);
        canvas.fill(area, floor);
        canvas.shade(area, darker(wall, 0.33), |point| depth(point, 0.0));
        canvas.shade(area, lighter(wall, 0.22), |point| depth(point, 0.0).min(depth(point, lip)));
        canvas.shade(area, wall, |point| depth(point, -glint).min(depth(point, lip)));
        canvas
    }

    /// How far inside the joined walls a point is, in pixels from this cell's top left corner.
    fn depth(self, x: f32, y: f32, side: f32) -> f32 {
        let row = i32::from(y >= side) - i32::from(y < 0.0);
        if !self.has(0, row) {
            return -side;
        }
        let y = y - row as f32 * side;
        let nearer_edge = |at: f32| if at < side / 2.0 { (-1, at) } else { (1, side - at) };
        let ((dx, from_side), (dy, from_end)) = (nearer_edge(x), nearer_edge(y));
        match (self.has(dx, row), self.has(0, row + dy)) {
            (false, false) => {
                let radius = side * 0.24;
                let (x, y) = ((radius - from_side).max(0.0), (radius - from_end).max(0.0));
                radius - (x * x + y * y).sqrt()
            }
            _ => side,
        }
    }
}
