//! What a level holds once it has been read.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::grid::{Cell, MAX_SIDE, Size};
use crate::world::{Start, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub name: Text,
    pub size: Size,
    /// One flag a cell, in reading order.
    pub walls: Rc<Vec<bool>>,
    /// In reading order.
    pub starts: Vec<Start>,
    pub things: Vec<LevelThing>,
}

impl Level {
    pub fn empty(name: Text, size: Size) -> Self {
        let walls = Rc::new(vec![false; size.area()]);
        Self { name, size, walls, starts: Vec::new(), things: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LevelThing {
    pub cell: Cell,
    pub kind: Text,
    /// For a warp with a fixed exit: the value of the thing's `to` field.
    pub to: Option<Cell>,
}

/// Further symbols that a Lua level gives its map.
pub type Legend = BTreeMap<char, Meaning>;

#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    Wall,
    Floor,
    /// Their kinds, from the bottom of the pile up.
    Things(Vec<Text>),
}

/// Why a text is no level. Lines and columns count from 1, in the text as given.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelError {
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub message: String,
}

impl LevelError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { line: None, column: None, message: message.into() }
    }

    pub(super) fn on_line(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new(message) }
    }

    pub(super) fn at(line: usize, column: usize, message: impl Into<String>) -> Self {
        Self { column: Some(column), ..Self::on_line(line, message) }
    }
}

/// The size of a board, or why there can be no such board.
pub fn checked_size(width: i64, height: i64) -> Result<Size, String> {
    let problem = if width.min(height) < 1 {
        "too small: a board must be at least 1 by 1"
    } else if width.max(height) > MAX_SIDE.into() {
        "too big: a board can be at most 1,000 by 1,000"
    } else {
        return Ok(Size::new(width as i32, height as i32));
    };
    Err(format!("{width} by {height} is {problem}"))
}

/// The size of a map whose first row is on `line`.
pub(super) fn size_of_map(width: usize, height: usize, line: usize) -> Result<Size, LevelError> {
    checked_size(width as i64, height as i64).map_err(|cause| LevelError::on_line(line, cause))
}
