//! Turns the time that passes into ticks.

use std::time::Duration;

/// After a longer gap between frames at most one tick is due, as nobody could steer in it.
const STALL: Duration = Duration::from_millis(100);

/// So that rounding cannot make eight eighths of a second less than eight ticks.
const ROUNDING: f64 = 1e-9;

/// How long each of "3, 2, 1" lasts.
const BEAT: Duration = Duration::from_millis(250);

#[derive(Debug, Default)]
pub struct Pace {
    /// Counted in ticks rather than time, so that a change of speed applies at once.
    owed: f64,
    /// What is left of the count-in, during which no ticks fall due.
    count_in: Duration,
}

impl Pace {
    pub fn after_count_in() -> Self {
        Self { owed: 0.0, count_in: 3 * BEAT }
    }

    /// 3, 2 or 1 during the count-in.
    pub fn count(&self) -> Option<u32> {
        Some(self.count_in.as_nanos().div_ceil(BEAT.as_nanos()) as u32).filter(|count| *count > 0)
    }

    /// Lets time go by at `speed` ticks a second.
    pub fn pass(&mut self, elapsed: Duration, speed: f64) {
        if !self.count_in.is_zero() {
            self.count_in = self.count_in.saturating_sub(elapsed.min(STALL));
            return;
        }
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

    /// Drops the ticks that are overdue, so that slow rules only make a slow game.
    pub fn forgive_backlog(&mut self) {
        self.owed = self.owed.min(1.0);
    }

    /// How much of the next tick's time has gone by.
    pub fn owed(&self) -> f64 {
        self.owed
    }
}
