//! The cell under the mouse: an outline, and a label that says what is there.

use crate::app::panel::describe_cell;
use crate::view::board::Geometry;
use crate::view::canvas::Rect;
use crate::view::text::Align;
use crate::view::widgets::Ui;
use crate::world::Snapshot;

/// The label takes the place of `line`, so that it hides none of the board.
pub fn draw_cell(ui: &mut Ui, snapshot: &Snapshot, board: Geometry, line: Rect) {
    ui.regions.cells(board, |_| None);
    let Some(cell) = ui.regions.hovered_cell() else { return };
    let Ui { chrome, theme, .. } = *ui;
    let thickness = chrome.em(0.12).max(2);
    let square = board.rect(cell).inset(-thickness);
    ui.canvas.outline(square, thickness, thickness, theme.text);

    let words = describe_cell(snapshot, cell);
    let margin = chrome.em(0.4);
    let style = chrome.regular(0.9, theme.text);
    let room = Rect { x: line.x + margin, width: line.width - 2 * margin, ..line };
    let height = style.wrap(&words, room.width).len().min(3) as i32 * style.line_height();
    let spare = (line.height - style.line_height()).max(0);
    let label = Rect { height: height + spare, ..line };
    ui.canvas.fill(line, theme.background);
    chrome.card(ui.canvas, label, theme.muted);
    ui.canvas.paragraph(
        &words,
        Rect { y: line.y + spare / 2, height, ..room },
        Align::Centre,
        style,
    );
}
