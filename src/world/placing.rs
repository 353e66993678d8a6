//! Choosing where things and snakes appear.

use super::{KindId, MAX_THINGS, Passages, Stream, World};
use crate::grid::{Cell, Direction, Edges, Size};

/// Draws over the whole board come first, because they give the same cell whatever else is on it.
const DRAWS_OVER_THE_BOARD: usize = 8;
const DRAWS_AMONG_FREE_CELLS: usize = 8;
/// A board may have nothing but dead ends, so the search for a better cell must give up.
const REDRAWS: usize = 100;
/// A snake prefers to face right if it has this many safe cells there.
const CLEAR_RUN: usize = 4;
/// A place that the host chooses has this many safe cells in a row beside it, if any place does.
const WAY_OUT: usize = 2;
/// A new head keeps this far from other heads, so that the two cannot meet on the next tick.
const ELBOW_ROOM: i32 = 2;

/// Where a snake begins.
#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    pub head: Cell,
    pub direction: Option<Direction>,
    /// The segments behind the head, where a map draws them.
    pub behind: Vec<Cell>,
}

impl Start {
    pub fn at(head: Cell) -> Self {
        Self { head, direction: None, behind: Vec::new() }
    }

    /// For the snake at `snake_index`, when the level has no mark for it: the centre, then around it.
    pub fn unmarked(size: Size, snake_index: usize) -> Self {
        const EIGHTHS: [(i32, i32); 9] =
            [(4, 4), (2, 2), (6, 6), (6, 2), (2, 6), (4, 1), (4, 7), (1, 4), (7, 4)];
        let (x, y) = EIGHTHS[snake_index % EIGHTHS.len()];
        Self::at(Cell::new(size.width * x / 8, size.height * y / 8))
    }

    /// The same in a crowd. Steps of the inverse plastic number and its square (the R2 sequence)
    /// keep any number of places apart, beginning at the centre.
    pub fn scattered(size: Size, snake_index: usize) -> Self {
        const STEPS: (u32, u32) = (0xC13F_A9A9, 0x91E1_0DA6);
        let along = |side: i32, step: u32| {
            let share = step.wrapping_mul(snake_index as u32).wrapping_add(1 << 31);
            let margin = side / 32;
            margin + ((i64::from(side - 2 * margin) * i64::from(share)) >> 32) as i32
        };
        Self::at(Cell::new(along(size.width, STEPS.0), along(size.height, STEPS.1)))
    }
}

impl World {
    /// A random free cell farther than `keep_away` from every living head.
    pub fn free_cell(&self, stream: &mut Stream, keep_away: i32) -> Option<Cell> {
        let mut draws = stream.substream();
        let size = self.board.size();
        let free = self.board.free();
        if free.len() == 0 {
            return None;
        }
        let suitable = |index: usize| {
            Some(size.cell(index))
                .filter(|&cell| free.contains(index) && self.is_far_from_heads(cell, keep_away))
        };
        (0..DRAWS_OVER_THE_BOARD)
            .find_map(|_| suitable(draws.index(size.area())))
            .or_else(|| {
                (0..DRAWS_AMONG_FREE_CELLS)
                    .find_map(|_| suitable(free.nth(draws.index(free.len()))))
            })
            .or_else(|| {
                // Only cells near a head are passed over, so this ends soon however many are free.
                let first = draws.index(free.len());
                (first..free.len())
                    .chain(0..first)
                    .find_map(|position| suitable(free.nth(position)))
            })
    }

    /// Where the next thing of a kind goes, if the board has fewer than its `count`, and room.
    #[inline]
    pub fn next_stock_cell(&mut self, kind: KindId) -> Option<Cell> {
        let model = &self.kinds[kind];
        if model.population >= model.count || model.is_paused || self.things.len() >= MAX_THINGS {
            return None;
        }
        let mut stream = model.stock_stream.clone();
        let cell = self.free_cell(&mut stream, model.keep_away)?;
        self.kinds[kind].stock_stream = stream;
        Some(cell)
    }

    /// A quick look, which needs no edges: could a thing of this kind on `cell` be food in a dead
    /// end, or make a dead end?
    #[inline]
    pub fn may_be_unfair(&self, kind: KindId, cell: Cell) -> bool {
        let edges = Edges::default();
        let passages = Passages::new(&self.board, &edges);
        match &self.kinds[kind] {
            _ if !self.plays_fairly => false,
            model if model.solid => !passages.leaves_room_to_turn(cell),
            model => model.edible && !passages.has_room_to_turn(cell),
        }
    }

    /// `drawn`, unless that leaves food in a dead end and another cell can be found. The other cell
    /// takes nothing from any stream, so that later things come where they would have.
    pub fn fair_cell(&self, kind: KindId, drawn: Cell, edges: &Edges) -> Cell {
        let model = &self.kinds[kind];
        let passages = Passages::new(&self.board, edges);
        let shuts_food_in = |cell| {
            let mut food = self.things().filter(|thing| thing.edible).map(|thing| thing.cell());
            let walled = passages.with_a_wall_on(cell);
            passages.makes_dead_end(cell)
                && food.any(|food| walled.is_dead_end(food) && !passages.is_dead_end(food))
        };
        let is_fair = |&cell: &Cell| match model.solid {
            true => !shuts_food_in(cell),
            false => !passages.is_dead_end(cell),
        };
        let mut stream = Stream::new(self.seed, &format!("in place of thing {}", self.things_made));
        let others = (0..REDRAWS).map_while(|_| self.free_cell(&mut stream, model.keep_away));
        [drawn].into_iter().chain(others).find(is_fair).unwrap_or(drawn)
    }

    pub(super) fn is_far_from_heads(&self, cell: Cell, distance: i32) -> bool {
        let mut living = self.snakes.iter().filter(|snake| snake.is_alive());
        distance <= 0 || living.all(|snake| snake.head().distance(cell) > distance)
    }

    /// Starts a life at `start`, or as near to it as is safe. False if the board has no room.
    /// A snake that `keeps_clear` is never put close to another head, or facing a dead end.
    pub fn spawn_near(
        &mut self,
        snake_index: usize,
        start: &Start,
        edges: &Edges,
        keeps_clear: bool,
    ) -> bool {
        self.lift(snake_index);
        let Some(head) = self.head_cell_near(start.head, edges, keeps_clear) else { return false };
        let is_on_the_mark = head == start.head;
        let marked_way = start.direction.filter(|&way| {
            is_on_the_mark && (!keeps_clear || self.safe_run(head, way, edges, WAY_OUT) == WAY_OUT)
        });
        let direction = marked_way.unwrap_or_else(|| self.best_way(head, edges));
        let keeps_drawn_body = is_on_the_mark
            && (marked_way.is_some() || !keeps_clear)
            && !start.behind.is_empty()
            && start.behind.iter().all(|&cell| self.board.is_safe(cell));
        let body = if keeps_drawn_body {
            [&[head], &start.behind[..]].concat()
        } else {
            self.body_behind(head, direction, self.snakes[snake_index].spawn_length)
        };
        self.spawn_snake(snake_index, &body, direction);
        true
    }

    /// `mark` itself if it will do, or else the nearest of the best cells that the board has.
    fn head_cell_near(&self, mark: Cell, edges: &Edges, keeps_clear: bool) -> Option<Cell> {
        let board = &self.board;
        let has_run = |cell, run| {
            Direction::ALL.iter().any(|&way| self.safe_run(cell, way, edges, run) == run)
        };
        let is_good = |cell| {
            board.is_free(cell)
                && board.is_reachable(cell)
                && has_run(cell, WAY_OUT)
                && (!keeps_clear || self.is_far_from_heads(cell, ELBOW_ROOM))
        };
        let can_move = |cell| board.is_safe(cell) && board.is_reachable(cell) && has_run(cell, 1);
        if !keeps_clear && board.is_safe(mark) || is_good(mark) {
            return Some(mark);
        }
        let outwards = || board.size().outwards_from(mark);
        outwards()
            .find(|&cell| is_good(cell))
            .or_else(|| outwards().find(|&cell| can_move(cell)))
            .or_else(|| outwards().find(|&cell| board.is_safe(cell)))
    }

    /// Right if that is clear, else the way with the longest safe run.
    fn best_way(&self, head: Cell, edges: &Edges) -> Direction {
        if self.safe_run(head, Direction::Right, edges, CLEAR_RUN) == CLEAR_RUN {
            return Direction::Right;
        }
        let size = self.board.size();
        let run = |way: &Direction| {
            self.safe_run(head, *way, edges, size.width.max(size.height) as usize)
        };
        // The last of equals wins.
        let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        ways.into_iter().max_by_key(run).unwrap_or(Direction::Right)
    }

    /// How many safe cells lie straight ahead, up to `most`.
    fn safe_run(&self, from: Cell, way: Direction, edges: &Edges, most: usize) -> usize {
        let ahead = edges.ahead(self.board.size(), from, way);
        ahead.take(most).take_while(|&cell| cell != from && self.board.is_safe(cell)).count()
    }

    /// A straight line. Where that is blocked, the rest of the segments stack on the last cell.
    fn body_behind(&self, head: Cell, direction: Direction, length: usize) -> Vec<Cell> {
        let next = |&cell: &Cell| {
            let behind = cell.step(direction.opposite());
            Some(if self.board.is_free(behind) { behind } else { cell })
        };
        std::iter::successors(Some(head), next).take(length).collect()
    }
}
