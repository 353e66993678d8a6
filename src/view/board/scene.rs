//! What a board shows in one frame.

use std::time::Duration;

use crate::app::SnakeLook;
use crate::grid::{Cell, Size};
use crate::view::theme::Theme;
use crate::world::{Event, Snapshot};

/// What to draw, and at which moment.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub snapshot: &'a Snapshot,
    pub theme: &'a Theme,
    /// How far the clock is through the tick, from 0. At 1 every snake is at rest on its cells.
    pub progress: f32,
    /// Snakes step from cell to cell, and nothing flashes or scatters.
    pub reduced_motion: bool,
    /// Events with their ages, oldest first. None has an effect for more than 0.6 seconds.
    pub recent: &'a [(Event, Duration)],
    pub snake_look: SnakeLook,
    /// Shows only so many cells around this one, whatever the rules' camera says.
    pub close_up: Option<(Size, Cell)>,
}

impl<'a> Scene<'a> {
    /// The snapshot at rest, with no effects.
    pub fn still(snapshot: &'a Snapshot, theme: &'a Theme) -> Self {
        Self {
            snapshot,
            theme,
            progress: 1.0,
            reduced_motion: false,
            recent: &[],
            snake_look: SnakeLook::default(),
            close_up: None,
        }
    }

    /// How far through the tick it is, unless all is at rest.
    pub(super) fn glide(&self) -> Option<f32> {
        (self.progress < 1.0 && !self.reduced_motion).then_some(self.progress.max(0.0))
    }
}
