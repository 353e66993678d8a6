//! What a script may spend, and the limits that it can pass.

use std::cell::Cell;
use std::time::Duration;

/// The longest string.
pub const MAX_TEXT: usize = 8 << 20;
/// Calls inside calls.
pub const MAX_DEPTH: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Steps,
    /// Loops inside one instruction or inside the compiler, which `lua_user.h` counts.
    HiddenWork,
    /// The backstop for slow instructions, such as comparing two long strings.
    Time,
    /// One pattern would spend most of the steps.
    Pattern,
    Memory,
    Text,
    Depth,
}

/// What one tick, load or reload may spend.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// A step is one Lua instruction, or about as much work on the Rust side.
    pub steps: u64,
    /// Bytes that are still in use after a collection.
    pub memory: usize,
    /// As on the reference computer: see [`Clock::slowness`].
    pub time: Duration,
}

impl Budget {
    pub const UNLIMITED: Self = Self { steps: u64::MAX, memory: usize::MAX, time: Duration::MAX };
}

/// How the time limit is measured. The host gives it, and the VM reads no other clock.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// The time for which this thread has run. It should stand still while the thread waits.
    pub now: fn() -> Duration,
    /// How many times slower this computer is, just now, than the one that the limits were chosen
    /// on. It may take a moment, and is asked only when a script seems late.
    pub slowness: fn() -> f64,
}

impl Clock {
    /// With this there is no time limit, and a result depends on the script alone.
    pub const STOPPED: Self = Self { now: || Duration::ZERO, slowness: || 1.0 };
}

/// The time that has been spent since a budget began.
pub(super) struct Stopwatch {
    clock: Clock,
    /// `None` until it is first looked at, so that a short tick never reads the clock.
    last_reading: Cell<Option<Duration>>,
    elapsed: Cell<Duration>,
    slowness: Cell<Option<f64>>,
}

impl Stopwatch {
    pub fn new(clock: Clock) -> Self {
        Self {
            clock,
            last_reading: Cell::default(),
            elapsed: Cell::default(),
            slowness: Cell::default(),
        }
    }

    #[inline]
    pub fn reset(&self) {
        self.last_reading.set(None);
    }

    pub fn has_passed(&self, limit: Duration) -> bool {
        let now = (self.clock.now)();
        let Some(before) = self.last_reading.replace(Some(now)) else {
            self.elapsed.set(Duration::ZERO);
            self.slowness.set(None);
            return false;
        };
        // A virtual machine that is paused can bill the pause to the thread that was running, so
        // no single jump of the clock may use up the limit.
        self.elapsed.set(self.elapsed.get() + now.saturating_sub(before).min(limit / 4));
        self.elapsed.get() > limit
            && self.elapsed.get().as_secs_f64() > limit.as_secs_f64() * self.slowness()
    }

    fn slowness(&self) -> f64 {
        let slowness = self.slowness.get().unwrap_or_else(self.clock.slowness);
        self.slowness.set(Some(slowness));
        slowness
    }
}
