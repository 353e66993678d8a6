//! The ways of moving about in a game's time.

use std::time::Duration;

/// An arrow that is let go sooner than this makes just one step.
const SCRUB_DELAY: Duration = Duration::from_millis(300);

/// A window that stalls between a press and its release must not turn a tap into a scrub.
const LONGEST_FRAME: Duration = Duration::from_millis(50);

/// A scrub begins at this many ticks a second, and trebles its speed every second.
const FIRST_SPEED: f64 = 12.0;
const TOP_SPEED: f64 = 3000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewind {
    /// One tick, and more for as long as the arrow key is held.
    Back,
    Forward,
    By(i64),
    To(u64),
    ToEnd,
    PreviousMark,
    NextMark,
    /// Takes back the last key or click of a game that ticks on keys.
    Undo,
    /// Halves the speed, or from the slowest goes back to full speed.
    SlowMotion,
    /// Stops watching a recording, and plays on from the tick shown.
    TakeOver,
}

/// An arrow key that is being held.
pub struct Scrub {
    direction: i64,
    held_for: Duration,
    owed: f64,
}

impl Scrub {
    pub fn new(direction: i64) -> Self {
        Self { direction, held_for: Duration::ZERO, owed: 0.0 }
    }

    pub fn key_name(&self) -> &'static str {
        if self.direction < 0 { "left" } else { "right" }
    }

    /// How many ticks to move by.
    pub fn pass(&mut self, elapsed: Duration) -> i64 {
        let elapsed = elapsed.min(LONGEST_FRAME);
        self.held_for += elapsed;
        let Some(scrubbed_for) = self.held_for.checked_sub(SCRUB_DELAY) else { return 0 };
        let speed = (FIRST_SPEED * 3f64.powf(scrubbed_for.as_secs_f64())).min(TOP_SPEED);
        self.owed += speed * elapsed.as_secs_f64();
        let ticks = self.owed.floor();
        self.owed -= ticks;
        ticks as i64 * self.direction
    }
}
