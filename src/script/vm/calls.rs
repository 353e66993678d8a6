//! The Lua state, and calls in both directions.

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_int, c_void};
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::panic::{AssertUnwindSafe, catch_unwind};

use mlua::ffi::{self, lua_State};

use super::frames::{Failure, Frame, frames};
use super::guard::{Guard, allocate};
use super::layout::{C_FUNCTION, NIL, Tagged};
use super::symbols::{RecentSymbols, Symbols};
use super::{Item, Slot, Stack};
use crate::script::{Diagnostic, Fault};

const _: () =
    assert!(size_of::<usize>() == 8, "a cell is packed into a pointer, which needs 64 bits");

/// Collections wait until memory is this share of what the last one left. Lua's own 200 has it
/// walk a small game's few live objects every hundred ticks.
const GARBAGE_PERCENT: c_int = 400;

/// Keys of [`Stack::store`] are below this.
const STORES: usize = 256;

/// What a [`Native`] leaves for its caller.
#[derive(Clone, Copy, Debug)]
pub enum Reply {
    /// This many values from the top of the stack.
    Values(c_int),
    /// Whatever the stock function that it stands in front of makes of the same arguments.
    Stock,
}

/// A Rust function that Lua can call.
pub struct Native<H: 'static> {
    pub name: &'static str,
    /// Optional ones end in `?`.
    pub parameters: &'static [&'static str],
    pub run: fn(&mut Lua<H>) -> Result<Reply, Fault>,
}

/// A native that is known when compiling, and so costs less to enter. It has no stock function.
pub trait Direct<H: 'static> {
    const NATIVE: &'static Native<H>;

    /// Deals with the call if it is a common one that cannot fail, and counts the results.
    fn short_cut(lua: &mut Lua<H>) -> Option<c_int>;
}

pub struct Shared {
    pub(super) guard: Guard,
    pub(super) symbols: RefCell<Symbols>,
    pub(super) recent_symbols: RecentSymbols,
    /// Copies of the values that [`Stack::store`] has anchored.
    pub(super) stores: [Cell<Tagged>; STORES],
    host: Cell<*mut c_void>,
    raised: RefCell<Option<Fault>>,
    frames: RefCell<Vec<Frame>>,
}

impl Shared {
    /// # Safety
    /// `state` was made by [`Vm::new`], and the result does not outlive that `Vm`.
    #[inline]
    pub(super) unsafe fn of<'vm>(state: *mut lua_State) -> &'vm Self {
        // SAFETY: `Vm::new` wrote this pointer into the state's extra space.
        unsafe { &**ffi::lua_getextraspace(state).cast::<*const Self>() }
    }
}

/// A Lua state together with the host's own data, which natives reach through [`Lua`].
pub struct Vm<H> {
    state: *mut lua_State,
    shared: *mut Shared,
    host: PhantomData<Box<H>>,
}

impl<H: 'static> Vm<H> {
    /// The state starts with the stock libraries that have no access to the outside, and `debug`,
    /// as globals that only the host's own Lua ever sees.
    pub fn new(host: H) -> Self {
        let shared = Box::into_raw(Box::new(Shared {
            guard: Guard::new(),
            symbols: RefCell::default(),
            recent_symbols: RecentSymbols::default(),
            stores: [const { Cell::new(Tagged { bits: 0, tag: NIL }) }; STORES],
            host: Cell::new(Box::into_raw(Box::new(host)).cast()),
            raised: RefCell::default(),
            frames: RefCell::default(),
        }));
        let libraries: [(&CStr, ffi::lua_CFunction); 6] = [
            (c"_G", ffi::luaopen_base),
            (c"debug", ffi::luaopen_debug),
            (c"math", ffi::luaopen_math),
            (c"string", ffi::luaopen_string),
            (c"table", ffi::luaopen_table),
            (c"utf8", ffi::luaopen_utf8),
        ];
        // SAFETY: `shared` is freed only after the state is closed. Opening a library can fail
        // only for want of memory, and the allocator aborts rather than refuse so little.
        let state = unsafe {
            let state = ffi::lua_newstate(allocate, (&raw mut (*shared).guard).cast());
            ffi::lua_getextraspace(state).cast::<*const Shared>().write(shared);
            (*shared).guard.state.set(state);
            for (name, open) in libraries {
                ffi::luaL_requiref(state, name.as_ptr(), open, 1);
            }
            ffi::lua_gc(state, ffi::LUA_GCSETPAUSE, GARBAGE_PERCENT);
            ffi::lua_settop(state, 0);
            state
        };
        let mut vm = Self { state, shared, host: PhantomData };
        vm.lua().stack.check_layout();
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
        unsafe { &*(*self.shared).host.get().cast() }
    }
}

impl<H> Drop for Vm<H> {
    fn drop(&mut self) {
        // SAFETY: each was made in `new` and is freed once, the state before its allocator.
        unsafe {
            (*self.shared).guard.state.set(std::ptr::null_mut());
            ffi::lua_close(self.state);
            drop(Box::from_raw(Box::from_raw(self.shared).host.get().cast::<H>()));
        }
    }
}

/// The stack and the host's data. Running Lua code takes `&mut self`, so no borrow of the host
/// can be alive when a native further in borrows it again.
pub struct Lua<'vm, H: 'static> {
    pub stack: Stack<'vm>,
    /// The native that is running, for its messages.
    pub native: Option<&'static Native<H>>,
    host: *mut H,
}

impl<H> Deref for Lua<'_, H> {
    type Target = H;

    #[inline]
    fn deref(&self) -> &H {
        // SAFETY: see the comment on `Lua`.
        unsafe { &*self.host }
    }
}

impl<H> DerefMut for Lua<'_, H> {
    #[inline]
    fn deref_mut(&mut self) -> &mut H {
        // SAFETY: see the comment on `Lua`.
        unsafe { &mut *self.host }
    }
}

impl<H> Lua<'_, H> {
    /// # Safety
    /// `state` belongs to a `Vm<H>`, whose host is not borrowed.
    #[inline]
    unsafe fn new(state: *mut lua_State, native: Option<&'static Native<H>>) -> Self {
        // SAFETY: by the caller's promise.
        let shared = unsafe { Shared::of(state) };
        Self { stack: Stack { state, shared }, native, host: shared.host.get().cast() }
    }

    /// Pushes a native. `stock` is the slot of the function for [`Reply::Stock`].
    pub fn push_native(&self, native: &'static Native<H>, stock: Option<Slot>) {
        self.stack.push_handle(std::ptr::from_ref(native) as u64);
        stock.into_iter().for_each(|slot| self.stack.push_copy(slot));
        // SAFETY: the upvalues are on the stack, the first being what `enter` expects.
        unsafe {
            ffi::lua_pushcclosure(self.stack.state, enter::<H>, 1 + c_int::from(stock.is_some()))
        };
    }

    /// Pushes a function that goes straight to `D`, for those that a tick calls most.
    pub fn push_direct<D: Direct<H>>(&self) {
        // SAFETY: there is room.
        unsafe { ffi::lua_pushcfunction(self.stack.with_room().state, enter_directly::<H, D>) };
    }

    /// Must be pushed below a function that is to be called.
    #[inline(always)]
    pub fn push_handler(&self) -> Slot {
        // SAFETY: a C function with no upvalues is no object.
        unsafe {
            self.stack.push(Tagged {
                bits: note_frames as ffi::lua_CFunction as usize as u64,
                tag: C_FUNCTION,
            })
        };
        self.stack.top()
    }

    /// Calls the function in slot `function` with all above it as arguments. Its first result
    /// takes its place.
    #[inline(always)]
    pub fn call(&mut self, handler: Slot, function: Slot) -> Result<(), Box<Failure>> {
        let arguments = self.stack.top() - function;
        assert!(0 < handler && handler < function && arguments >= 0);
        // SAFETY: the slots were checked, and the call is protected.
        let status = unsafe { ffi::lua_pcall(self.stack.state, arguments, 1, handler) };
        if status == ffi::LUA_OK && !self.stack.shared.guard.is_tripped() {
            Ok(())
        } else {
            Err(self.failure(function))
        }
    }

    #[cold]
    fn failure(&self, error: Slot) -> Box<Failure> {
        let shared = self.stack.shared;
        let message = match self.stack.item(error) {
            Item::Integer(number) => number.to_string(),
            _ => self.stack.text(error).unwrap_or_default(),
        };
        // An earlier one may have been caught by `pcall`.
        let raised = shared.raised.take().filter(|raised| raised.message == message);
        Box::new(shared.guard.breach().unwrap_or(Failure {
            message,
            limit: None,
            raised,
            frames: shared.frames.take(),
        }))
    }
}

/// The message handler, which runs before an error unwinds the frames that explain it.
unsafe extern "C-unwind" fn note_frames(state: *mut lua_State) -> c_int {
    // SAFETY: only `push_handler` hands this function out.
    unsafe { Shared::of(state) }.frames.replace(frames(state));
    1
}

/// The way in to every native.
unsafe extern "C-unwind" fn enter<H: 'static>(state: *mut lua_State) -> c_int {
    // SAFETY: `push_native` made this closure for a `Vm<H>`, and Lua code runs only under
    // `Lua::call`, so the host is not borrowed. The two ways out that may jump come after
    // `run`, when this frame owns nothing.
    unsafe {
        let native = &*ffi::lua_touserdata(state, ffi::lua_upvalueindex(1)).cast::<Native<H>>();
        match run(native, &mut Lua::new(state, Some(native))) {
            Some(Reply::Values(count)) => count,
            Some(Reply::Stock) => ffi::lua_tocfunction(state, ffi::lua_upvalueindex(2))
                .map_or(0, |stock| stock(state)),
            None => ffi::lua_error(state),
        }
    }
}

unsafe extern "C-unwind" fn enter_directly<H: 'static, D: Direct<H>>(
    state: *mut lua_State,
) -> c_int {
    // SAFETY: as in `enter`.
    unsafe {
        D::short_cut(&mut Lua::new(state, None)).unwrap_or_else(|| enter_in_full::<H, D>(state))
    }
}

/// Apart from the short cut, so that this one's large frame costs that nothing.
#[inline(never)]
unsafe extern "C-unwind" fn enter_in_full<H: 'static, D: Direct<H>>(
    state: *mut lua_State,
) -> c_int {
    // SAFETY: as in `enter`.
    unsafe {
        match run(D::NATIVE, &mut Lua::new(state, Some(D::NATIVE))) {
            Some(Reply::Values(count)) => count,
            _ => ffi::lua_error(state),
        }
    }
}

/// `None` leaves the message of an error on the stack.
#[inline(always)]
fn run<H>(native: &Native<H>, lua: &mut Lua<H>) -> Option<Reply> {
    let fault = match catch_unwind(AssertUnwindSafe(|| (native.run)(lua))) {
        Ok(Ok(reply)) => return Some(reply),
        Ok(Err(fault)) => Some(fault),
        Err(_) => None,
    };
    raise(lua.stack, native.name, fault);
    None
}

#[cold]
fn raise(stack: Stack, name: &str, fault: Option<Fault>) {
    let fault = fault.unwrap_or_else(|| {
        Diagnostic::error(format!("`{name}` failed because of a fault in gridcoil itself")).into()
    });
    stack.truncate(0);
    stack.push_text(&fault.message);
    stack.shared.raised.replace(Some(fault));
}
