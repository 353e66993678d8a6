//! Opening and closing a Lua state.

use std::cell::{Cell, RefCell, UnsafeCell};
use std::ffi::{CStr, c_int};
use std::marker::PhantomData;

use mlua_sys::{self as ffi, lua_State};

use super::allocator::allocate;
use super::budget::Clock;
use super::calls::{Host, Lua, Owned};
use super::guard::Guard;
use super::layout::{TValue, check_layout};
use super::shared::{Shared, extra_space};
use super::stack::Stack;

/// Each stock library, and what is taken out of it: whatever reaches outside, gets
/// past the guard, or can break the assumptions of this folder. The stock `xpcall` runs its handler
/// inside the guard's hook, where nothing could stop it.
const LIBRARIES: [(&CStr, ffi::lua_CFunction, &str); 7] = [
    (c"_G", ffi::luaopen_base, "collectgarbage dofile loadfile print warn xpcall"),
    (c"coroutine", ffi::luaopen_coroutine, ""),
    (
        c"debug",
        ffi::luaopen_debug,
        "debug gethook getlocal getregistry getuservalue setcstacklimit sethook setlocal \
         setuservalue traceback",
    ),
    (c"math", ffi::luaopen_math, ""),
    (c"string", ffi::luaopen_string, "dump"),
    (c"table", ffi::luaopen_table, ""),
    (c"utf8", ffi::luaopen_utf8, ""),
];

/// A Lua state together with the host's own data, which natives reach through [`Lua`].
pub struct Vm<H: Host> {
    state: *mut lua_State,
    owned: *mut Owned<H>,
    host: PhantomData<H>,
}

impl<H: Host> Vm<H> {
    /// No Lua code can harm the process with the globals that the state starts with.
    pub fn new(host: H, clock: Clock) -> Self {
        check_layout();
        let shared = Shared {
            guard: Guard::new(clock),
            symbols: RefCell::default(),
            recent_symbols: Default::default(),
            stores: [const { Cell::new(TValue::NIL) }; _],
            error_frames: RefCell::default(),
        };
        let owned = Owned { shared, host: UnsafeCell::new(host), raised: RefCell::default() };
        let owned = Box::into_raw(Box::new(owned));
        // SAFETY: `owned` is freed only after the state is closed. Making a state can fail only
        // for want of memory, and a new guard refuses none.
        let state = unsafe {
            let guard = &(*owned).shared.guard;
            let state = ffi::lua_newstate(allocate, std::ptr::from_ref(guard).cast_mut().cast());
            extra_space::<Owned<H>>(state).write(owned);
            guard.meter.running.set(state);
            // Most of what a tick makes dies in it, and this mode then walks nothing else.
            ffi::lua_gc(state, ffi::LUA_GCGEN, 0, 0);
            state
        };
        let mut vm = Self { state, owned, host: PhantomData };
        let stack = vm.lua().stack;
        open_libraries(stack);
        vm
    }

    #[inline]
    pub fn lua(&mut self) -> Lua<'_, H> {
        // SAFETY: the state is ours, and `&mut self` keeps anyone else from the host meanwhile.
        unsafe { Lua::new(self.state, None) }
    }

    #[inline]
    pub fn host(&self) -> &H {
        // SAFETY: the host lives as long as we do, and changing it takes `&mut self`.
        unsafe { &*(*self.owned).host.get() }
    }
}

fn open_libraries(stack: Stack) {
    for (name, open, removed) in LIBRARIES {
        // SAFETY: the stack is empty and so has room, and a new guard refuses no memory.
        unsafe { ffi::luaL_requiref(stack.state(), name.as_ptr(), open, c_int::from(true)) };
        for function in removed.split_whitespace() {
            stack.push_nil();
            stack.set(1, function);
        }
        stack.truncate(0);
    }
}

impl<H: Host> Drop for Vm<H> {
    fn drop(&mut self) {
        // SAFETY: each was made in `new` and is freed once, the state before its allocator.
        unsafe {
            (*self.owned).shared.guard.meter.running.set(std::ptr::null_mut());
            ffi::lua_close(self.state);
            drop(Box::from_raw(self.owned));
        }
    }
}
