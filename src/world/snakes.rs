//! Adding, moving, growing and killing snakes, with the board kept in step.

use std::collections::VecDeque;

use super::{Cause, Colour, Event, Fields, Pending, Snake, SnakeId, Text, World};
use crate::grid::{Cell, Direction};

pub const MAX_SNAKES: usize = 500;

/// Snakes are addressed by their index in [`World::snakes`], which holds for a whole tick.
impl World {
    /// In order, with the dead and those removed in this tick.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub fn snake_mut(&mut self, snake_index: usize) -> &mut Snake {
        &mut self.snakes[snake_index]
    }

    pub fn index_of(&self, id: SnakeId) -> Option<usize> {
        // Until one is removed, a snake's id is its index.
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
            home: None,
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

    pub fn remove_snake(&mut self, snake_index: usize) {
        self.lift(snake_index);
        let snake = &mut self.snakes[snake_index];
        snake.removed = true;
        snake.respawning = false;
        self.has_removals = true;
    }

    /// The living snakes on a cell, each with its foremost segment there, counted from 0.
    pub fn snakes_at(&self, cell: Cell) -> impl Iterator<Item = (usize, usize)> {
        self.board.occupants(cell).filter_map(|occupant| {
            let snake_index = self.index_of(occupant.snake)?;
            Some((snake_index, (self.snakes[snake_index].head_serial - occupant.foremost) as usize))
        })
    }

    /// Takes a snake off the board, body and all, without its dying.
    pub fn lift(&mut self, snake_index: usize) {
        let snake = &mut self.snakes[snake_index];
        if std::mem::take(&mut snake.alive) {
            snake.body.iter().for_each(|&cell| self.board.leave(cell, snake.id));
        }
    }

    /// Gives a snake a new body of at least one cell. A dead snake stays dead.
    pub fn set_body(&mut self, snake_index: usize, cells: &[Cell]) {
        let was_alive = self.snakes[snake_index].alive;
        self.lift(snake_index);
        let snake = &mut self.snakes[snake_index];
        snake.body.clear();
        snake.body.extend(cells);
        snake.free_spare_room();
        snake.vacated = None;
        if was_alive {
            self.lay(snake_index);
        }
    }

    /// Starts a life on `cells`.
    pub fn spawn_snake(&mut self, snake_index: usize, cells: &[Cell], direction: Direction) {
        self.lift(snake_index);
        self.set_body(snake_index, cells);
        let snake = &mut self.snakes[snake_index];
        snake.direction = direction;
        snake.waited = 0;
        snake.respawning = false;
        snake.cause = None;
        snake.wishes.clear();
        self.lay(snake_index);
    }

    fn lay(&mut self, snake_index: usize) {
        let snake = &mut self.snakes[snake_index];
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
    pub fn advance(&mut self, snake_index: usize, cell: Cell) {
        let snake = &mut self.snakes[snake_index];
        snake.vacated = snake.body.pop_back();
        if let Some(tail) = snake.vacated {
            self.board.leave(tail, snake.id);
        }
        snake.head_serial += 1;
        snake.body.push_front(cell);
        self.board.enter(cell, snake.id, snake.head_serial);
    }

    pub fn add_segment(&mut self, snake_index: usize, cell: Cell) {
        let snake = &mut self.snakes[snake_index];
        if snake.alive {
            self.board.enter(cell, snake.id, snake.head_serial - snake.body.len() as i64);
        }
        snake.body.push_back(cell);
    }

    /// The tail takes back the cell it left in this tick, if it still can; the rest stack on it.
    pub fn grow(&mut self, snake_index: usize, segments: usize) {
        for _ in 0..segments {
            let snake = &self.snakes[snake_index];
            let can_return =
                |cell: &Cell| !self.board.has_snake(*cell) && !self.board.is_wall(*cell);
            self.add_segment(snake_index, snake.vacated.filter(can_return).unwrap_or(snake.tail()));
        }
    }

    /// Never takes the head.
    pub fn shrink(&mut self, snake_index: usize, segments: usize) {
        let snake = &mut self.snakes[snake_index];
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
    pub fn kill(&mut self, snake_index: usize, cause: Cause, cell: Cell) {
        if !self.snakes[snake_index].alive || self.snakes[snake_index].died_at == Some(self.tick) {
            return;
        }
        self.lift(snake_index);
        let snake = &mut self.snakes[snake_index];
        snake.died_at = Some(self.tick);
        snake.cause = Some(cause.clone());
        self.deaths.push((snake_index, cause.clone()));
        self.events.push(Event::Died { snake: snake.id, cause, cell });
    }

    /// Queues a crash, to be put to the rules once the running hook has returned.
    pub fn hit(&mut self, snake_index: usize, cause: Cause) {
        self.pending.push_back(Pending::Hit(snake_index, cause));
    }
}
