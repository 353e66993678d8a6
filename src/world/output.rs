//! What a tick produced: its events, and what `on_draw` drew.

use super::{Cause, Colour, SnakeId, Text};
use crate::grid::Cell;

/// The names of the built-in sounds.
pub const SOUNDS: [&str; 11] =
    ["eat", "crash", "level", "win", "lose", "beep", "coin", "zap", "boing", "pop", "alarm"];

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Ate {
        snake: SnakeId,
        kind: Text,
        cell: Cell,
        colour: Colour,
    },
    /// `cell` is what it ran into, which for an edge is just off the board.
    Died {
        snake: SnakeId,
        cause: Cause,
        cell: Cell,
    },
    /// The snake was put somewhere, rather than moving there.
    Placed {
        snake: SnakeId,
    },
    LevelBegan {
        again: bool,
    },
    Sound(Text),
    Said(Text),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    /// Labels and their values, in the order first shown.
    pub shown: Vec<(Text, Text)>,
    pub fills: Vec<(Cell, Colour)>,
    pub labels: Vec<(Cell, Text)>,
    /// A snake, a segment counted from 0, and its colour. The last for a segment wins.
    pub paints: Vec<(SnakeId, u32, Colour)>,
}

impl Drawing {
    #[inline]
    pub fn clear(&mut self) {
        self.shown.clear();
        self.fills.clear();
        self.labels.clear();
        self.paints.clear();
    }
}
