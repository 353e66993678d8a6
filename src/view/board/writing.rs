//! Words on cells. They have a halo, as anything may lie beneath them.

use super::Geometry;
use crate::grid::Cell;
use crate::view::canvas::Canvas;
use crate::view::text::Style;
use crate::view::theme::{Theme, WHITE, contrast};
use crate::world::{Colour, Label};

/// Words shrink to fit their cell, but spill out of it sooner than become unreadable.
const MIN_SIZE: i32 = 10;
const MAX_SIZE: i32 = 200;

/// Left out where it would hide the thing altogether.
pub fn on_thing(canvas: &mut Canvas, at: Geometry, cell: Cell, text: &str) {
    if at.side() >= MIN_SIZE {
        write(canvas, at, cell, text, (WHITE, Theme::DARK.floor), None);
    }
}

pub fn label(canvas: &mut Canvas, at: Geometry, label: &Label, theme: &Theme) {
    let (ink, halo) = label.colour.map_or((theme.text, theme.floor), |ink| {
        let stands_out = contrast(ink, theme.floor) >= 2.0;
        (ink, if stands_out { theme.floor } else { theme.text })
    });
    let size =
        label.size.map(|cells| ((cells * at.side() as f32) as i32).clamp(MIN_SIZE, MAX_SIZE));
    write(canvas, at, label.cell, &label.text, (ink, halo), size);
}

fn write(
    canvas: &mut Canvas,
    at: Geometry,
    cell: Cell,
    text: &str,
    (ink, halo): (Colour, Colour),
    size: Option<i32>,
) {
    let area = at.rect(cell);
    let floor = at.floor();
    if area.intersection(floor).is_empty() {
        return;
    }
    let room = floor.inset(2);
    let full_size = size.unwrap_or((at.side() / 2).max(MIN_SIZE));
    let full = Style::bold(full_size, ink);
    let text = full.ellipsis(text, room.width);
    let fitting = full_size * (at.side() * 9 / 10) / full.width(&text).max(1);
    let size = size.unwrap_or(fitting.clamp((full_size * 2 / 3).max(MIN_SIZE), full_size));
    let style = Style::bold(size, ink);
    let (width, height) = (style.width(&text), style.line_height());
    let x = (area.x + (area.width - width) / 2).min(room.right() - width).max(room.x);
    canvas.haloed_text(&text, x, area.y + (area.height - height) / 2, style, halo);
}
