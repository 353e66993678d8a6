//! The cell under the mouse.

use crate::app::panel::describe_cell;
use crate::view::board::Geometry;
use crate::view::widgets::Ui;
use crate::world::Snapshot;

/// Outlines it, and gives the words that say what is there.
pub fn mark_cell(ui: &mut Ui, snapshot: &Snapshot, board: Geometry) -> Option<String> {
    ui.regions.cells(board, |_| None);
    let cell = ui.regions.hovered_cell()?;
    let thickness = ui.chrome.em(0.12).max(2);
    let square = board.rect(cell).inset(-thickness);
    ui.canvas.outline(square, thickness, thickness, ui.theme.text);
    Some(describe_cell(snapshot, cell))
}
