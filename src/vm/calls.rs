//! Calls from Rust to Lua, and from Lua to Rust.

use std::cell::{RefCell, UnsafeCell};
use std::ffi::{c_int, c_void};
use std::ops::{Deref, DerefMut};
use std::panic::{AssertUnwindSafe, catch_unwind};

use mlua_sys::{self as ffi, lua_State};

use super::budget::Limit;
use super::frames::{Frame, is_passed_on, running_frames};
use super::layout::{Item, TValue};
use super::shared::{Shared, extra_space};
use super::stack::{Slot, Stack};
use super::symbols::Symbol;

/// What a native tells `gridcoil_enter_native`, in place of a number of results.
const RAISE: c_int = -1;
const CALL_STOCK: c_int = -2;

unsafe extern "C-unwind" {
    fn gridcoil_enter_native(state: *mut lua_State) -> c_int;
}

/// The data that a VM's natives work on.
pub trait Host: 'static {
    /// What natives fail with.
    type Error;

    /// The text that a script's `pcall` gets for this error.
    fn message(error: &Self::Error) -> &str;

    /// The error for a native that has panicked.
    fn panic_error(native: &str) -> Self::Error;
}

/// What a [`Native`] leaves for its caller.
#[derive(Clone, Copy, Debug)]
pub enum NativeReply {
    /// This many values from the top of the stack. More than there are counts as a panic.
    Values(u8),
    /// Whatever the stock function that it stands in front of makes of the same arguments.
    Stock,
}

/// A Rust function that Lua can call.
pub struct Native<H: Host> {
    pub name: &'static str,
    /// Optional ones end in `?`.
    pub parameters: &'static [&'static str],
    pub run: fn(&mut Lua<H>) -> Result<NativeReply, H::Error>,
}

/// The native that reads or writes a handle's field, with a fast path, as a tick calls it most.
pub trait FieldNative<H: Host> {
    const NATIVE: &'static Native<H>;

    /// Deals with the call if it is a common one, and gives its result. `written` is the third
    /// argument. It has no stack, and must not panic.
    fn fast_path(
        host: &mut H,
        handle: u64,
        name: Symbol,
        written: impl FnOnce() -> Item,
    ) -> Option<Plain>;
}

/// A value that is no object.
#[derive(Clone, Copy)]
pub enum Plain {
    Nil,
    Boolean(bool),
    Integer(i64),
    Handle(u64),
}

/// Why a call ended early, before anyone has put it into plain words.
#[derive(Debug)]
pub struct CallError<E> {
    /// As Lua worded it.
    pub message: String,
    pub limit: Option<Limit>,
    /// The error that a native reported, if that is what ended the call.
    pub raised: Option<E>,
    pub frames: Vec<Frame>,
}

/// All that a state's extra space points to.
#[repr(C)]
pub(super) struct Owned<H: Host> {
    /// First, so that it can be found without knowing the host's type.
    pub shared: Shared,
    pub host: UnsafeCell<H>,
    /// The last error that a native reported.
    pub raised: RefCell<Option<H::Error>>,
}

/// The stack and the host's data. Running Lua code takes `&mut self`, so no borrow of the host
/// can be alive when a native further in borrows it again.
pub struct Lua<'vm, H: Host> {
    pub stack: Stack<'vm>,
    /// The native that is running, for its messages.
    pub native: Option<&'static Native<H>>,
    owned: &'vm Owned<H>,
}

impl<H: Host> Deref for Lua<'_, H> {
    type Target = H;

    #[inline]
    fn deref(&self) -> &H {
        // SAFETY: see the comment on `Lua`.
        unsafe { &*self.owned.host.get() }
    }
}

impl<H: Host> DerefMut for Lua<'_, H> {
    #[inline]
    fn deref_mut(&mut self) -> &mut H {
        // SAFETY: see the comment on `Lua`.
        unsafe { &mut *self.owned.host.get() }
    }
}

impl<'vm, H: Host> Lua<'vm, H> {
    /// # Safety
    /// `state` belongs to a `Vm<H>` that outlives `'vm`, and whose host is not borrowed.
    #[inline(always)]
    pub(super) unsafe fn new(state: *mut lua_State, native: Option<&'static Native<H>>) -> Self {
        // SAFETY: by the caller's promise.
        unsafe {
            let owned: &Owned<H> = &**extra_space(state);
            Self { stack: Stack::new(state, &owned.shared), native, owned }
        }
    }

    /// `stack` is public, and so could have been swapped for another VM's.
    #[inline(always)]
    fn own_stack(&self) -> Stack<'vm> {
        assert!(std::ptr::eq(self.stack.shared(), &self.owned.shared));
        self.stack
    }

    /// Pushes a native. `stock` is the slot of the function for [`NativeReply::Stock`], which is left
    /// out unless it is a C function with no upvalues.
    pub fn push_native(&self, native: &'static Native<H>, stock: Option<Slot>) {
        let stock = stock.filter(|&slot| self.stack.read(slot).is_light_c_function());
        let entry = if stock.is_some() { enter::<H, true> } else { enter::<H, false> };
        self.push_closure(entry, native, stock);
    }

    pub fn push_field_native<F: FieldNative<H>>(&self) {
        self.push_closure(enter_fast::<H, F>, F::NATIVE, None);
    }

    fn push_closure(&self, entry: NativeEntry<H>, native: &'static Native<H>, stock: Option<Slot>) {
        let stack = self.own_stack();
        let upvalues: [*const c_void; 2] = [entry as _, std::ptr::from_ref(native).cast()];
        for pointer in upvalues {
            // SAFETY: there is room.
            unsafe { ffi::lua_pushlightuserdata(stack.with_room().state(), pointer.cast_mut()) };
        }
        if let Some(slot) = stock {
            stack.push_copy(slot);
        }
        let count = 2 + c_int::from(stock.is_some());
        // SAFETY: the upvalues are on the stack, as `gridcoil_enter_native` expects them. No Lua
        // code can change the upvalues of a C function.
        stack.unprotected(|| unsafe {
            ffi::lua_pushcclosure(stack.state(), gridcoil_enter_native, count)
        });
    }

    /// Must be pushed below a function that is to be called.
    #[inline(always)]
    pub fn push_handler(&self) -> Slot {
        // SAFETY: a C function with no upvalues is no object.
        unsafe { self.stack.push(TValue::c_function(note_frames)) };
        self.stack.top()
    }

    /// Calls the function in slot `function` with all above it as arguments. Its first result
    /// takes its place.
    #[inline(always)]
    pub fn call(&mut self, handler: Slot, function: Slot) -> Result<(), Box<CallError<H::Error>>> {
        let stack = self.own_stack();
        let arguments = stack.top() - function;
        assert!(0 < handler && handler < function && arguments >= 0);
        // A handler written in Lua would run inside the guard's hook, where nothing could stop it.
        debug_assert!(stack.read(handler).is_light_c_function());
        // SAFETY: the slots were checked, and the call is protected.
        let status = unsafe { ffi::lua_pcall(stack.state(), arguments, 1, handler) };
        if status == ffi::LUA_OK && self.owned.shared.guard.breach().is_none() {
            Ok(())
        } else {
            Err(self.failure(function))
        }
    }

    #[cold]
    fn failure(&self, error: Slot) -> Box<CallError<H::Error>> {
        let Owned { shared, raised, .. } = self.owned;
        let message = match self.stack.item(error) {
            Item::Integer(number) => number.to_string(),
            _ => self.stack.text(error).unwrap_or_default(),
        };
        let inner = shared.guard.coroutine_failure.take();
        let inner = inner.filter(|(inner, _)| is_passed_on(inner, &message));
        let (message, mut frames) = inner.unwrap_or((message, Vec::new()));
        // An earlier one may have been caught by `pcall`.
        let raised = raised.take().filter(|raised| H::message(raised) == message);
        frames.extend(shared.error_frames.take());
        Box::new(match shared.guard.breach() {
            None => CallError { message, limit: None, raised, frames },
            limit => {
                CallError { message, limit, raised: None, frames: shared.guard.breach_frames() }
            }
        })
    }
}

/// The message handler, which runs before an error unwinds the frames that explain it.
unsafe extern "C-unwind" fn note_frames(state: *mut lua_State) -> c_int {
    // SAFETY: only `push_handler` hands this function out, and Lua calls it like any other.
    unsafe {
        (**extra_space::<Shared>(state)).error_frames.replace(running_frames(state));
        // It gives back the error, which is its one argument.
        ffi::lua_gettop(state).min(1)
    }
}

/// What `gridcoil_enter_native` calls. It gives a number of results, or one of the two codes.
type NativeEntry<H> = unsafe extern "C" fn(*mut lua_State, &'static Native<H>) -> c_int;

#[inline(never)]
unsafe extern "C" fn enter<H: Host, const HAS_STOCK: bool>(
    state: *mut lua_State,
    native: &'static Native<H>,
) -> c_int {
    // SAFETY: `push_closure` made this closure for a `Vm<H>`, and Lua code runs only under
    // `Lua::call`, so the host is not borrowed.
    let mut lua = unsafe { Lua::new(state, Some(native)) };
    let (stack, owned) = (lua.stack, lua.owned);
    let error = match catch_unwind(AssertUnwindSafe(|| (native.run)(&mut lua))) {
        Ok(Ok(NativeReply::Values(count))) if c_int::from(count) <= stack.top() => {
            return count.into();
        }
        Ok(Ok(NativeReply::Stock)) if HAS_STOCK => return CALL_STOCK,
        Ok(Err(error)) => error,
        Ok(Ok(_)) | Err(_) => H::panic_error(native.name),
    };
    stack.truncate(0);
    stack.push_text(H::message(&error));
    owned.raised.replace(Some(error));
    RAISE
}

unsafe extern "C" fn enter_fast<H: Host, F: FieldNative<H>>(
    state: *mut lua_State,
    native: &'static Native<H>,
) -> c_int {
    // SAFETY: as in `enter`.
    let mut lua = unsafe { Lua::new(state, None) };
    let (raw, shared) = (lua.stack.raw(), lua.stack.shared());
    let result = raw.first().and_then(|[subject, name]| {
        let name = shared.recent_symbols.at(name.short_string_address()?)?;
        F::fast_path(&mut lua, subject.as_handle()?, name, || raw.read(3).item())
    });
    let value = match result {
        // SAFETY: these are the arguments that Lua gave.
        None => return unsafe { enter::<H, false>(state, native) },
        Some(Plain::Nil) => TValue::NIL,
        Some(Plain::Boolean(flag)) => TValue::boolean(flag),
        Some(Plain::Integer(number)) => TValue::integer(number),
        Some(Plain::Handle(handle)) => TValue::handle(handle),
    };
    // SAFETY: Lua gives each C function room for twenty values, and this one is no object.
    unsafe { raw.push([value]) };
    1
}
