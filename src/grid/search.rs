//! Flood fill and shortest paths, on a board whose edges may lead somewhere.

use super::{Cell, Direction, Size};

/// Where each step off the board lands. The default leads nowhere.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edges {
    /// For each direction, by column or row.
    landings: [Vec<Option<Cell>>; 4],
}

impl Edges {
    /// Asks `landing` about every cell just outside the board.
    pub fn survey<E>(
        size: Size,
        mut landing: impl FnMut(Cell) -> Result<Option<Cell>, E>,
    ) -> Result<Self, E> {
        let mut edges = Self::default();
        for x in 0..size.width {
            edges.landings[Direction::Up as usize].push(landing(Cell::new(x, -1))?);
            edges.landings[Direction::Down as usize].push(landing(Cell::new(x, size.height))?);
        }
        for y in 0..size.height {
            edges.landings[Direction::Left as usize].push(landing(Cell::new(-1, y))?);
            edges.landings[Direction::Right as usize].push(landing(Cell::new(size.width, y))?);
        }
        Ok(edges)
    }

    /// The cell of the board that one step from `cell` reaches, and its index.
    pub fn step(&self, size: Size, cell: Cell, direction: Direction) -> Option<(Cell, usize)> {
        let next = cell.step(direction);
        if let Some(index) = size.index(next) {
            return Some((next, index));
        }
        let along = if next.x == cell.x { cell.x } else { cell.y };
        let landing = (*self.landings[direction as usize].get(along as usize)?)?;
        Some((landing, size.index(landing)?))
    }
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    cell: Cell,
    /// The visit that this one came from, and by which step.
    from: Option<(u32, Direction)>,
}

/// Scratch space for searches, kept between them so that each costs only the cells it visits.
#[derive(Clone, Debug, Default)]
pub struct Search {
    marks: Vec<u64>,
    round: u64,
    visits: Vec<Visit>,
}

impl Search {
    /// Visits the `starts` and all that they reach through `open` cells.
    pub fn flood(
        &mut self,
        size: Size,
        edges: &Edges,
        starts: &[Cell],
        open: impl Fn(usize) -> bool,
    ) {
        self.spread(size, edges, starts, None, open);
    }

    /// Floods each piece that the `walls` cut the floor into, and shows `visit` that search.
    pub fn for_each_area(
        &mut self,
        size: Size,
        edges: &Edges,
        walls: Vec<bool>,
        mut visit: impl FnMut(&Self),
    ) {
        let mut closed = walls;
        for start in 0..closed.len() {
            if !closed[start] {
                self.flood(size, edges, &[size.cell(start)], |index| !closed[index]);
                for index in self.visited().filter_map(|cell| size.index(cell)) {
                    closed[index] = true;
                }
                visit(self);
            }
        }
    }

    /// A shortest way through `open` cells. The two ends need not be open.
    pub fn path(
        &mut self,
        size: Size,
        edges: &Edges,
        (from, to): (Cell, Cell),
        open: impl Fn(usize) -> bool,
    ) -> Option<Vec<Direction>> {
        self.spread(size, edges, &[from], Some(to), open);
        let mut visit = *self.visits.last().filter(|last| last.cell == to)?;
        let mut steps = Vec::new();
        while let Some((before, direction)) = visit.from {
            steps.push(direction);
            visit = self.visits[before as usize];
        }
        steps.reverse();
        Some(steps)
    }

    /// The cells that the last search visited, nearest first.
    pub fn visited(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.visits.iter().map(|visit| visit.cell)
    }

    /// Whether the last search visited this cell.
    pub fn reached(&self, index: usize) -> bool {
        self.marks[index] == self.round
    }

    fn spread(
        &mut self,
        size: Size,
        edges: &Edges,
        starts: &[Cell],
        goal: Option<Cell>,
        open: impl Fn(usize) -> bool,
    ) {
        self.marks.resize(size.area(), 0);
        self.round += 1;
        self.visits.clear();
        for &cell in starts {
            if let Some(index) = size.index(cell).filter(|&index| !self.reached(index)) {
                self.marks[index] = self.round;
                self.visits.push(Visit { cell, from: None });
            }
        }
        if goal.is_some_and(|goal| starts.contains(&goal)) {
            return;
        }
        let goal = goal.and_then(|cell| size.index(cell));
        let mut next = 0;
        while let Some(&Visit { cell: here, .. }) = self.visits.get(next) {
            for direction in Direction::ALL {
                let Some((cell, index)) = edges.step(size, here, direction) else { continue };
                let arrived = goal == Some(index);
                if !self.reached(index) && (arrived || open(index)) {
                    self.marks[index] = self.round;
                    self.visits.push(Visit { cell, from: Some((next as u32, direction)) });
                    if arrived {
                        return;
                    }
                }
            }
            next += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::*;

    const SIZE: Size = Size::new(5, 3);
    const SPLIT: &str = "..#..\
                         ..#..\
                         ..#..";

    fn open(index: usize) -> bool {
        SPLIT.as_bytes()[index] == b'.'
    }

    fn wrapped() -> Edges {
        let wrap =
            |cell: Cell| Ok::<_, ()>(Some(Cell::new(cell.x.rem_euclid(5), cell.y.rem_euclid(3))));
        Edges::survey(SIZE, wrap).unwrap()
    }

    #[test]
    fn a_flood_stops_at_walls_unless_an_edge_leads_round_them() {
        let mut search = Search::default();
        search.flood(SIZE, &Edges::default(), &[Cell::new(0, 0)], open);
        assert_eq!(search.visited().len(), 6);
        search.flood(SIZE, &wrapped(), &[Cell::new(0, 0)], open);
        assert_eq!(search.visited().len(), 12);
    }

    #[test]
    fn a_path_is_shortest_and_may_end_on_a_wall() {
        let mut search = Search::default();
        let mut path =
            |edges: &Edges, x| search.path(SIZE, edges, (Cell::new(0, 1), Cell::new(x, 1)), open);
        assert_eq!(path(&Edges::default(), 0), Some(vec![]));
        assert_eq!(path(&Edges::default(), 2), Some(vec![Right, Right]));
        assert_eq!(path(&Edges::default(), 3), None);
        assert_eq!(path(&wrapped(), 3), Some(vec![Left, Left]));
    }
}
