//! Undo and redo.

use std::collections::VecDeque;

use crate::level::Draft;

/// The oldest steps are forgotten beyond this, which only a huge map reaches.
const MAX_TILES: usize = 50_000_000;

#[derive(Default)]
pub struct History {
    earlier: VecDeque<Draft>,
    undone: Vec<Draft>,
}

impl History {
    pub fn remember(&mut self, before: Draft) {
        if self.earlier.len() * before.size().area() > MAX_TILES {
            self.earlier.pop_front();
        }
        self.earlier.push_back(before);
        self.undone.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Says whether there was a step to undo.
    pub fn undo(&mut self, draft: &mut Draft) -> bool {
        let Some(earlier) = self.earlier.pop_back() else { return false };
        self.undone.push(std::mem::replace(draft, earlier));
        true
    }

    pub fn redo(&mut self, draft: &mut Draft) -> bool {
        let Some(undone) = self.undone.pop() else { return false };
        self.earlier.push_back(std::mem::replace(draft, undone));
        true
    }
}
