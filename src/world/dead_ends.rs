//! Floor that a snake can enter but not leave, since it cannot turn round.

use super::Board;
use crate::grid::{Cell, Direction, Edges};

/// A passage that goes on for this many steps is taken to lead somewhere, as every loop does.
const LONGEST_DEAD_END: usize = 200;

/// Floor of up to this many cells behind a single gap is a nook, which a long snake cannot leave.
const LARGEST_NOOK: usize = 30;

/// Finds dead ends and nooks. Walls and solid things block the way, but not snakes, which move on.
#[derive(Clone, Copy)]
pub struct Passages<'a> {
    board: &'a Board,
    edges: &'a Edges,
    /// A cell that is imagined to be a wall.
    extra_wall: Option<Cell>,
}

impl<'a> Passages<'a> {
    /// About how many cells one question looks at, at worst.
    pub const MAX_STEPS: usize = 4 * LONGEST_DEAD_END;

    pub fn new(board: &'a Board, edges: &'a Edges) -> Self {
        Self { board, edges, extra_wall: None }
    }

    pub fn with_a_wall_on(self, cell: Cell) -> Self {
        Self { extra_wall: Some(cell), ..self }
    }

    /// Whether a snake on `cell` could leave only by the way it came.
    pub fn is_dead_end(self, cell: Cell) -> bool {
        if !self.is_open(cell) || self.has_room_to_turn(cell) {
            return false;
        }
        let ways_out = self.neighbours(cell).filter(|&next| self.is_a_way_out(cell, next));
        ways_out.take(2).count() < 2
    }

    /// Whether a wall on `cell` would turn any other floor into a dead end. Any such dead end
    /// includes a neighbour of `cell`, so only those are tried.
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

    /// Whether the five by five cells around `cell` are open. A wall there then makes neither a dead
    /// end nor a nook, whatever the edges do.
    pub fn is_open_all_around(self, cell: Cell) -> bool {
        (-2..=2).all(|down| {
            (-2..=2).all(|across| self.is_open(Cell::new(cell.x + across, cell.y + down)))
        })
    }

    /// Whether `cell` is a corner of two by two open cells. It is then no dead end, whatever the
    /// edges do.
    pub fn has_room_to_turn(self, cell: Cell) -> bool {
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(|(across, down)| {
            let (x, y) = (cell.x + across, cell.y + down);
            let others = [Cell::new(x, cell.y), Cell::new(cell.x, y), Cell::new(x, y)];
            others.into_iter().all(|other| self.is_open(other))
        })
    }

    /// Whether `cell` has room to turn, and so would the floor beside it with a wall there. That
    /// wall then makes no dead end, whatever the edges do.
    pub fn leaves_room_to_turn(self, cell: Cell) -> bool {
        let walled = self.with_a_wall_on(cell);
        self.has_room_to_turn(cell)
            && Direction::ALL.map(|way| cell.step(way)).into_iter().all(|next| {
                self.board.size().contains(next)
                    && (!self.is_open(next) || walled.has_room_to_turn(next))
            })
    }

    fn is_open(self, cell: Cell) -> bool {
        self.extra_wall != Some(cell) && self.board.is_passable(cell)
    }

    fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let step = move |way| self.edges.step(self.board.size(), cell, way);
        let cells = Direction::ALL.into_iter().filter_map(step).map(|(next, _)| next);
        cells.filter(move |&next| next != cell && self.is_open(next))
    }

    /// Tries each nearby cell as the gap. Of the two sides of a gap, the nook is the smaller.
    fn is_in_a_nook(self, cell: Cell) -> bool {
        // Two sides of the largest size, the gap, and one more to tell which is the smaller.
        let nearby = self.nearest_cells(cell, None, 2 * LARGEST_NOOK + 2);
        let largest_nook = (nearby.len() / 2).saturating_sub(1);
        let shuts_in = |&gap: &Cell| {
            self.nearest_cells(cell, Some(gap), largest_nook + 1).len() <= largest_nook
        };
        nearby.iter().skip(1).take(largest_nook).any(shuts_in)
    }

    /// Up to `most` cells in breadth-first order from `from`, without passing `gap`. The flood of
    /// `Search` will not do: it has no such order or limit, and needs a set of the whole board.
    fn nearest_cells(self, from: Cell, gap: Option<Cell>, most: usize) -> Vec<Cell> {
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

    /// Whether a snake that steps from `from` to `to` can go on without turning back: some branch
    /// has room to turn, or is a loop.
    fn is_a_way_out(self, from: Cell, to: Cell) -> bool {
        let mut waiting = vec![(from, to)];
        for _ in 0..LONGEST_DEAD_END {
            let Some((from, cell)) = waiting.pop() else { return false };
            if self.has_room_to_turn(cell) {
                return true;
            }
            let onward = self.neighbours(cell).filter(|&next| next != from);
            waiting.extend(onward.map(|next| (cell, next)));
        }
        true
    }
}
