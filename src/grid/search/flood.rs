//! Flood fill, a word of a row at a time.

use crate::grid::cell_set::Bit;
use crate::grid::{Cell, CellSet, Direction, Edges};

#[derive(Clone, Debug, Default)]
pub struct Flood {
    /// Laid out as the words of the set that is being flooded.
    reached: Vec<u64>,
    /// Each addition to `reached`: a word's index and its new bits. It is the queue too.
    additions: Vec<(usize, u64)>,
    /// Where those of the last `spread` begin.
    latest: usize,
}

impl Flood {
    pub fn begin(&mut self, open: &CellSet) {
        for (word, _) in self.additions.drain(..) {
            self.reached[word] = 0;
        }
        self.reached.resize(open.words().len(), 0);
    }

    /// Reaches all that `starts` lead to, and gives the number of additions. The `goal` counts as
    /// open.
    pub fn spread(
        &mut self,
        open: &CellSet,
        edges: &Edges,
        starts: &[Cell],
        goal: Option<Cell>,
    ) -> usize {
        self.latest = self.additions.len();
        let size = open.size();
        let goal = goal.map_or((0, 0), |cell| word_and_mask(open.bit(cell)));
        let Self { reached, additions, latest } = self;
        let mut enter = |additions: &mut Vec<_>, (word, bits): (usize, u64)| {
            let room =
                (open.words()[word] | if word == goal.0 { goal.1 } else { 0 }) & !reached[word];
            if bits & room != 0 {
                let filled = fill_sideways(bits & room, room);
                reached[word] |= filled;
                additions.push((word, filled));
            }
        };
        let landing = |cell, direction| {
            edges.step(size, cell, direction).map(|(next, _)| word_and_mask(open.bit(next)))
        };
        for &start in starts.iter().filter(|start| size.contains(**start)) {
            if open.contains(start) {
                enter(additions, word_and_mask(open.bit(start)));
            } else {
                let around = Direction::ALL.into_iter().filter_map(|way| landing(start, way));
                around.for_each(|next| enter(additions, next));
            }
        }
        let row = open.words_in_a_row();
        let has_edges = edges.lead_somewhere();
        let mut next = *latest;
        while let Some(&(word, bits)) = additions.get(next) {
            next += 1;
            enter(additions, (word - row, bits));
            enter(additions, (word + row, bits));
            if row > 1 {
                enter(additions, (word - 1, bits << 63));
                enter(additions, (word + 1, bits >> 63));
            }
            if has_edges {
                for (direction, on_edge) in edge_bits(open, word) {
                    let cells = cells_in(open, word, bits & on_edge);
                    cells
                        .filter_map(|cell| landing(cell, direction))
                        .for_each(|it| enter(additions, it));
                }
            }
        }
        additions.len() - *latest
    }

    pub fn has_reached(&self, bit: Bit) -> bool {
        let (word, mask) = word_and_mask(bit);
        self.reached[word] & mask != 0
    }

    pub fn count(&self) -> usize {
        self.additions.iter().map(|(_, bits)| bits.count_ones() as usize).sum()
    }

    pub fn last_spread<'a>(&'a self, open: &'a CellSet) -> impl Iterator<Item = Cell> + 'a {
        self.additions[self.latest..].iter().flat_map(|&(word, bits)| cells_in(open, word, bits))
    }

    pub fn unreached<'a>(&'a self, open: &'a CellSet) -> impl Iterator<Item = Cell> + 'a {
        let words = open.words().iter().zip(&self.reached).enumerate();
        words.flat_map(|(word, (bits, reached))| cells_in(open, word, bits & !reached))
    }

    pub fn first_unreached(&self, open: &CellSet, word: usize) -> Option<Cell> {
        cells_in(open, word, open.words()[word] & !self.reached[word]).next()
    }
}

fn word_and_mask(bit: Bit) -> (usize, u64) {
    (bit / 64, 1 << (bit % 64))
}

fn cells_in(set: &CellSet, word: usize, mut bits: u64) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(set.cell(word * 64 + lowest))
    })
}

/// For each direction, the bits of this word from which a step leaves the board.
fn edge_bits(set: &CellSet, word: usize) -> [(Direction, u64); 4] {
    let (first, size) = (set.cell(word * 64), set.size());
    let all_if = |is_on_edge: bool| if is_on_edge { u64::MAX } else { 0 };
    [
        (Direction::Up, all_if(first.y == 0)),
        (Direction::Right, 1_u64.checked_shl((size.width - 1 - first.x) as u32).unwrap_or(0)),
        (Direction::Down, all_if(first.y == size.height - 1)),
        (Direction::Left, u64::from(first.x == 0)),
    ]
}

/// Every run of `room` that has one of the `seeds` in it.
#[inline]
fn fill_sideways(seeds: u64, room: u64) -> u64 {
    // Adding a seed carries up to the top of its run.
    let upwards = (room.wrapping_add(seeds) ^ room) & room | seeds;
    // There is no carry downwards, so that way the reach doubles at each step.
    let (mut filled, mut passable) = (upwards, room);
    let mut reach = 1;
    while filled >> 1 & room & !filled != 0 {
        filled |= filled >> reach & passable;
        passable &= passable >> reach;
        reach *= 2;
    }
    filled
}
