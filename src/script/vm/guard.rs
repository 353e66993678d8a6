//! Stops scripts that run too long, go too deep or use too much memory.
//!
//! Once a limit is passed, every further instruction raises an error, so `pcall` cannot hold on.

use std::cell::{Cell, RefCell, UnsafeCell};
use std::ffi::{c_int, c_void};
use std::time::{Duration, Instant};

use mlua::ffi::{self, lua_Debug, lua_State};

use super::calls::Shared;
use super::frames::frames;
use super::heap::Heap;
use super::layout::is_the_stack;
use super::{Failure, Stack};

pub const MAX_MEMORY: usize = 64 << 20;
/// The longest string. It bounds what any one instruction can cost.
pub const MAX_TEXT: usize = 8 << 20;
pub const MAX_DEPTH: usize = 20_000;

/// Memory is judged at the next instruction, where the line is known and garbage can be collected
/// first. Only past this is an allocation refused outright.
const MEMORY_CEILING: usize = 4 * MAX_MEMORY;
/// Instructions between two inspections.
const STRIDE: c_int = 1000;
/// The same once one instruction can be slow, as comparing two long strings is.
const SHORT_STRIDE: c_int = 16;
const LONG_TEXT: usize = 64 << 10;
/// A block this large may be a stack full of arguments, which one instruction copies.
const LARGE_BLOCK: usize = 1 << 20;
/// Lua's stack never gets this large.
const LARGER_THAN_THE_STACK: usize = 32 << 20;
/// One instruction can make the stack grow this often: for its values, and then for a call.
const GROWTHS_IN_ONE_INSTRUCTION: u32 = 3;
/// Filling a new block counts as one step for this many bytes.
const BYTES_PER_STEP: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Steps,
    /// The backstop for work that steps undercount. It alone depends on the computer.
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
    pub time: Duration,
}

pub struct Guard {
    budget: Cell<Budget>,
    spent: Cell<u64>,
    /// Read at the first inspection, so that a short tick never reads the clock.
    began: Cell<Option<Instant>>,
    stride: Cell<c_int>,
    inspections: Cell<u32>,
    /// How often the stack has grown since the last inspection.
    growths: Cell<u32>,
    is_counting: Cell<bool>,
    /// Every script has its wires, and no instruction can be slow.
    may_doze: Cell<bool>,
    memory: Cell<usize>,
    heap: UnsafeCell<Heap>,
    /// The limit that was passed, and where.
    breach: RefCell<Option<Failure>>,
    tripped: Cell<bool>,
    /// Null until the state has been made, and again while it closes.
    pub state: Cell<*mut lua_State>,
}

impl Guard {
    pub fn new() -> Self {
        Self {
            budget: Cell::new(Budget { steps: u64::MAX, time: Duration::MAX }),
            spent: Cell::new(0),
            began: Cell::new(None),
            stride: Cell::new(STRIDE),
            inspections: Cell::new(0),
            growths: Cell::new(0),
            is_counting: Cell::new(false),
            may_doze: Cell::new(true),
            memory: Cell::new(0),
            heap: UnsafeCell::default(),
            breach: RefCell::new(None),
            tripped: Cell::new(false),
            state: Cell::new(std::ptr::null_mut()),
        }
    }

    #[inline]
    pub fn is_tripped(&self) -> bool {
        self.tripped.get()
    }

    pub fn breach(&self) -> Option<Failure> {
        if self.tripped.get() { self.breach.borrow().clone() } else { None }
    }

    #[inline]
    fn renew(&self, budget: Budget) {
        self.budget.set(budget);
        self.spent.set(0);
        self.began.set(None);
        self.inspections.set(1);
        self.growths.set(0);
        self.tripped.set(false);
    }

    fn inspect_after(&self, instructions: c_int) {
        let state = self.state.get();
        self.is_counting.set(true);
        if !state.is_null() {
            // SAFETY: the state is open, and Lua allows `lua_sethook` at any moment.
            unsafe { ffi::lua_sethook(state, Some(count_hook), ffi::LUA_MASKCOUNT, instructions) };
        }
    }

    #[cold]
    fn trip(&self, limit: Limit, where_known: bool) {
        if !self.tripped.replace(true) {
            let frames = if where_known { frames(self.state.get()) } else { Vec::new() };
            self.breach.replace(Some(Failure { limit: Some(limit), frames, ..Failure::default() }));
        }
        self.inspect_after(1);
    }

    fn is_late(&self) -> bool {
        let now = Instant::now();
        let began = self.began.get().unwrap_or(now);
        self.began.set(Some(began));
        now - began > self.budget.get().time
    }

    /// Runs between two instructions, where the stack is whole.
    fn inspect(&self, state: *mut lua_State) {
        // SAFETY: the state is open and at an instruction boundary; scripts have no finalisers.
        let (instructions, is_too_deep) = unsafe {
            if self.memory.get() > MAX_MEMORY {
                ffi::lua_gc(state, ffi::LUA_GCCOLLECT);
            }
            // Finding a deep frame walks the whole stack, so it is not done every time.
            let due =
                self.inspections.replace(self.inspections.get().wrapping_add(1)).is_multiple_of(16);
            let is_too_deep =
                due && ffi::lua_getstack(state, MAX_DEPTH as c_int, &mut std::mem::zeroed()) != 0;
            (ffi::lua_gethookcount(state), is_too_deep)
        };
        self.spent.set(self.spent.get() + instructions as u64);
        self.growths.set(0);
        if self.memory.get() > MAX_MEMORY {
            self.trip(Limit::Memory, true);
        } else if is_too_deep {
            self.trip(Limit::Depth, true);
        } else if self.spent.get() > self.budget.get().steps {
            self.trip(Limit::Steps, true);
        } else if self.is_late() {
            self.trip(Limit::Time, true);
        } else if instructions != self.stride.get() {
            self.inspect_after(self.stride.get());
        }
    }

    fn shorten_stride(&self, stride: c_int) {
        if stride < self.stride.get() {
            self.stride.set(stride);
            self.may_doze.set(false);
            self.inspect_after(1);
        }
    }

    /// Calling a table whose `__call` is itself loops inside Lua, with no instruction to count. All
    /// that shows is a stack that keeps growing.
    #[cold]
    fn lets_stack_grow(&self) -> bool {
        if self.growths.replace(self.growths.get() + 1) == 0 {
            self.is_late();
            self.inspect_after(1);
        } else if self.growths.get() > GROWTHS_IN_ONE_INSTRUCTION || self.is_late() {
            self.trip(Limit::Steps, false);
            return false;
        }
        true
    }

    /// Whether a block may be had.
    #[cold]
    fn allows(&self, size: usize, is_text: bool) -> bool {
        // Lua adds a header to each string.
        let is_too_long = is_text && size > MAX_TEXT + 64;
        if is_too_long || size > MAX_MEMORY || self.memory.get() + size > MEMORY_CEILING {
            // The stack cannot be read while it is itself being moved.
            let can_read_stack = is_text || size > LARGER_THAN_THE_STACK;
            self.trip(if is_too_long { Limit::Text } else { Limit::Memory }, can_read_stack);
            return false;
        }
        if size > if is_text { LONG_TEXT } else { LARGE_BLOCK } {
            self.shorten_stride(SHORT_STRIDE);
        }
        self.spent.set(self.spent.get() + (size / BYTES_PER_STEP) as u64);
        true
    }
}

impl Stack<'_> {
    /// Begins a fresh budget, and counts every instruction against it.
    pub fn allow(self, budget: Budget) {
        self.shared.guard.renew(budget);
        self.shared.guard.inspect_after(self.shared.guard.stride.get());
    }

    /// The same, but instructions are not counted until a script trips one of its wires.
    #[inline]
    pub fn allow_dozing(self, budget: Budget) {
        let guard = &self.shared.guard;
        if !guard.may_doze.get() {
            return self.allow(budget);
        }
        guard.renew(budget);
        if guard.is_counting.replace(false) {
            // SAFETY: the state is open.
            unsafe { ffi::lua_sethook(self.state, None, 0, 0) };
        }
    }

    /// For a script that has no wires.
    pub(super) fn always_count(self) {
        self.shared.guard.may_doze.set(false);
    }

    /// Pushes the function that a script's wires call.
    pub(super) fn push_waker(self) {
        // SAFETY: there is room.
        unsafe { ffi::lua_pushcfunction(self.with_room().state, wake) };
    }

    /// Counts work done in Rust. False if the budget is spent, and the work should not be done.
    #[inline]
    pub fn charge(self, steps: u64) -> bool {
        let guard = &self.shared.guard;
        guard.spent.set(guard.spent.get().saturating_add(steps).min(u64::MAX / 2));
        if guard.spent.get() > guard.budget.get().steps {
            guard.trip(Limit::Steps, true);
        } else if steps > 10 * STRIDE as u64 && guard.is_late() {
            guard.trip(Limit::Time, true);
        }
        !guard.tripped.get()
    }

    pub fn steps_left(self) -> u64 {
        self.shared.guard.budget.get().steps.saturating_sub(self.shared.guard.spent.get())
    }

    /// From now on, looks at the clock after nearly every instruction.
    pub fn expect_slow_instructions(self) {
        self.shared.guard.shorten_stride(4);
    }

    /// Ends the running script as if it had passed this limit.
    pub fn refuse(self, limit: Limit) {
        self.shared.guard.trip(limit, true);
    }
}

unsafe extern "C-unwind" fn wake(state: *mut lua_State) -> c_int {
    // SAFETY: only `push_waker` hands this function out.
    let guard = unsafe { &Shared::of(state).guard };
    if !guard.is_counting.get() {
        guard.inspect_after(guard.stride.get());
    }
    0
}

unsafe extern "C-unwind" fn count_hook(state: *mut lua_State, _: *mut lua_Debug) {
    // SAFETY: only states made by `Vm::new` get this hook. The error leaves a frame that owns
    // nothing, and a hook has room on the stack for one value.
    unsafe {
        let guard = &Shared::of(state).guard;
        if !guard.tripped.get() {
            guard.inspect(state);
        }
        if guard.tripped.get() {
            ffi::lua_pushboolean(state, 0);
            ffi::lua_error(state);
        }
    }
}

/// Lua's allocator. For a new block, `size` is the type of the object instead.
pub unsafe extern "C" fn allocate(
    guard: *mut c_void,
    block: *mut c_void,
    size: usize,
    new_size: usize,
) -> *mut c_void {
    // SAFETY: as in `allocate_in_full`, which this only spares the two commonest cases.
    unsafe {
        let Guard { memory, heap, .. } = &*guard.cast::<Guard>();
        let heap = &mut *heap.get();
        if block.is_null() {
            if new_size <= MAX_MEMORY.saturating_sub(memory.get())
                && let Some(block) = heap.take_spare(new_size)
            {
                memory.set(memory.get() + new_size);
                return block.cast();
            }
        } else if new_size == 0 && heap.keep_spare(block.cast(), size) {
            memory.set(memory.get() - size);
            return std::ptr::null_mut();
        }
        allocate_in_full(guard, block, size, new_size)
    }
}

#[inline(never)]
unsafe extern "C" fn allocate_in_full(
    guard: *mut c_void,
    block: *mut c_void,
    size: usize,
    new_size: usize,
) -> *mut c_void {
    // SAFETY: `Vm::new` passes its guard, which outlives the state. The heap is borrowed nowhere
    // else, and Lua passes each block with the size that it asked for.
    unsafe {
        let guard = &*guard.cast::<Guard>();
        let held = if block.is_null() { 0 } else { size };
        if new_size > held {
            let state = guard.state.get();
            if held > 0
                && !state.is_null()
                && is_the_stack(state, block)
                && !guard.lets_stack_grow()
            {
                return std::ptr::null_mut();
            }
            if new_size > 1024
                && !guard.allows(new_size, block.is_null() && size == ffi::LUA_TSTRING as usize)
            {
                return std::ptr::null_mut();
            }
            if guard.memory.get() + new_size > MAX_MEMORY {
                guard.inspect_after(1);
            }
        }
        guard.memory.set(guard.memory.get() - held + new_size);
        let heap = &mut *guard.heap.get();
        match (held, new_size) {
            (0, 0) => std::ptr::null_mut(),
            (0, _) => heap.take(new_size).cast(),
            (_, 0) => {
                heap.give_back(block.cast(), held);
                std::ptr::null_mut()
            }
            _ => heap.resize(block.cast(), held, new_size).cast(),
        }
    }
}
