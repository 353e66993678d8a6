//! Reading one tick of a game.

use std::fmt;

use super::formats;
use crate::grid::Cell;
use crate::world;

/// A copy of one tick. It displays as the board and scores that `gridcoil run` prints.
///
/// A cell is `(x, y)`, counted from `(0, 0)` at the top left.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot(pub(crate) world::Snapshot);

/// One snake of a [`Snapshot`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Snake {
    /// As the scores show it.
    pub name: String,
    /// A dead snake is not on the board, and `body` is where it died.
    pub alive: bool,
    /// Its points.
    pub score: i64,
    /// `up`, `right`, `down` or `left`.
    pub direction: &'static str,
    /// Its cells, head first.
    pub body: Vec<(i32, i32)>,
}

fn pair(cell: Cell) -> (i32, i32) {
    (cell.x, cell.y)
}

impl Snapshot {
    /// How many ticks have been played.
    pub fn tick(&self) -> u64 {
        self.0.tick
    }

    /// `playing`, `won` or `lost`.
    pub fn status(&self) -> &'static str {
        self.0.status.name()
    }

    /// The board's width and height.
    pub fn size(&self) -> (i32, i32) {
        (self.0.size.width, self.0.size.height)
    }

    /// In reading order.
    pub fn walls(&self) -> Vec<(i32, i32)> {
        self.0.wall_cells().map(pair).collect()
    }

    /// Each thing's kind and cell, oldest first.
    pub fn things(&self) -> Vec<(&str, (i32, i32))> {
        self.0.things.iter().map(|thing| (&*thing.kind, pair(thing.cell))).collect()
    }

    /// In the order of `game.snakes`.
    pub fn snakes(&self) -> Vec<Snake> {
        let snake = |snake: &world::SnakeSnapshot| Snake {
            name: snake.name.to_string(),
            alive: snake.alive,
            score: snake.score,
            direction: snake.direction.name(),
            body: snake.body.iter().copied().map(pair).collect(),
        };
        self.0.snakes.iter().map(snake).collect()
    }

    /// What `--json` prints, which has the rules' own fields too.
    pub fn to_json(&self) -> String {
        formats::json(&self.0).to_string()
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&formats::text(&self.0))
    }
}
