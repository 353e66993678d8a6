//! Words on cells. They have a halo, as anything may lie beneath them.

use super::Geometry;
use crate::grid::Cell;
use crate::view::canvas::Canvas;
use crate::view::text::Style;
use crate::view::theme::{Theme, WHITE};
use crate::world::Colour;

/// Words shrink to fit their cell, but spill out of it sooner than become unreadable.
const LEAST_SIZE: i32 = 10;

/// Left out where it would hide the thing altogether.
pub fn on_thing(canvas: &mut Canvas, at: Geometry, cell: Cell, text: &str) {
    if at.side() >= LEAST_SIZE {
        write(canvas, at, cell, text, WHITE, Theme::DARK.floor);
    }
}

pub fn label(canvas: &mut Canvas, at: Geometry, cell: Cell, text: &str, theme: &Theme) {
    write(canvas, at, cell, text, theme.text, theme.floor);
}

fn write(canvas: &mut Canvas, at: Geometry, cell: Cell, text: &str, ink: Colour, halo: Colour) {
    let area = at.rect(cell);
    let floor = at.floor();
    if area.intersection(floor).is_empty() {
        return;
    }
    let room = floor.inset(2);
    let full_size = (at.side() / 2).max(LEAST_SIZE);
    let full = Style::bold(full_size, ink);
    let text = full.ellipsis(text, room.width);
    let fitting = full_size * (at.side() * 9 / 10) / full.width(&text).max(1);
    let size = fitting.clamp((full_size * 2 / 3).max(LEAST_SIZE), full_size);
    let style = Style::bold(size, ink);
    let (width, height) = (style.width(&text), style.line_height());
    let x = (area.x + (area.width - width) / 2).min(room.right() - width).max(room.x);
    canvas.haloed_text(&text, x, area.y + (area.height - height) / 2, style, halo);
}
