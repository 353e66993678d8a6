//! The values that a coroutine holds while it waits.

use std::ffi::c_int;

use mlua_sys::{self as ffi, lua_Debug, lua_State};

use super::stack::{Slot, Stack};

/// Calls `visit` with each function that the coroutine in `thread` is in the middle of.
pub fn for_each_suspended_call(stack: Stack, thread: Slot, mut visit: impl FnMut(Slot)) {
    let Some(thread) = waiting_thread(stack, thread) else { return };
    let top = stack.top();
    for mut call in calls(thread) {
        // SAFETY: both stacks have room for the one value, and `call` is of this thread.
        unsafe {
            ffi::lua_getinfo(thread, c"f".as_ptr(), &mut call);
            ffi::lua_xmove(thread, stack.with_room().state(), 1);
        }
        visit(top + 1);
        stack.truncate(top);
    }
}

/// Calls `visit` with each local and argument of the coroutine in `thread`, or with its body
/// if it has not begun. Where `visit` gives the slot of a table for a table, or of a function
/// for a function, that takes its place. `visit` must run no Lua.
pub fn replace_suspended_values(
    stack: Stack,
    thread: Slot,
    mut visit: impl FnMut(Slot) -> Option<Slot>,
) {
    let Some(thread) = waiting_thread(stack, thread) else { return };
    let top = stack.top();
    // Takes the value on top of the thread's stack, and leaves its replacement there, if any.
    // SAFETY: both stacks have room, and the slots are checked before they are looked at.
    let mut exchange = || unsafe {
        ffi::lua_xmove(thread, stack.with_room().state(), 1);
        let kind = ffi::lua_type(stack.state(), top + 1);
        let other = visit(top + 1).filter(|&other| {
            matches!(kind, ffi::LUA_TTABLE | ffi::LUA_TFUNCTION)
                && (1..=stack.top()).contains(&other)
                && ffi::lua_type(stack.state(), other) == kind
        });
        if let Some(other) = other {
            stack.push_copy(other);
            ffi::lua_xmove(stack.state(), thread, 1);
        }
        stack.truncate(top);
        other.is_some()
    };
    // SAFETY: the thread is not running and has room, and each call is its own. Only Lua's
    // frames are changed, and Lua relies on no more than the types of their values.
    unsafe {
        if ffi::lua_status(thread) == ffi::LUA_OK {
            ffi::lua_pushvalue(thread, 1);
            if exchange() {
                ffi::lua_replace(thread, 1);
            }
        }
        for mut call in calls(thread) {
            ffi::lua_getinfo(thread, c"S".as_ptr(), &mut call);
            let is_lua = call.linedefined >= 0;
            // The arguments in `...` have negative numbers.
            for step in [1, -1] {
                let mut number = step;
                while is_lua && !ffi::lua_getlocal(thread, &call, number).is_null() {
                    if exchange() {
                        ffi::lua_setlocal(thread, &call, number);
                    }
                    number += step;
                }
            }
        }
    }
}

/// The coroutine in `slot`, with room for a value, if it has yielded or has yet to begin.
fn waiting_thread(stack: Stack, slot: Slot) -> Option<*mut lua_State> {
    assert!((1..=stack.top()).contains(&slot));
    // SAFETY: the slot exists and keeps the thread alive. Growing a stack raises no error.
    unsafe {
        let thread = ffi::lua_tothread(stack.state(), slot);
        let is_waiting = !thread.is_null()
            && match ffi::lua_status(thread) {
                ffi::LUA_OK => calls(thread).next().is_none() && ffi::lua_gettop(thread) == 1,
                status => status == ffi::LUA_YIELD,
            };
        let is_other = thread != stack.state();
        (is_waiting && is_other && ffi::lua_checkstack(thread, 2) != 0).then_some(thread)
    }
}

/// Innermost first. `thread` must stay alive meanwhile.
fn calls(thread: *mut lua_State) -> impl Iterator<Item = lua_Debug> {
    // SAFETY: `lua_getstack` only reads the thread.
    (0..).map_while(move |level: c_int| unsafe {
        let mut call = std::mem::zeroed();
        (ffi::lua_getstack(thread, level, &mut call) != 0).then_some(call)
    })
}
