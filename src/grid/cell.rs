//! Coordinates: cells, directions and the size of a board.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The most cells that a board may have along one side.
pub const MAX_SIDE: i32 = 1000;

/// A place on the board or off it, counted from (0, 0) at the top left. Ordered as one reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub y: i32,
    pub x: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The neighbour that way, which may be off the board.
    pub fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x + dx, self.y + dy)
    }

    /// Taxicab distance.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The way that leads most directly to `other`; sideways wins a tie.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        let (dx, dy) = (other.x - self.x, other.y - self.y);
        match (dx, dy) {
            (0, 0) => None,
            _ if dx.abs() >= dy.abs() => {
                Some(if dx > 0 { Direction::Right } else { Direction::Left })
            }
            _ => Some(if dy > 0 { Direction::Down } else { Direction::Up }),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "({}, {})", self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    /// A head that faces this way, as a map or a test draws it.
    pub fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.index(cell).is_some()
    }

    /// The cell's index in reading order, if it is on the board.
    pub fn index(self, cell: Cell) -> Option<usize> {
        let inside = (cell.x as u32) < self.width as u32 && (cell.y as u32) < self.height as u32;
        inside.then(|| (cell.y * self.width + cell.x) as usize)
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index as i32 % self.width, index as i32 / self.width)
    }

    pub fn centre(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    /// Every cell, the nearest to `centre` first, and in reading order among equals.
    pub fn outwards_from(self, centre: Cell) -> impl Iterator<Item = Cell> {
        let ring = move |radius: i32| {
            let rows = (centre.y - radius).max(0)..=(centre.y + radius).min(self.height - 1);
            rows.flat_map(move |y| {
                let across = radius - (y - centre.y).abs();
                [-across, across]
                    .into_iter()
                    .take(if across == 0 { 1 } else { 2 })
                    .map(move |dx| Cell::new(centre.x + dx, y))
            })
        };
        (0..self.width + self.height).flat_map(ring).filter(move |&cell| self.contains(cell))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }
}
