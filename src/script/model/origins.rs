//! Where each snake of a game came from.

use std::ops::{Index, IndexMut};

use crate::world::{SnakeId, Text};

#[derive(Clone, Debug)]
pub struct SnakeOrigin {
    /// `None` for one that `add_snake` made.
    pub player: Option<Text>,
    pub rule: usize,
    pub has_brain: bool,
}

/// The origin of each snake that the world still knows, in order of id.
#[derive(Default)]
pub struct SnakeOrigins(Vec<(SnakeId, SnakeOrigin)>);

impl SnakeOrigins {
    /// `snake` must be newer than all the others.
    pub fn add(&mut self, snake: SnakeId, origin: SnakeOrigin) {
        self.0.push((snake, origin));
    }

    pub fn retain(&mut self, is_known: impl Fn(SnakeId) -> bool) {
        self.0.retain(|(snake, _)| is_known(*snake));
    }

    #[inline]
    fn index_of(&self, snake: SnakeId) -> usize {
        // Until one is removed, a snake's id is its index.
        match self.0.get(snake.0 as usize) {
            Some((id, _)) if *id == snake => snake.0 as usize,
            _ => self.0.binary_search_by_key(&snake, |(id, _)| *id).expect("a snake has an origin"),
        }
    }
}

impl Index<SnakeId> for SnakeOrigins {
    type Output = SnakeOrigin;

    #[inline]
    fn index(&self, snake: SnakeId) -> &SnakeOrigin {
        &self.0[self.index_of(snake)].1
    }
}

impl IndexMut<SnakeId> for SnakeOrigins {
    fn index_mut(&mut self, snake: SnakeId) -> &mut SnakeOrigin {
        let index = self.index_of(snake);
        &mut self.0[index].1
    }
}
