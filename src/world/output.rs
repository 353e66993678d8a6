//! What a tick produced: its events, and what `on_draw` drew.

use super::{Cause, Colour, Shape, SnakeId, Text};
use crate::grid::{Cell, Size};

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

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub cell: Cell,
    pub text: Text,
    pub colour: Option<Colour>,
    /// In cells. With none, it is fitted to its cell.
    pub size: Option<f32>,
}

impl Label {
    pub fn plain(cell: Cell, text: Text) -> Self {
        Self { cell, text, colour: None, size: None }
    }
}

/// A shape that `draw` put on a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    pub cell: Cell,
    pub shape: Shape,
    pub colour: Colour,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub label: Text,
    pub value: f64,
    pub most: f64,
    pub colour: Colour,
}

impl Bar {
    /// From 0 to 1.
    pub fn share(&self) -> f64 {
        if self.most > 0.0 { (self.value / self.most).clamp(0.0, 1.0) } else { 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub cell: Cell,
    /// It may be larger than the board.
    pub view: Size,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    /// Labels and their values, in the order first shown.
    pub shown: Vec<(Text, Text)>,
    pub fills: Vec<(Cell, Colour)>,
    pub labels: Vec<Label>,
    /// A snake, a segment counted from 0, and its colour. The last for a segment wins.
    pub paints: Vec<(SnakeId, u32, Colour)>,
    pub stamps: Vec<Stamp>,
    /// At most one for each snake.
    pub faces: Vec<(SnakeId, Shape)>,
    pub bars: Vec<Bar>,
    pub camera: Option<Camera>,
    /// Where the camera was in the drawing before, so that one snapshot is enough to glide.
    pub camera_before: Option<Cell>,
}

impl Drawing {
    #[inline(always)]
    pub fn clear(&mut self) {
        // Clearing a list of texts is a call, even when it is empty.
        if self.shown.len() + self.labels.len() + self.bars.len() > 0 {
            self.shown.clear();
            self.labels.clear();
            self.bars.clear();
        }
        self.fills.clear();
        self.paints.clear();
        self.stamps.clear();
        self.faces.clear();
        self.camera_before = self.camera.take().map(|camera| camera.cell);
    }
}
