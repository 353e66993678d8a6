//! The host's controls of the guard.

use mlua_sys as ffi;

use super::budget::{Budget, Limit};
use super::lines::LinesRun;
use super::stack::Stack;

/// Below this, telling live memory from garbage is not worth a collection.
const LITTLE_MEMORY: usize = 4 << 20;

impl Stack<'_> {
    /// Begins a fresh budget.
    #[inline]
    pub fn allow(self, budget: Budget) {
        self.shared().guard.begin(budget);
    }

    /// Counts work done in Rust. False if the budget is spent, and the work should not be done.
    #[inline]
    pub fn charge(self, steps: u64) -> bool {
        let breach = self.shared().guard.charge(steps);
        if let Some(limit) = breach {
            self.refuse(limit);
        }
        breach.is_none()
    }

    pub fn steps_left(self) -> u64 {
        self.shared().guard.steps_left()
    }

    /// From now on, looks at the clock after nearly every instruction.
    pub fn expect_slow_instructions(self) {
        self.shared().guard.expect_slow_instructions();
    }

    /// Makes `^` give the same on every system, or else what this system's own gives.
    pub fn set_portable_power(self, is_portable: bool) {
        extern "C" fn power(base: f64, exponent: f64) -> f64 {
            libm::pow(base, exponent)
        }
        self.shared().guard.meter.power.set(is_portable.then_some(power));
    }

    /// Makes scripts slow from now on, so it is only for a state that will be thrown away.
    pub fn begin_noting_lines(self) {
        self.shared().guard.begin_noting_lines();
    }

    pub fn take_lines_run(self) -> LinesRun {
        self.shared().guard.lines_run.take().unwrap_or_default()
    }

    /// Ends the running script as if it had passed this limit.
    #[cold]
    pub fn refuse(self, limit: Limit) {
        self.shared().guard.trip(limit);
        // SAFETY: a `Stack` is never used inside the allocator.
        unsafe { self.shared().guard.note_place(self.state()) };
    }

    /// The bytes in use. Garbage is left out, unless there are only a few megabytes in all.
    pub fn memory(self) -> usize {
        if self.shared().guard.memory.get() > LITTLE_MEMORY {
            // SAFETY: collecting runs no script's code and raises no error.
            unsafe { ffi::lua_gc(self.state(), ffi::LUA_GCCOLLECT) };
        }
        self.shared().guard.memory.get()
    }

    /// Runs `look`, whose tables and functions must all be garbage afterwards, and then numbers
    /// new ones as if it had never run. So looking at a script cannot change what it does.
    pub fn unobserved<R>(self, look: impl FnOnce() -> R) -> R {
        let guard = &self.shared().guard;
        let serials = guard.serials.get();
        let stride = guard.stride.get();
        let result = look();
        guard.serials.set(serials);
        guard.stride.set(stride);
        result
    }
}
