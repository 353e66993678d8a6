//! The cell under the mouse: an outline, and a label that says what is there.

use crate::app::describe_cell;
use crate::view::board::Geometry;
use crate::view::canvas::Rect;
use crate::view::text::{Align, Style};
use crate::view::widgets::Ui;
use crate::world::Picture;

/// The label keeps within `area`.
pub fn draw_cell(ui: &mut Ui, picture: &Picture, board: Geometry, area: Rect) {
    ui.regions.cells(board, |_| None);
    let Some(cell) = ui.regions.hovered_cell() else { return };
    let (chrome, theme) = (ui.chrome, &ui.chrome.theme);
    let thickness = chrome.em(0.12).max(2);
    let square = board.rect(cell).inset(-thickness);
    ui.canvas.outline(square, thickness, thickness, theme.text);

    let (words, margin) = (describe_cell(picture, cell), chrome.em(0.4));
    let style = Style::regular(chrome.em(0.9), theme.text);
    let width = (style.width(&words) + 1 + 2 * margin).min(area.width);
    let lines = style.wrap(&words, width - 2 * margin).len().min(3) as i32;
    let height = lines * style.line_height() + 2 * margin;
    let x = (square.x + (square.width - width) / 2).min(area.right() - width).max(area.x);
    let above = square.y - margin - height;
    let y = if above >= area.y { above } else { square.bottom() + 2 * margin };
    let label = Rect::new(x, y, width, height);
    chrome.card(ui.canvas, label, theme.muted);
    ui.canvas.paragraph(&words, label.inset(margin), Align::Left, style);
}
