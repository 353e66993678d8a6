//! The edges that lead somewhere: the border opens there, and an arrow points the way out.

use super::Geometry;
use crate::grid::{Cell, Direction};
use crate::view::canvas::{Canvas, Rect};
use crate::view::theme::{Theme, mix};
use crate::world::Snapshot;

/// In a cell of fewer pixels an arrow would only be a smudge.
const MIN_SIDE_FOR_ARROWS: i32 = 10;

/// Over the border and the floor.
pub fn draw(canvas: &mut Canvas, at: Geometry, snapshot: &Snapshot, theme: &Theme) {
    let is_in_view = at.near_view(0);
    for (cell, direction) in exits(snapshot).filter(|(cell, _)| is_in_view(*cell)) {
        let gap = at.rect(cell.step(direction)).intersection(at.frame());
        canvas.fill(gap, theme.floor);
        if at.is_detailed() {
            canvas.fill(dash(gap, direction), theme.accent);
        } else {
            canvas.fill(gap, theme.accent);
        }
        if at.side() >= MIN_SIDE_FOR_ARROWS {
            canvas
                .clipped(at.floor(), |canvas| draw_arrow(canvas, at.rect(cell), direction, theme));
        }
    }
}

/// Each cell of floor from which a step off the board lands on floor, with that step.
pub(super) fn exits(snapshot: &Snapshot) -> impl Iterator<Item = (Cell, Direction)> {
    let size = snapshot.size;
    let is_floor = |index: usize| snapshot.walls.get(index) == Some(&false);
    snapshot.edges.iter().flat_map(move |edges| {
        let across = (0..size.width).flat_map(move |x| {
            [(Cell::new(x, 0), Direction::Up), (Cell::new(x, size.height - 1), Direction::Down)]
        });
        let down = (0..size.height).flat_map(move |y| {
            [(Cell::new(0, y), Direction::Left), (Cell::new(size.width - 1, y), Direction::Right)]
        });
        across.chain(down).filter(move |&(cell, direction)| {
            size.index(cell).is_some_and(is_floor)
                && edges.step(size, cell, direction).is_some_and(|(_, index)| is_floor(index))
        })
    })
}

/// The middle third of a gap in the border.
fn dash(gap: Rect, direction: Direction) -> Rect {
    let Rect { x, y, width, height } = gap;
    match direction {
        Direction::Up | Direction::Down => {
            Rect { x: x + width / 3, width: width - width / 3 * 2, ..gap }
        }
        _ => Rect { y: y + height / 3, height: height - height / 3 * 2, ..gap },
    }
}

fn draw_arrow(canvas: &mut Canvas, cell: Rect, direction: Direction, theme: &Theme) {
    let side = cell.width as f32;
    let way = Cell::new(0, 0).step(direction);
    let (dx, dy) = (way.x as f32 * side, way.y as f32 * side);
    let (x, y) = cell.centre();
    let tip = (x + dx * 0.38, y + dy * 0.38);
    let ink = mix(theme.chequer, theme.accent, 0.45);
    for spread in [-0.14, 0.14] {
        let end = (x + dx * 0.24 + dy * spread, y + dy * 0.24 + dx * spread);
        canvas.line(end, tip, (side * 0.06).max(1.0), ink);
    }
}
