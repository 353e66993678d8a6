//! Shortest paths on a small board, where one wave of a breadth-first search is a few shifts of each
//! row. The waves spread from the goal, so each step from the start need only find the wave before.

use crate::grid::edges::Wrap;
use crate::grid::{Cell, CellSet, Direction, Size};

/// A bit for each column.
type RowBits = u32;

#[derive(Clone, Debug, Default)]
pub struct Waves {
    /// For each number of steps, the rows of the cells that are no farther than that from the goal.
    rows: Vec<RowBits>,
}

impl Waves {
    pub fn can_search(size: Size) -> bool {
        size.width <= RowBits::BITS as i32 && size.height <= 32
    }

    /// Adds the path to `steps`, if there is one. Gives the number of waves.
    pub fn find_path(
        &mut self,
        open: &CellSet,
        wrap: Wrap,
        ends: (Cell, Cell),
        steps: &mut Vec<Direction>,
    ) -> usize {
        // With these fixed, the compiler unrolls a wave and takes several rows at once.
        match (open.size().height <= 20, wrap == Wrap::default()) {
            (true, true) => self.search::<22, false>(open, wrap, ends, steps),
            (true, false) => self.search::<22, true>(open, wrap, ends, steps),
            (false, true) => self.search::<34, false>(open, wrap, ends, steps),
            (false, false) => self.search::<34, true>(open, wrap, ends, steps),
        }
    }

    /// `ROWS` includes one above the board and one below it.
    fn search<const ROWS: usize, const WRAPS: bool>(
        &mut self,
        open: &CellSet,
        wrap: Wrap,
        (from, to): (Cell, Cell),
        steps: &mut Vec<Direction>,
    ) -> usize {
        let Size { width, height } = open.size();
        let last_row = height as usize;
        let last_column = width as u32 - 1;
        let row_and_bit = |cell: Cell| (cell.y as usize + 1, 1 << cell.x);
        let (start_row, start) = row_and_bit(from);
        let (goal_row, goal) = row_and_bit(to);
        let mut room = [0; ROWS];
        room.iter_mut().zip(open.words()).for_each(|(row, word)| *row = *word as RowBits);
        room[start_row] |= start;
        room[goal_row] |= goal;
        let joined = if wrap.across { RowBits::MAX } else { 0 };

        // No path is longer than the board has cells.
        self.rows.resize(self.rows.len().max(ROWS * (open.size().area() + 1)), 0);
        let (waves, _) = self.rows.as_chunks_mut::<ROWS>();
        waves[0] = [0; ROWS];
        waves[0][goal_row] = goal;
        let mut count = 0;
        while let [wave, next, ..] = &mut waves[count..]
            && wave[start_row] & start == 0
        {
            if WRAPS {
                let round = |row: RowBits| if wrap.down { row } else { 0 };
                (wave[0], wave[last_row + 1]) = (round(wave[last_row]), round(wave[1]));
            }
            let mut gained = 0;
            for y in 1..ROWS - 1 {
                let row = wave[y];
                let mut reach = row | row << 1 | row >> 1 | wave[y - 1] | wave[y + 1];
                if WRAPS {
                    reach |= (row << last_column | row >> last_column) & joined;
                }
                next[y] = reach & room[y];
                gained |= next[y] & !row;
            }
            (next[0], next[ROWS - 1]) = (0, 0);
            count += 1;
            if gained == 0 {
                return count;
            }
        }

        // From the start, each step goes to the first neighbour that is one wave nearer the goal.
        let (mut y, mut column) = (start_row, start);
        for wave in waves[..count].iter().rev() {
            let wrapped = |round: RowBits| if WRAPS { round & joined } else { 0 };
            let right = column << 1 | wrapped(column >> last_column);
            let (direction, row, bit) = if wave[y - 1] & column != 0 {
                (Direction::Up, if y == 1 { last_row } else { y - 1 }, column)
            } else if wave[y] & right != 0 {
                (Direction::Right, y, wave[y] & right)
            } else if wave[y + 1] & column != 0 {
                (Direction::Down, if y == last_row { 1 } else { y + 1 }, column)
            } else {
                (Direction::Left, y, if column == 1 { 1 << last_column } else { column >> 1 })
            };
            steps.push(direction);
            (y, column) = (row, bit);
        }
        count
    }
}
