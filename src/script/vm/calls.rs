//! The Lua state, and calls in both directions.

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, CString, c_int, c_void};
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::panic::{AssertUnwindSafe, catch_unwind};

use mlua::ffi::{self, lua_Debug, lua_State};

use super::guard::{Guard, allocate};
use super::layout::{C_FUNCTION, NIL, Tagged};
use super::symbols::{RecentSymbols, Symbols};
use super::{Item, Limit, Slot, Stack};
use crate::script::{Diagnostic, Fault};

const _: () =
    assert!(size_of::<usize>() == 8, "a cell is packed into a pointer, which needs 64 bits");

/// Keys of [`Stack::store`] are below this.
const STORES: usize = 256;

/// How many frames of a failing call are looked at, from the innermost.
const FRAMES_KEPT: c_int = 60;

/// A Lua function that was running, and where it had got to.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub file: String,
    pub line: usize,
    /// Its first and last lines; both 0 for the top level of a file.
    pub defined: (usize, usize),
    pub name: Option<String>,
}

/// Why a call ended early, before anyone has put it into plain words.
#[derive(Clone, Debug, Default)]
pub struct Failure {
    /// As Lua worded it.
    pub message: String,
    pub limit: Option<Limit>,
    /// The mistake that a [`Native`] reported, if that is what ended the call.
    pub raised: Option<Fault>,
    pub frames: Vec<Frame>,
}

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

    /// Pushes `source` as a function, with `environment` or else the host's globals. Frames of
    /// code that has no `file` are left out of failures. The error is Lua's own message.
    pub fn compile(
        &self,
        file: Option<&str>,
        source: &str,
        environment: Option<Slot>,
    ) -> Result<(), String> {
        let name =
            file.map_or("=gridcoil".to_owned(), |file| format!("@{}", file.replace('\0', "")));
        let name = CString::new(name).unwrap_or_default();
        let (stack, top) = (self.stack.with_room(), self.stack.top());
        // SAFETY: loading is protected, and "t" refuses bytecode. A chunk's one upvalue is `_ENV`.
        unsafe {
            if ffi::luaL_loadbufferx(
                stack.state,
                source.as_ptr().cast(),
                source.len(),
                name.as_ptr(),
                c"t".as_ptr(),
            ) != ffi::LUA_OK
            {
                let message = stack.text(top + 1).unwrap_or_default();
                stack.truncate(top);
                return Err(message);
            }
            if let Some(environment) = environment {
                stack.push_copy(environment);
                ffi::lua_setupvalue(stack.state, top + 1, 1);
            }
        }
        Ok(())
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

    /// The scripts' functions that are running now, innermost first.
    pub fn frames(&self) -> Vec<Frame> {
        frames(self.stack.state)
    }

    /// Where the function in this slot is written, with its first line as `line`.
    pub fn definition(&self, function: Slot) -> Option<Frame> {
        if self.stack.item(function) != Item::Function {
            return None;
        }
        self.stack.push_copy(function);
        // SAFETY: ">" describes and pops the function on top of the stack.
        let frame = unsafe {
            let mut info = std::mem::zeroed();
            ffi::lua_getinfo(self.stack.state, c">S".as_ptr(), &mut info);
            frame(&info)
        };
        frame.map(|frame| Frame { line: frame.defined.0, ..frame })
    }
}

/// # Safety
/// `info` was zeroed and then filled by `lua_getinfo` with at least "S".
unsafe fn frame(info: &lua_Debug) -> Option<Frame> {
    // SAFETY: Lua's strings end in a zero, and live as long as the function does.
    let text = |text| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned();
    Some(Frame {
        file: text(info.source).strip_prefix('@')?.to_owned(),
        line: info.currentline.max(1) as usize,
        defined: (info.linedefined as usize, info.lastlinedefined as usize),
        name: (!info.name.is_null()).then(|| text(info.name)),
    })
}

pub(super) fn frames(state: *mut lua_State) -> Vec<Frame> {
    // SAFETY: with these options `lua_getinfo` only reads, and neither pushes nor allocates.
    let at_level = |level| unsafe {
        let mut info = std::mem::zeroed();
        (ffi::lua_getstack(state, level, &mut info) != 0).then(|| {
            ffi::lua_getinfo(state, c"Sln".as_ptr(), &mut info);
            frame(&info)
        })
    };
    (0..FRAMES_KEPT).map_while(at_level).flatten().collect()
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
