//! Stops scripts that run too long, go too deep or use too much memory.
//!
//! Once a limit is passed, every further instruction raises an error, so `pcall` cannot hold on.

use std::cell::{Cell, RefCell, UnsafeCell};
use std::ffi::c_int;
use std::ptr;
use std::time::Duration;

use mlua_sys::{self as ffi, lua_Debug, lua_State};

use super::budget::{Budget, Clock, Limit, MAX_DEPTH, MAX_TEXT, Stopwatch};
use super::frames::{FRAMES_KEPT, Frame, error_on_top, is_passed_on, running_frames};
use super::heap::{Heap, Serials};
use super::lines::LinesRun;

/// Instructions between two inspections.
const STRIDE: c_int = 1000;
/// The same once one instruction can be slow, as comparing two long strings is.
const SHORT_STRIDE: c_int = 16;
/// The same once one instruction can repeat a whole search.
const SHORTEST_STRIDE: c_int = 4;
const LONG_TEXT: usize = 64 << 10;
/// A block this large may be a stack full of arguments, which one instruction copies.
const LARGE_BLOCK: usize = 1 << 20;
/// Blocks up to this size are only added up.
pub(super) const SMALL_BLOCK: usize = 1024;
/// Filling a larger block counts as one step for this many bytes.
const BYTES_PER_STEP: usize = 32;
/// A unit of hidden work, such as following one link, takes much less than an instruction.
const WORK_PER_STEP: u64 = 5;
/// Memory is judged between instructions, where garbage can be collected first. Only at this many
/// times the budget is an allocation refused outright.
const MEMORY_CEILING: usize = 4;
/// No budget allows a larger block, so sizes can be added without overflow.
const LARGEST_BLOCK: usize = 1 << 30;

unsafe extern "C-unwind" {
    fn gridcoil_count_hook(state: *mut lua_State, unused: *mut lua_Debug);
}

/// `Meter` in `lua_user.h`, which describes it.
#[repr(C)]
pub(super) struct Meter {
    pub work_left: Cell<i64>,
    pub inspect: unsafe extern "C" fn(*mut lua_State) -> c_int,
    pub out_of_work: unsafe extern "C" fn(*mut lua_State) -> c_int,
    pub note_place: unsafe extern "C" fn(*mut lua_State),
    pub power: Cell<Option<extern "C" fn(f64, f64) -> f64>>,
    pub running: Cell<*mut lua_State>,
    pub note_failure: unsafe extern "C" fn(*mut lua_State),
}

#[repr(C)]
pub(super) struct Guard {
    /// First, so that Lua's C code finds it at the allocator's data.
    pub meter: Meter,
    budget: Cell<Budget>,
    steps: Cell<u64>,
    /// The hidden work that is left, apart from what the meter holds.
    work_in_reserve: Cell<i64>,
    stopwatch: Stopwatch,
    pub stride: Cell<c_int>,
    inspections: Cell<u32>,
    pub memory: Cell<usize>,
    /// Passing this much memory sets off a collection, to see whether the budget is really spent.
    pub memory_alarm: Cell<usize>,
    /// What the last such collection left.
    live_memory: Cell<usize>,
    pub heap: UnsafeCell<Heap>,
    pub serials: Cell<Serials>,
    /// Rust has called Lua with no protection, so nothing may raise an error.
    pub is_unprotected: Cell<bool>,
    /// The first limit that was passed.
    breach: Cell<Option<Limit>>,
    /// Where it was passed, once that could be looked at.
    breach_frames: RefCell<Option<Vec<Frame>>>,
    /// The error that last ended a coroutine, and where that was.
    pub coroutine_failure: RefCell<Option<(String, Vec<Frame>)>>,
    /// While there is this, every instruction is inspected.
    pub lines_run: RefCell<Option<LinesRun>>,
}

impl Guard {
    pub fn new(clock: Clock) -> Self {
        Self {
            meter: Meter {
                work_left: Cell::new(0),
                inspect,
                out_of_work,
                note_place,
                power: Cell::new(None),
                running: Cell::new(ptr::null_mut()),
                note_failure,
            },
            budget: Cell::new(Budget::UNLIMITED),
            steps: Cell::new(0),
            work_in_reserve: Cell::new(i64::MAX),
            stopwatch: Stopwatch::new(clock),
            stride: Cell::new(STRIDE),
            inspections: Cell::new(0),
            memory: Cell::new(0),
            memory_alarm: Cell::new(usize::MAX),
            live_memory: Cell::new(0),
            heap: UnsafeCell::new(Heap::new()),
            serials: Cell::default(),
            is_unprotected: Cell::new(false),
            breach: Cell::new(None),
            breach_frames: RefCell::new(None),
            coroutine_failure: RefCell::new(None),
            lines_run: RefCell::new(None),
        }
    }

    /// # Safety
    /// `state` was made with a guard as its allocator's data, and the result does not outlive it.
    unsafe fn of<'vm>(state: *mut lua_State) -> &'vm Self {
        let mut guard = ptr::null_mut();
        // SAFETY: by the caller's promise.
        unsafe {
            ffi::lua_getallocf(state, &mut guard);
            &*guard.cast()
        }
    }

    #[inline]
    pub fn begin(&self, budget: Budget) {
        let work = budget.steps.saturating_mul(WORK_PER_STEP).min(i64::MAX as u64);
        self.budget.set(budget);
        self.fill_meter(work as i64);
        self.set_memory_alarm();
        self.steps.set(0);
        self.stopwatch.reset();
        self.inspections.set(0);
        self.breach.set(None);
        self.inspect_after(self.stride());
    }

    #[inline]
    pub fn breach(&self) -> Option<Limit> {
        self.breach.get()
    }

    pub fn breach_frames(&self) -> Vec<Frame> {
        self.breach_frames.borrow().clone().unwrap_or_default()
    }

    pub fn steps_left(&self) -> u64 {
        self.budget.get().steps.saturating_sub(self.steps.get())
    }

    /// Counts work done in Rust, and gives the limit that this passes, if any.
    #[inline]
    pub fn charge(&self, steps: u64) -> Option<Limit> {
        self.steps.set(self.steps.get().saturating_add(steps));
        if self.steps.get() > self.budget.get().steps {
            Some(Limit::Steps)
        } else if steps > 10 * STRIDE as u64 && self.is_late() {
            Some(Limit::Time)
        } else {
            self.breach.get()
        }
    }

    pub fn expect_slow_instructions(&self) {
        self.shorten_stride(SHORTEST_STRIDE);
    }

    pub fn begin_noting_lines(&self) {
        self.lines_run.replace(Some(LinesRun::default()));
        self.shorten_stride(1);
    }

    /// Notes that a limit has been passed. The next instruction raises the error.
    #[cold]
    pub fn trip(&self, limit: Limit) {
        if self.breach.get().is_none() {
            self.breach.set(Some(limit));
            self.breach_frames.replace(None);
        }
        self.inspect_after(1);
    }

    /// Notes where a limit was passed, unless that is known already.
    ///
    /// # Safety
    /// As for [`running_frames`].
    #[cold]
    pub unsafe fn note_place(&self, state: *mut lua_State) {
        if self.breach.get().is_some() {
            // SAFETY: by the caller's promise.
            self.breach_frames.borrow_mut().get_or_insert_with(|| unsafe { running_frames(state) });
        }
    }

    fn work_left(&self) -> i64 {
        self.work_in_reserve.get() + self.meter.work_left.get()
    }

    /// Of all the `work` that is left, the meter gets a unit for each instruction of a stride.
    #[inline]
    fn fill_meter(&self, work: i64) {
        let portion = work.min(self.stride().into());
        self.meter.work_left.set(portion);
        self.work_in_reserve.set(work - portion);
    }

    fn inspect_after(&self, instructions: c_int) {
        let state = self.meter.running.get();
        if !state.is_null() {
            // SAFETY: the state is open, and Lua allows `lua_sethook` at any moment.
            unsafe {
                ffi::lua_sethook(state, Some(gridcoil_count_hook), ffi::LUA_MASKCOUNT, instructions)
            };
        }
    }

    /// Slow instructions matter only to the time limit.
    #[inline]
    fn stride(&self) -> c_int {
        if self.budget.get().time == Duration::MAX { STRIDE } else { self.stride.get() }
    }

    fn shorten_stride(&self, stride: c_int) {
        if stride < self.stride.get() {
            self.stride.set(stride);
            self.fill_meter(self.work_left());
            self.inspect_after(1);
        }
    }

    /// A script that is just inside its budget gets some slack, or it would be collected at every
    /// allocation.
    #[inline]
    fn set_memory_alarm(&self) {
        let most = self.budget.get().memory;
        self.memory_alarm.set(most.max(self.live_memory.get().min(most) + most / 8));
    }

    fn is_late(&self) -> bool {
        self.stopwatch.has_passed(self.budget.get().time)
    }

    /// The limit that the running script has passed, if any.
    ///
    /// # Safety
    /// The state is this guard's, and is between two instructions.
    unsafe fn find_breach(&self, state: *mut lua_State) -> Option<Limit> {
        if let Some(lines) = self.lines_run.borrow_mut().as_mut().filter(|it| it.is_complete()) {
            // SAFETY: by the caller's promise.
            unsafe { lines.note(state) };
            if !lines.is_complete() {
                self.stride.set(SHORT_STRIDE);
            }
        }
        if self.memory.get() > self.memory_alarm.get() {
            // SAFETY: collecting runs no script's code and raises no error.
            unsafe { ffi::lua_gc(state, ffi::LUA_GCCOLLECT) };
            if self.memory.get() > self.budget.get().memory {
                return Some(Limit::Memory);
            }
            self.live_memory.set(self.memory.get());
            self.set_memory_alarm();
        }
        // Finding a deep frame walks the whole stack, so it is not done every time.
        self.inspections.set(self.inspections.get().wrapping_add(1));
        // SAFETY: both only read, and all zeroes is a valid `lua_Debug`.
        let (instructions, is_too_deep) = unsafe {
            let is_too_deep = self.inspections.get().is_multiple_of(16)
                && ffi::lua_getstack(state, MAX_DEPTH as c_int, &mut std::mem::zeroed()) != 0;
            (ffi::lua_gethookcount(state), is_too_deep)
        };
        if instructions != self.stride() {
            self.inspect_after(self.stride());
        }
        if is_too_deep {
            return Some(Limit::Depth);
        }
        self.charge(instructions as u64).or_else(|| self.is_late().then_some(Limit::Time))
    }

    /// For the compiler, which runs no instructions. True if it must stop.
    pub fn interrupts_compiler(&self) -> bool {
        if self.is_late() {
            self.trip(Limit::Time);
        }
        self.breach.get().is_some()
    }

    /// Whether Lua may have a block of `size` bytes.
    #[cold]
    pub fn allows(&self, size: usize, is_text: bool) -> bool {
        let most = self.budget.get().memory;
        // Lua adds a header to each string.
        let is_too_long = is_text && size > MAX_TEXT + 64;
        let is_too_large = size > most.min(LARGEST_BLOCK)
            || self.memory.get() + size > most.saturating_mul(MEMORY_CEILING);
        if is_too_long || is_too_large {
            self.trip(if is_too_long { Limit::Text } else { Limit::Memory });
            return self.is_unprotected.get();
        }
        if size > if is_text { LONG_TEXT } else { LARGE_BLOCK } {
            self.shorten_stride(SHORT_STRIDE);
        }
        if size > SMALL_BLOCK {
            self.steps.set(self.steps.get().saturating_add((size / BYTES_PER_STEP) as u64));
        }
        if self.memory.get() + size > self.memory_alarm.get() {
            self.inspect_after(1);
        }
        true
    }
}

unsafe extern "C" fn inspect(state: *mut lua_State) -> c_int {
    // SAFETY: the count hook calls this between two instructions, with the guard's own state.
    unsafe {
        let guard = Guard::of(state);
        let Some(limit) = guard.breach.get().or_else(|| guard.find_breach(state)) else { return 0 };
        guard.trip(limit);
        guard.note_place(state);
    }
    1
}

unsafe extern "C" fn out_of_work(state: *mut lua_State) -> c_int {
    // SAFETY: `lua_user.h` calls this with the guard's own state.
    let guard = unsafe { Guard::of(state) };
    let spent = (guard.work_left() < 0).then_some(Limit::HiddenWork);
    let Some(limit) =
        guard.breach.get().or(spent).or_else(|| guard.is_late().then_some(Limit::Time))
    else {
        guard.fill_meter(guard.work_left());
        return 0;
    };
    guard.trip(limit);
    // SAFETY: Lua could raise an error here, so the stack is in place.
    unsafe { guard.note_place(state) };
    c_int::from(!guard.is_unprotected.get())
}

unsafe extern "C" fn note_place(state: *mut lua_State) {
    // SAFETY: as in `out_of_work`.
    unsafe { Guard::of(state).note_place(state) };
}

unsafe extern "C" fn note_failure(coroutine: *mut lua_State) {
    // SAFETY: `lua_user.h` calls this with a coroutine of the guard's state, whose error is on top.
    let (guard, message, mut frames) =
        unsafe { (Guard::of(coroutine), error_on_top(coroutine), running_frames(coroutine)) };
    let mut failure = guard.coroutine_failure.borrow_mut();
    let (message, mut inner) = failure
        .take_if(|(inner, _)| is_passed_on(inner, &message))
        .unwrap_or((message, Vec::new()));
    frames.truncate(FRAMES_KEPT.saturating_sub(inner.len()));
    inner.append(&mut frames);
    *failure = Some((message, inner));
}
