//! The clock for the time limit. The host gives it, and until then there is no such limit.

use std::cell::Cell;
use std::sync::OnceLock;

use crate::vm::Clock;

static HOST_CLOCK: OnceLock<Clock> = OnceLock::new();

thread_local! {
    static TEST_CLOCK: Cell<Option<Clock>> = const { Cell::new(None) };
}

/// Sets the clock of every VM in the process. Only the first call counts.
pub fn give_clock(clock: Clock) {
    HOST_CLOCK.get_or_init(|| clock);
}

/// Sets the clock of the VMs that this thread makes from now on.
#[cfg(test)]
pub fn give_test_clock(clock: Clock) {
    TEST_CLOCK.set(Some(clock));
}

pub fn given_clock() -> Clock {
    TEST_CLOCK.get().or(HOST_CLOCK.get().copied()).unwrap_or(Clock::STOPPED)
}
