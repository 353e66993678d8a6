//! How far a text has scrolled.

use std::cell::Cell;

/// In lines. Only the view knows how many there are, so it sets the limit as it draws.
#[derive(Default)]
pub struct Scroll(Cell<usize>);

impl Scroll {
    /// The first line in sight, which from now on is at most `limit`.
    pub fn within(&self, limit: usize) -> usize {
        self.0.set(self.0.get().min(limit));
        self.0.get()
    }

    pub(super) fn by(&mut self, lines: isize) {
        self.0.set(self.0.get().saturating_add_signed(lines));
    }
}
