//! Taking a part off a rectangle. Each gives the part, and what is left beyond a gap.

use crate::view::canvas::Rect;

pub fn off_top(area: Rect, height: i32, gap: i32) -> (Rect, Rect) {
    let part = Rect { height: height.min(area.height), ..area };
    (part, Rect::from_edges(area.x, part.bottom() + gap, area.right(), area.bottom()))
}

pub fn off_bottom(area: Rect, height: i32, gap: i32) -> (Rect, Rect) {
    let height = height.min(area.height);
    let part = Rect { y: area.bottom() - height, height, ..area };
    (part, Rect::from_edges(area.x, area.y, area.right(), part.y - gap))
}

pub fn off_left(area: Rect, width: i32, gap: i32) -> (Rect, Rect) {
    let part = Rect { width: width.min(area.width), ..area };
    (part, Rect::from_edges(part.right() + gap, area.y, area.right(), area.bottom()))
}
