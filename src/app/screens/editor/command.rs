//! What the editor can be asked to do.

use crate::grid::Cell;
use crate::level::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Floor,
    Start,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EditorCommand {
    Choose(Tool),
    /// Begins a stroke, with the chosen tool or else as an eraser.
    Press {
        cell: Cell,
        erases: bool,
    },
    Drag(Cell),
    Lift,
    Resize {
        side: Side,
        grows: bool,
    },
    Undo,
    Redo,
    Save,
    Play,
}
