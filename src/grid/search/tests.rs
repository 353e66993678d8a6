use std::collections::VecDeque;

use super::*;
use crate::grid::Size;
use Direction::*;

fn board(drawing: &str) -> CellSet {
    let rows = Vec::from_iter(drawing.split_whitespace());
    let walls = Vec::from_iter(rows.concat().bytes().map(|cell| cell == b'#'));
    CellSet::all_but(Size::new(rows[0].len() as i32, rows.len() as i32), &walls)
}

fn surveyed(size: Size, mut landing: impl FnMut(Cell) -> Option<Cell>) -> Edges {
    Edges::survey(size, |cell| Ok::<_, ()>(landing(cell))).unwrap()
}

fn wrapped(size: Size, cell: Cell) -> Cell {
    Cell::new(cell.x.rem_euclid(size.width), cell.y.rem_euclid(size.height))
}

fn path(
    search: &mut Search,
    open: &CellSet,
    edges: &Edges,
    from: Cell,
    to: Cell,
) -> Option<Vec<Direction>> {
    search.find_path(open, edges, from, to).then(|| search.steps().to_vec())
}

const ROUNDS: usize = 600;

const SPLIT: &str = "..#..
                     ..#..
                     ..#..";

#[test]
fn a_flood_stops_at_walls_unless_an_edge_leads_round_them() {
    let (open, mut search) = (board(SPLIT), Search::default());
    let wrap = surveyed(open.size(), |cell| Some(wrapped(open.size(), cell)));
    assert_eq!(search.flood(&open, &Edges::default(), &[Cell::new(0, 0)]), 6);
    assert_eq!(search.flood(&open, &wrap, &[Cell::new(0, 0)]), 12);
}

#[test]
fn a_path_is_shortest_and_may_end_on_a_wall() {
    let (open, mut search) = (board(SPLIT), Search::default());
    let wrap = surveyed(open.size(), |cell| Some(wrapped(open.size(), cell)));
    let mut to =
        |edges: &Edges, x| path(&mut search, &open, edges, Cell::new(0, 1), Cell::new(x, 1));
    assert_eq!(to(&Edges::default(), 0), Some(vec![]));
    assert_eq!(to(&Edges::default(), 2), Some(vec![Right, Right]));
    assert_eq!(to(&Edges::default(), 3), None);
    assert_eq!(to(&wrap, 3), Some(vec![Left, Left]));
}

#[test]
fn on_the_largest_board_a_path_costs_its_length_and_a_hopeless_search_little() {
    let size = Size::new(1000, 1000);
    let mut open = CellSet::all_but(size, &vec![false; size.area()]);
    let mut search = Search::default();
    let (from, to) = (Cell::new(100, 900), Cell::new(800, 200));
    assert!(search.find_path(&open, &Edges::default(), from, to));
    assert_eq!((search.steps().len(), search.work()), (1400, 1400));
    Direction::ALL.into_iter().for_each(|way| open.set(to.step(way), false));
    assert!(!search.find_path(&open, &Edges::default(), from, to));
    assert!(search.work() < size.area() / 50, "{}", search.work());
}

#[test]
fn marks_are_cleared_before_they_run_out() {
    let open = board(&format!("{0} {0}", ".".repeat(40)));
    let mut search = Search::default();
    for _ in 0..5000 {
        let found = path(&mut search, &open, &Edges::default(), Cell::new(0, 1), Cell::new(1, 0));
        assert_eq!(found, Some(vec![Up, Right]));
    }
}

/// The search that recordings were made with. Gives each cell that it visits, with the way there.
fn plain_search(
    open: &CellSet,
    edges: &Edges,
    from: Cell,
    goal: Option<Cell>,
) -> Vec<(Cell, Vec<Direction>)> {
    let size = open.size();
    let mut is_seen = vec![false; size.area()];
    let Some(start) = size.index(from) else { return Vec::new() };
    is_seen[start] = true;
    let mut visited = vec![(from, Vec::new())];
    let mut waiting = VecDeque::from([0]);
    while let Some(next) = waiting.pop_front().filter(|_| goal != Some(from)) {
        for direction in Direction::ALL {
            let (here, way) = &visited[next];
            let Some((cell, index)) = edges.step(size, *here, direction) else { continue };
            if !is_seen[index] && (goal == Some(cell) || open.contains(cell)) {
                is_seen[index] = true;
                let way = [&way[..], &[direction]].concat();
                waiting.push_back(visited.len());
                visited.push((cell, way));
                if goal == Some(cell) {
                    return visited;
                }
            }
        }
    }
    visited
}

/// A random generator of its own, since `grid` may not import the game's own.
struct Xorshift(u64);

impl Xorshift {
    fn below(&mut self, limit: i32) -> i32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        ((self.0 >> 16) % limit as u64) as i32
    }

    /// Now and then it is just off the board.
    fn cell(&mut self, size: Size) -> Cell {
        let beyond = i32::from(self.below(20) == 0);
        Cell::new(self.below(size.width + beyond), self.below(size.height) - beyond)
    }

    /// Of sizes on both sides of every limit, from empty to mostly wall.
    fn board(&mut self) -> CellSet {
        const WIDTHS: [i32; 14] = [1, 2, 3, 7, 11, 20, 31, 32, 33, 40, 63, 64, 65, 130];
        const HEIGHTS: [i32; 10] = [1, 2, 3, 6, 11, 19, 20, 21, 32, 33];
        let size = Size::new(WIDTHS[self.below(14) as usize], HEIGHTS[self.below(10) as usize]);
        let walls_in_100 = [0, 5, 20, 30, 40, 60][self.below(6) as usize];
        CellSet::all_but(
            size,
            &Vec::from_iter(size.cells().map(|_| self.below(100) < walls_in_100)),
        )
    }

    fn edges(&mut self, size: Size) -> Edges {
        let kind = self.below(9);
        surveyed(size, |cell| {
            let across = cell.y >= 0 && cell.y < size.height;
            let opposite = wrapped(size, cell);
            match kind {
                0 | 1 => Some(opposite),
                2 => across.then_some(opposite),
                3 => (!across).then_some(opposite),
                4 => (cell.x < 0).then_some(opposite),
                5 => Some(Cell::new(size.width - 1 - opposite.x, opposite.y)),
                6 => (self.below(3) == 0).then(|| self.cell(size)),
                _ => None,
            }
        })
    }
}

#[test]
fn every_path_and_flood_is_that_of_a_plain_search_and_costs_no_more() {
    let (mut random, mut search) = (Xorshift(1), Search::default());
    for _ in 0..ROUNDS {
        let open = random.board();
        let edges = random.edges(open.size());
        for _ in 0..4 {
            let (from, to) = (random.cell(open.size()), random.cell(open.size()));
            let case = format!("from {from} to {to} on {open:?} with {edges:?}");
            let plain = plain_search(&open, &edges, from, Some(to));
            let expected = plain.last().filter(|(cell, _)| *cell == to).map(|(_, way)| way.clone());
            assert_eq!(path(&mut search, &open, &edges, from, to), expected, "{case}");
            assert!(search.work() <= plain.len(), "{case}");

            let plain = plain_search(&open, &edges, from, None);
            let space = plain.iter().filter(|(cell, _)| open.contains(*cell)).count();
            assert_eq!(search.flood(&open, &edges, &[from]), space, "{case}");
            assert!(search.work() <= plain.len(), "{case}");
            let all = open.size().cells().filter(|cell| open.contains(*cell)).count();
            assert_eq!(search.unreached(&open).count(), all - space, "{case}");
        }
    }
}

#[test]
fn the_areas_are_those_of_plain_searches_from_each_cell_in_turn() {
    let (mut random, mut search) = (Xorshift(2), Search::default());
    for _ in 0..ROUNDS / 3 {
        let floor = random.board();
        let edges = random.edges(floor.size());
        let sorted =
            |cells: &mut dyn Iterator<Item = Cell>| std::collections::BTreeSet::from_iter(cells);
        let (mut left, mut expected, mut found) = (floor.clone(), Vec::new(), Vec::new());
        for start in floor.size().cells() {
            if left.contains(start) {
                let area = sorted(
                    &mut plain_search(&left, &edges, start, None).into_iter().map(|it| it.0),
                );
                area.iter().for_each(|cell| left.set(*cell, false));
                expected.push(area);
            }
        }
        search.for_each_area(&floor, &edges, |cells| found.push(sorted(cells)));
        assert_eq!(found, expected, "{floor:?} with {edges:?}");
        assert!(search.work() <= floor.size().area());
    }
}
