//! Turns the time that passes into ticks.

use std::time::Duration;

/// A longer gap between two looks at the clock is not time that the player could use.
const STALL: Duration = Duration::from_millis(100);

/// So that rounding cannot make eight eighths of a second less than eight ticks.
const ROUNDING: f64 = 1e-9;

#[derive(Debug, Default)]
pub struct Pace {
    /// Counted in ticks rather than time, so that a change of speed applies at once.
    owed: f64,
}

impl Pace {
    /// Lets time go by at `speed` ticks a second.
    pub fn pass(&mut self, elapsed: Duration, speed: f64) {
        self.owed += elapsed.as_secs_f64() * speed;
        if elapsed > STALL {
            self.owed = self.owed.min(1.0);
        }
    }

    /// Whether a tick is due. If so, it is taken to be played.
    pub fn take_tick(&mut self) -> bool {
        let is_due = self.owed >= 1.0 - ROUNDING;
        if is_due {
            self.owed = (self.owed - 1.0).max(0.0);
        }
        is_due
    }

    /// Rules too slow for their speed make a slow game, not one that owes ever more.
    pub fn forgive_backlog(&mut self) {
        self.owed = self.owed.min(1.0);
    }

    /// How much of the next tick's time has gone by.
    pub fn owed(&self) -> f64 {
        self.owed
    }
}
