//! Floor that a snake can enter but not leave, since it cannot turn round.

use super::Board;
use crate::grid::{Cell, Direction, Edges};

/// A passage that goes on for this many steps is taken to lead somewhere, as every loop does.
const LONGEST_DEAD_END: usize = 200;

/// Floor of up to this many cells behind a single gap is a nook, which a long snake cannot leave.
const LARGEST_NOOK: usize = 30;

/// The board without its snakes, which move on.
#[derive(Clone, Copy)]
pub struct Passages<'a> {
    board: &'a Board,
    edges: &'a Edges,
    /// A cell that is imagined to be a wall.
    blocked: Option<Cell>,
}

impl<'a> Passages<'a> {
    /// About how many cells one question looks at, at worst.
    pub const MOST_STEPS: usize = 4 * LONGEST_DEAD_END;

    pub fn new(board: &'a Board, edges: &'a Edges) -> Self {
        Self { board, edges, blocked: None }
    }

    pub fn with_a_wall_on(self, cell: Cell) -> Self {
        Self { blocked: Some(cell), ..self }
    }

    /// Whether a snake on `cell` could leave only by the way it came.
    pub fn is_dead_end(self, cell: Cell) -> bool {
        self.is_open(cell)
            && !self.is_in_a_square(cell)
            && self.neighbours(cell).filter(|&next| self.leads_on(cell, next)).take(2).count() < 2
    }

    /// Whether a wall on `cell` would turn any other floor into a dead end. That begins beside it.
    pub fn makes_dead_end(self, cell: Cell) -> bool {
        let walled = self.with_a_wall_on(cell);
        self.is_open(cell)
            && self.neighbours(cell).any(|next| walled.is_dead_end(next) && !self.is_dead_end(next))
    }

    /// Whether a wall on `cell` would leave other floor in a nook.
    pub fn makes_nook(self, cell: Cell) -> bool {
        let walled = self.with_a_wall_on(cell);
        self.is_open(cell)
            && self
                .neighbours(cell)
                .any(|next| walled.is_in_a_nook(next) && !self.is_in_a_nook(next))
    }

    /// Whether all is open for two cells around, so that a wall on `cell` can narrow no way to one.
    pub fn is_in_a_clearing(self, cell: Cell) -> bool {
        (-2..=2).all(|down| {
            (-2..=2).all(|across| self.is_open(Cell::new(cell.x + across, cell.y + down)))
        })
    }

    /// Whether `cell` is a corner of two by two open cells, which is room to turn whatever the
    /// edges do.
    pub fn is_in_a_square(self, cell: Cell) -> bool {
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(|(across, down)| {
            let (x, y) = (cell.x + across, cell.y + down);
            let others = [Cell::new(x, cell.y), Cell::new(cell.x, y), Cell::new(x, y)];
            others.into_iter().all(|other| self.is_open(other))
        })
    }

    /// Whether `cell` has room to turn, and so would the floor beside it with a wall there. Neither
    /// question then needs the edges.
    pub fn is_in_the_open(self, cell: Cell) -> bool {
        let walled = self.with_a_wall_on(cell);
        self.is_in_a_square(cell)
            && Direction::ALL.map(|way| cell.step(way)).into_iter().all(|next| {
                self.board.size().contains(next)
                    && (!self.is_open(next) || walled.is_in_a_square(next))
            })
    }

    fn is_open(self, cell: Cell) -> bool {
        self.blocked != Some(cell) && self.board.is_passable(cell)
    }

    fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let step = move |way| self.edges.step(self.board.size(), cell, way);
        let cells = Direction::ALL.into_iter().filter_map(step).map(|(next, _)| next);
        cells.filter(move |&next| next != cell && self.is_open(next))
    }

    /// Of the two sides of a gap, the nook is the smaller.
    fn is_in_a_nook(self, cell: Cell) -> bool {
        let around = self.flood(cell, None, 2 * LARGEST_NOOK + 2);
        let largest = (around.len() / 2).saturating_sub(1);
        let mut gaps = around.iter().skip(1).take(largest);
        gaps.any(|&gap| self.flood(cell, Some(gap), largest + 1).len() <= largest)
    }

    /// The cells nearest to `from`, as far as `most` of them, without passing `gap`.
    fn flood(self, from: Cell, gap: Option<Cell>, most: usize) -> Vec<Cell> {
        let mut found = vec![from];
        let mut done = 0;
        while done < found.len() && found.len() < most {
            for next in self.neighbours(found[done]) {
                if Some(next) != gap && !found.contains(&next) {
                    found.push(next);
                }
            }
            done += 1;
        }
        found.truncate(most);
        found
    }

    /// Follows every branch without turning back, which ends only if none has a loop.
    fn leads_on(self, from: Cell, to: Cell) -> bool {
        let mut waiting = vec![(from, to)];
        for _ in 0..LONGEST_DEAD_END {
            let Some((from, cell)) = waiting.pop() else { return false };
            if self.is_in_a_square(cell) {
                return true;
            }
            let onward = self.neighbours(cell).filter(|&next| next != from);
            waiting.extend(onward.map(|next| (cell, next)));
        }
        true
    }
}
