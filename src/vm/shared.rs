//! What belongs to one Lua state on the Rust side, whatever its host.

use std::cell::{Cell, RefCell};

use mlua_sys::{self as ffi, lua_State};

use super::frames::Frame;
use super::guard::Guard;
use super::layout::TValue;
use super::symbols::{RecentSymbols, Symbols};

pub(super) struct Shared {
    pub guard: Guard,
    pub symbols: RefCell<Symbols>,
    pub recent_symbols: RecentSymbols,
    /// Copies of what `Stack::store` has put in the registry, which keeps them alive.
    pub stores: [Cell<TValue>; 256],
    /// Where the last error was raised.
    pub error_frames: RefCell<Vec<Frame>>,
}

/// The state's extra space holds a pointer to a value that begins with its [`Shared`].
///
/// # Safety
/// The state is open.
#[inline(always)]
pub(super) unsafe fn extra_space<T>(state: *mut lua_State) -> *mut *mut T {
    // SAFETY: by the caller's promise.
    unsafe { ffi::lua_getextraspace(state).cast() }
}
