//! Snakes, and the changes to their bodies that keep the board in step with them.

use std::collections::VecDeque;
use std::fmt;

use super::{Colour, Event, Fields, KeySet, Pending, Text, World};
use crate::grid::{Cell, Direction};

pub const MAX_SNAKES: usize = 500;

/// Never reused within a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SnakeId(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Edge,
    Wall,
    Thing,
    Itself,
    Snake,
    Head,
    /// Given by a rule.
    Named(Text),
}

impl Cause {
    pub fn name(&self) -> &str {
        match self {
            Self::Edge => "edge",
            Self::Wall => "wall",
            Self::Thing => "thing",
            Self::Itself => "self",
            Self::Snake => "snake",
            Self::Head => "head",
            Self::Named(name) => name,
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Snake {
    pub id: SnakeId,
    pub name: Text,
    pub keys: Option<KeySet>,
    pub colour: Colour,
    pub direction: Direction,
    pub score: i64,
    pub move_every: u32,
    /// Ticks since it was last due to move.
    pub waited: u32,
    pub spawn_length: usize,
    /// The way it faces at the start, if its rule chose one.
    pub facing: Option<Direction>,
    pub respawning: bool,
    pub cause: Option<Cause>,
    pub vacated: Option<Cell>,
    /// Keys pressed and not yet acted on, oldest first.
    pub wishes: VecDeque<Direction>,
    pub fields: Fields,
    alive: bool,
    removed: bool,
    pub died_at: Option<u64>,
    /// Head first, and never empty.
    body: VecDeque<Cell>,
    /// Rises with each move. A segment's serial is this less its distance from the head.
    head_serial: i64,
}

impl Snake {
    pub fn is_alive(&self) -> bool {
        self.alive
    }

    /// A removed snake can still be read until the tick ends.
    pub fn is_removed(&self) -> bool {
        self.removed
    }

    pub fn body(&self) -> &VecDeque<Cell> {
        &self.body
    }

    #[inline]
    pub fn head(&self) -> Cell {
        self.body[0]
    }

    pub fn tail(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    pub fn length(&self) -> usize {
        self.body.len()
    }

    /// The limit on segments counts those that snakes have, and not the most that each has had.
    fn free_spare_room(&mut self) {
        if self.body.capacity() > 4 * self.body.len() + 1024 {
            self.body.shrink_to(2 * self.body.len());
        }
    }
}

/// Snakes are addressed by their place in [`World::snakes`], which holds for a whole tick.
impl World {
    /// In order, with the dead and those removed in this tick.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub fn snake_mut(&mut self, place: usize) -> &mut Snake {
        &mut self.snakes[place]
    }

    pub fn index_of(&self, id: SnakeId) -> Option<usize> {
        // Until one is removed, a snake's id is its place.
        match self.snakes.get(id.0 as usize) {
            Some(snake) if snake.id == id => Some(id.0 as usize),
            _ => self.snakes.binary_search_by_key(&id, |snake| snake.id).ok(),
        }
    }

    /// Adds a snake that waits to be placed.
    pub fn add_snake(&mut self, name: Text, colour: Colour) -> usize {
        self.snakes.push(Snake {
            id: SnakeId(self.snakes_made),
            name,
            keys: None,
            colour,
            direction: Direction::Right,
            score: 0,
            move_every: 1,
            waited: 0,
            spawn_length: 3,
            facing: None,
            respawning: true,
            cause: None,
            vacated: None,
            wishes: VecDeque::new(),
            fields: Fields::default(),
            alive: false,
            removed: false,
            died_at: None,
            body: VecDeque::from([Cell::default()]),
            head_serial: 0,
        });
        self.snakes_made += 1;
        self.snakes.len() - 1
    }

    pub fn remove_snake(&mut self, place: usize) {
        self.lift(place);
        let snake = &mut self.snakes[place];
        (snake.removed, snake.respawning) = (true, false);
        self.has_removals = true;
    }

    /// The living snakes on a cell, each with its foremost segment there, counted from 0.
    pub fn snakes_at(&self, cell: Cell) -> impl Iterator<Item = (usize, usize)> {
        self.board.occupants(cell).filter_map(|occupant| {
            let place = self.index_of(occupant.snake)?;
            Some((place, (self.snakes[place].head_serial - occupant.foremost) as usize))
        })
    }

    /// Takes a snake off the board, body and all, without its dying.
    pub fn lift(&mut self, place: usize) {
        let snake = &mut self.snakes[place];
        if std::mem::take(&mut snake.alive) {
            snake.body.iter().for_each(|&cell| self.board.leave(cell, snake.id));
        }
    }

    /// Gives a snake a new body of at least one cell. A dead snake stays dead.
    pub fn set_body(&mut self, place: usize, cells: &[Cell]) {
        let was_alive = self.snakes[place].alive;
        self.lift(place);
        let snake = &mut self.snakes[place];
        snake.body.clear();
        snake.body.extend(cells);
        snake.free_spare_room();
        snake.vacated = None;
        if was_alive {
            self.lay(place);
        }
    }

    /// Starts a life on `cells`.
    pub fn spawn_snake(&mut self, place: usize, cells: &[Cell], direction: Direction) {
        self.lift(place);
        self.set_body(place, cells);
        let snake = &mut self.snakes[place];
        (snake.direction, snake.waited) = (direction, 0);
        (snake.respawning, snake.cause) = (false, None);
        snake.wishes.clear();
        self.lay(place);
    }

    fn lay(&mut self, place: usize) {
        let snake = &mut self.snakes[place];
        snake.alive = true;
        for (behind, &cell) in snake.body.iter().enumerate() {
            self.board.enter(cell, snake.id, snake.head_serial - behind as i64);
        }
        let placed = Event::Placed { snake: snake.id };
        if self.events.last() != Some(&placed) {
            self.events.push(placed);
        }
    }

    /// Moves a living snake's head to `cell`; its tail follows.
    #[inline(always)]
    pub fn advance(&mut self, place: usize, cell: Cell) {
        let snake = &mut self.snakes[place];
        snake.vacated = snake.body.pop_back();
        if let Some(tail) = snake.vacated {
            self.board.leave(tail, snake.id);
        }
        snake.head_serial += 1;
        snake.body.push_front(cell);
        self.board.enter(cell, snake.id, snake.head_serial);
    }

    pub fn add_segment(&mut self, place: usize, cell: Cell) {
        let snake = &mut self.snakes[place];
        if snake.alive {
            self.board.enter(cell, snake.id, snake.head_serial - snake.body.len() as i64);
        }
        snake.body.push_back(cell);
    }

    /// The tail takes back the cell it left in this tick, if it still can; the rest stack on it.
    pub fn grow(&mut self, place: usize, segments: usize) {
        for _ in 0..segments {
            let snake = &self.snakes[place];
            let can_return =
                |cell: &Cell| !self.board.has_snake(*cell) && !self.board.is_wall(*cell);
            self.add_segment(place, snake.vacated.filter(can_return).unwrap_or(snake.tail()));
        }
    }

    /// Never takes the head.
    pub fn shrink(&mut self, place: usize, segments: usize) {
        let snake = &mut self.snakes[place];
        for _ in 0..segments.min(snake.body.len() - 1) {
            let tail = snake.body.pop_back();
            if let (Some(tail), true) = (tail, snake.alive) {
                self.board.leave(tail, snake.id);
            }
            // Growing again in this tick must leave no gap behind the new tail.
            snake.vacated = snake.vacated.and(tail);
        }
        snake.free_spare_room();
    }

    /// A snake dies at most once in a tick, and where it is. `cell` is what it ran into.
    pub fn kill(&mut self, place: usize, cause: Cause, cell: Cell) {
        if !self.snakes[place].alive || self.snakes[place].died_at == Some(self.tick) {
            return;
        }
        self.lift(place);
        let snake = &mut self.snakes[place];
        snake.died_at = Some(self.tick);
        snake.cause = Some(cause.clone());
        self.deaths.push((place, cause.clone()));
        self.events.push(Event::Died { snake: snake.id, cause, cell });
    }

    /// Queues a crash, to be put to the rules once the running hook has returned.
    pub fn hit(&mut self, place: usize, cause: Cause) {
        self.pending.push_back(Pending::Hit(place, cause));
    }
}
