//! One snake.

use std::collections::VecDeque;
use std::fmt;

use super::{Colour, Fields, KeySet, SnakeId, Text};
use crate::grid::{Cell, Direction};

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Edge,
    Wall,
    Thing,
    Itself,
    Snake,
    Head,
    /// Given by a rule.
    Named(Text),
}

impl Cause {
    pub fn name(&self) -> &str {
        match self {
            Self::Edge => "edge",
            Self::Wall => "wall",
            Self::Thing => "thing",
            Self::Itself => "self",
            Self::Snake => "snake",
            Self::Head => "head",
            Self::Named(name) => name,
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Snake {
    pub id: SnakeId,
    pub name: Text,
    pub keys: Option<KeySet>,
    pub colour: Colour,
    pub direction: Direction,
    pub score: i64,
    pub move_every: u32,
    /// Ticks since it was last due to move.
    pub waited: u32,
    pub spawn_length: usize,
    /// The way it faces at the start, if its rule chose one.
    pub facing: Option<Direction>,
    /// Where it was lined up on this level, and which way it faced.
    pub home: Option<(Cell, Direction)>,
    pub respawning: bool,
    pub cause: Option<Cause>,
    pub vacated: Option<Cell>,
    /// Keys pressed and not yet acted on, oldest first.
    pub wishes: VecDeque<Direction>,
    pub fields: Fields,
    pub(super) alive: bool,
    pub(super) removed: bool,
    pub died_at: Option<u64>,
    /// Head first, and never empty.
    pub(super) body: VecDeque<Cell>,
    /// Rises with each move. A segment's serial is this less its distance from the head.
    pub(super) head_serial: i64,
}

impl Snake {
    pub fn is_alive(&self) -> bool {
        self.alive
    }

    /// A removed snake can still be read until the tick ends.
    pub fn is_removed(&self) -> bool {
        self.removed
    }

    pub fn body(&self) -> &VecDeque<Cell> {
        &self.body
    }

    #[inline]
    pub fn head(&self) -> Cell {
        self.body[0]
    }

    pub fn tail(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    pub fn length(&self) -> usize {
        self.body.len()
    }

    /// Gives back memory after shrinking, which the limit on segments would not see.
    pub(super) fn free_spare_room(&mut self) {
        if self.body.capacity() > 4 * self.body.len() + 1024 {
            self.body.shrink_to(2 * self.body.len());
        }
    }
}
