//! Flood fill and shortest paths, on a board whose edges may lead somewhere.
//!
//! Of several shortest paths, the answer is always the first in the order of `Direction::ALL`, step
//! by step. That is the one a plain breadth-first search finds, and recordings depend on it.

mod a_star;
mod flood;
#[cfg(test)]
mod tests;
mod waves;

use super::{Cell, CellSet, Direction, Edges};
use a_star::AStar;
use flood::Flood;
use waves::Waves;

/// Scratch space for searches, kept between them so that each costs only what it visits.
#[derive(Clone, Debug, Default)]
pub struct Search {
    flood: Flood,
    waves: Waves,
    a_star: AStar,
    steps: Vec<Direction>,
    work: usize,
}

impl Search {
    /// What the last search cost. A unit takes about as long as one cell of a breadth-first search,
    /// and there are never more units than the cells that such a search would visit.
    pub fn work(&self) -> usize {
        self.work
    }

    /// Counts the `open` cells that the `starts` lead to. The starts need not be open.
    pub fn flood(&mut self, open: &CellSet, edges: &Edges, starts: &[Cell]) -> usize {
        self.flood.begin(open);
        self.work = self.flood.spread(open, edges, starts, None);
        self.flood.count()
    }

    /// Whether the last flood, which was through `open`, reached this cell of it.
    pub fn has_reached(&self, open: &CellSet, cell: Cell) -> bool {
        open.contains(cell) && self.flood.has_reached(open.bit(cell))
    }

    /// The cells of `open` that the last flood through it did not reach, in reading order.
    pub fn unreached<'a>(&'a self, open: &'a CellSet) -> impl Iterator<Item = Cell> + 'a {
        self.flood.unreached(open)
    }

    /// Floods each piece that `floor` falls into, and shows `visit` its cells.
    pub fn for_each_area(
        &mut self,
        floor: &CellSet,
        edges: &Edges,
        mut visit: impl FnMut(&mut dyn Iterator<Item = Cell>),
    ) {
        self.flood.begin(floor);
        self.work = 0;
        for word in 0..floor.words().len() {
            while let Some(start) = self.flood.first_unreached(floor, word) {
                self.work += self.flood.spread(floor, edges, &[start], None);
                visit(&mut self.flood.last_spread(floor));
            }
        }
    }

    /// Looks for a shortest way through `open` cells, which is then in [`Self::steps`]. The two
    /// ends need not be open.
    pub fn find_path(&mut self, open: &CellSet, edges: &Edges, from: Cell, to: Cell) -> bool {
        self.steps.clear();
        self.work = 0;
        let size = open.size();
        if !size.contains(from) || !size.contains(to) {
            return false;
        }
        if from == to {
            return true;
        }
        match edges.wrap().filter(|_| Waves::can_search(size)) {
            Some(wrap) => {
                self.work = self.waves.find_path(open, wrap, (from, to), &mut self.steps);
                if self.steps.is_empty() {
                    // The waves began at the far end, where there may be more room than at this.
                    self.work = self.work.min(self.flood(open, edges, &[from]));
                }
            }
            None => {
                let Self { a_star, flood, steps, .. } = self;
                self.work = a_star.find_path(open, edges, (from, to), flood, steps);
            }
        }
        !self.steps.is_empty()
    }

    pub fn steps(&self) -> &[Direction] {
        &self.steps
    }
}
