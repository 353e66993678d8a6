//! Even starts for snakes that a level has no marks for: each has as far to go before it would
//! crash, and none is in another's way.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::{Snake, Start, World};
use crate::grid::{Cell, CellSet, Direction, Edges, Search, Size};

/// More snakes than this are a crowd, which is scattered instead.
pub const MAX_LINED_UP: usize = 8;
/// Of those around the ideal one.
const MAX_CELLS_TRIED: usize = 1500;
/// The clear cells that the first snake needs ahead of it. The others then match what it has.
const MIN_RUN: usize = 4;

/// Where the snake at `snake_index` begins, given those that are already on the board. `None` if it
/// is to begin where it would alone, or if there is no room. Where walls allow no even place, it
/// is the closest to even.
pub fn even_start(
    world: &World,
    marks: &[Start],
    edges: &Edges,
    snake_index: usize,
) -> Option<(Cell, Direction)> {
    let size = world.board.size();
    let snake = &world.snakes()[snake_index];
    let first = world.snakes().iter().find(|snake| snake.is_alive());
    let (ideal, way) = match first {
        _ if snake_index == 0 && gives_up_the_centre(world, marks) => {
            let marked = marks.first().and_then(|mark| mark.direction);
            off_centre(size, marked.or(snake.facing).unwrap_or(Direction::Right))
        }
        Some(first) if snake_index >= marks.len() => across_from(first, size, snake_index),
        _ => return None,
    };
    let forecast = Forecast::new(world, marks, edges);
    let first_run = first.map(|first| forecast.cells_ahead(first.head(), first.direction).count());
    let ways = match snake.facing {
        Some(facing) => vec![facing],
        None if first.is_none() => vec![way],
        None => [0, 2, 1, 3].map(|quarters| turned(way, quarters)).into(),
    };
    let cells =
        size.outwards_from(ideal).take(MAX_CELLS_TRIED).filter(|&cell| forecast.has_room(cell));
    let mut closest = None;
    for (head, way) in cells.flat_map(|cell| ways.iter().map(move |&way| (cell, way))) {
        let ahead = forecast.cells_ahead(head, way).count();
        let gap = first_run.map_or(MIN_RUN.saturating_sub(ahead), |run| run.abs_diff(ahead));
        let is_closer = closest.is_none_or(|(least, _)| gap < least);
        if ahead > 0 && is_closer && forecast.is_clear(head, way, snake.spawn_length) {
            closest = Some((gap, (head, way)));
            if gap == 0 {
                break;
            }
        }
    }
    closest.map(|(_, place)| place)
}

/// The centre is the best place, so only a person who plays alone keeps it. Any other mark stands.
fn gives_up_the_centre(world: &World, marks: &[Start]) -> bool {
    let people = world.snakes().iter().filter(|snake| snake.keys.is_some()).count();
    match marks {
        [] => people != 1,
        [mark] => people > 1 && mark.behind.is_empty() && mark.head == world.board.size().centre(),
        _ => false,
    }
}

/// A quarter of the way in from a corner, with the longer run ahead.
fn off_centre(size: Size, way: Direction) -> (Cell, Direction) {
    let place = (Cell::new(size.width / 4, size.height / 4), Direction::Right);
    let mut turns = (0..4).map(|quarters| turned_about_the_centre(size, place, quarters));
    turns.find(|(_, turned)| *turned == way).unwrap_or(place)
}

/// The first snake's place, as it looks from another side of the board.
fn across_from(first: &Snake, size: Size, snake_index: usize) -> (Cell, Direction) {
    let turn = |quarters| turned_about_the_centre(size, (first.head(), first.direction), quarters);
    let (opposite, back) = turn(2);
    let is_central = opposite.distance(first.head()) < size.width.min(size.height) / 3;
    let beside = |quarters| {
        let (across, down) = turned(back, quarters).offset();
        let x = opposite.x + across * size.width / 4;
        (Cell::new(x, opposite.y + down * size.height / 4), back)
    };
    match (snake_index, is_central) {
        (1, true) => beside(1),
        (2, true) => beside(3),
        (1, false) => (opposite, back),
        (2, false) => turn(1),
        (3, false) => turn(3),
        _ => (Start::unmarked(size, snake_index + 1).head, back),
    }
}

/// Clockwise, and stretched to fit a board that is not square.
fn turned_about_the_centre(
    size: Size,
    (cell, way): (Cell, Direction),
    quarters: usize,
) -> (Cell, Direction) {
    let (right, bottom) = (size.width - 1, size.height - 1);
    let opposite = Cell::new(right - cell.x, bottom - cell.y);
    let quarter = |cell: Cell| {
        Cell::new((bottom - cell.y) * right / bottom.max(1), cell.x * bottom / right.max(1))
    };
    ([cell, quarter(cell), opposite, quarter(opposite)][quarters], turned(way, quarters))
}

fn turned(way: Direction, quarters: usize) -> Direction {
    Direction::ALL[(way as usize + quarters) % 4]
}

/// The board, and where the snakes on it will be if nobody steers.
struct Forecast<'a> {
    world: &'a World,
    edges: &'a Edges,
    /// The floor that the marks and those snakes can reach, if there are any.
    reach: Option<(Search, CellSet)>,
    /// The ticks for which a snake will be on each cell.
    visits: HashMap<Cell, Vec<RangeInclusive<usize>>>,
}

impl<'a> Forecast<'a> {
    fn new(world: &'a World, marks: &[Start], edges: &'a Edges) -> Self {
        let living = || world.snakes().iter().filter(|snake| snake.is_alive());
        let heads = Vec::from_iter(living().map(Snake::head).chain(marks.iter().map(|it| it.head)));
        let walls = world.board.walls();
        let reach = (!heads.is_empty() && walls.contains(&true)).then(|| {
            let floor = world.board.floor();
            let mut search = Search::default();
            search.flood(&floor, edges, &heads);
            (search, floor)
        });
        let mut forecast = Self { world, edges, reach, visits: HashMap::new() };
        for snake in living() {
            let length = snake.length();
            let body = snake.body().iter().zip(0..).map(|(&cell, at)| (cell, 0..=length - at));
            let ahead = forecast.cells_ahead(snake.head(), snake.direction).zip(1..);
            let ahead = ahead.map(|(cell, tick)| (cell, tick..=tick + length));
            for (cell, ticks) in Vec::from_iter(body.chain(ahead)) {
                forecast.visits.entry(cell).or_default().push(ticks);
            }
        }
        forecast
    }

    /// The cells straight ahead, as far as the first obstacle, or once across the board.
    fn cells_ahead(&self, from: Cell, way: Direction) -> impl Iterator<Item = Cell> {
        let board = &self.world.board;
        let size = board.size();
        let ahead = self.edges.ahead(size, from, way);
        ahead.take(size.width.max(size.height) as usize).take_while(|&cell| board.is_passable(cell))
    }

    fn has_room(&self, cell: Cell) -> bool {
        let size = self.world.board.size();
        let is_reached = |(search, floor): &(Search, CellSet)| search.has_reached(floor, cell);
        self.world.board.is_free(cell)
            && self.reach.as_ref().is_none_or(is_reached)
            && self.world.is_far_from_heads(cell, (size.width.min(size.height) / 5).max(2))
    }

    /// Whether a snake of `length` has a neck's room behind `head`, and would meet no other.
    fn is_clear(&self, head: Cell, way: Direction, length: usize) -> bool {
        let back = way.opposite();
        let body = std::iter::successors(Some(head), |cell| Some(cell.step(back))).take(length);
        let body = Vec::from_iter(body.take_while(|&cell| self.world.board.is_free(cell)));
        let is_unvisited = |cell: Cell, from: usize, to: usize| {
            let mut visits = self.visits.get(&cell).into_iter().flatten();
            visits.all(|ticks| *ticks.end() < from || to < *ticks.start())
        };
        body.len() >= length.min(3)
            && body.iter().zip(0..).all(|(&cell, at)| is_unvisited(cell, 0, length - at))
            && (self.cells_ahead(head, way).zip(1..))
                .all(|(cell, at)| is_unvisited(cell, at, at + length))
    }
}
