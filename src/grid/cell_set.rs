//! A set of a board's cells as rows of bits, so that a search can take 64 cells at a time.

use super::{Cell, Direction, Size};

/// The number of a cell's bit. There is an empty row above the board and one below it, and empty
/// bits between each row and the next, so every cell has four neighbours that can be looked up.
pub type Bit = usize;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellSet {
    size: Size,
    /// A row has 2 to this power bits, which is a whole number of words.
    row_shift: u32,
    words: Vec<u64>,
}

impl CellSet {
    /// `gaps` has a flag for each cell, in reading order.
    pub fn all_but(size: Size, gaps: &[bool]) -> Self {
        let row_shift = (size.width as u32 + 1).next_power_of_two().max(64).ilog2();
        let words_in_a_row = 1 << (row_shift - 6);
        let mut words = vec![0; (size.height as usize + 2) * words_in_a_row];
        let rows = words.chunks_mut(words_in_a_row).skip(1);
        for (row, gaps) in rows.zip(gaps.chunks(size.width.max(1) as usize)) {
            for (word, gaps) in row.iter_mut().zip(gaps.chunks(64)) {
                *word = gaps.iter().rfold(0, |word, gap| word << 1 | u64::from(!gap));
            }
        }
        Self { size, row_shift, words }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.has(self.bit(cell))
    }

    /// The cell must be on the board.
    #[inline]
    pub fn set(&mut self, cell: Cell, is_member: bool) {
        let bit = self.bit(cell);
        let word = &mut self.words[bit / 64];
        *word = *word & !(1 << (bit % 64)) | u64::from(is_member) << (bit % 64);
    }

    pub(super) fn words(&self) -> &[u64] {
        &self.words
    }

    pub(super) fn words_in_a_row(&self) -> usize {
        1 << (self.row_shift - 6)
    }

    #[inline]
    pub(super) fn has(&self, bit: Bit) -> bool {
        self.words[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn bit(&self, cell: Cell) -> Bit {
        ((cell.y + 1) as usize) << self.row_shift | cell.x as usize
    }

    #[inline]
    pub(super) fn cell(&self, bit: Bit) -> Cell {
        Cell::new((bit & ((1 << self.row_shift) - 1)) as i32, (bit >> self.row_shift) as i32 - 1)
    }

    /// It may be one of the empty bits around the board.
    #[inline]
    pub(super) fn beside(&self, bit: Bit, direction: Direction) -> Bit {
        match direction {
            Direction::Up => bit - (1 << self.row_shift),
            Direction::Right => bit + 1,
            Direction::Down => bit + (1 << self.row_shift),
            Direction::Left => bit - 1,
        }
    }
}
