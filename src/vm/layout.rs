//! Reads and pushes simple values straight on Lua's stack.
//!
//! A field read is about ten calls into the C API, none of which can be inlined, and together they
//! cost more than Lua's own work. So the start of three of Lua's structures is mirrored here, and
//! [`check_layout`] compares every mirrored field and tag with what the C compiler saw.

use std::ffi::{c_int, c_void};
use std::mem::offset_of;

use mlua_sys::{self as ffi, lua_State};

use super::guard::Meter;

const NIL: u8 = 0;
const FALSE: u8 = 1;
const TRUE: u8 = 17;
const LIGHT_USERDATA: u8 = 2;
const INTEGER: u8 = 3;
const FLOAT: u8 = 19;
const SHORT_STRING: u8 = 68;
const TABLE: u8 = 69;
const LIGHT_C_FUNCTION: u8 = 22;

/// Lua leaves it unset for nil and the booleans, so it is read only once the tag has been.
#[derive(Clone, Copy)]
#[repr(C)]
union Value {
    integer: i64,
    float: f64,
    /// All 64 bits count, whatever the size of a pointer: see `lua_user.h`.
    handle: u64,
    address: usize,
    object: *mut c_void,
    function: ffi::lua_CFunction,
    unset: (),
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct TValue {
    value: Value,
    tag: u8,
}

#[repr(C)]
struct CallInfo {
    /// Slot 0.
    func: *mut TValue,
    /// The end of the room that this call has.
    top: *mut TValue,
}

#[repr(C)]
struct LuaState {
    next_object: *mut c_void,
    header: [u8; 6],
    /// The first free slot.
    top: *mut TValue,
    global: *mut c_void,
    ci: *mut CallInfo,
}

/// A value on the stack, or its type alone where it is an object.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Nil,
    Boolean(bool),
    Integer(i64),
    Number(f64),
    Text,
    /// A light userdata: 64 bits that mean whatever the host wants.
    Handle(u64),
    Table,
    Function,
    Coroutine,
}

impl TValue {
    pub const NIL: Self = Self { value: Value { unset: () }, tag: NIL };

    pub fn boolean(flag: bool) -> Self {
        Self { tag: if flag { TRUE } else { FALSE }, ..Self::NIL }
    }

    pub fn integer(integer: i64) -> Self {
        Self { value: Value { integer }, tag: INTEGER }
    }

    pub fn float(float: f64) -> Self {
        Self { value: Value { float }, tag: FLOAT }
    }

    pub fn handle(handle: u64) -> Self {
        Self { value: Value { handle }, tag: LIGHT_USERDATA }
    }

    pub fn c_function(function: ffi::lua_CFunction) -> Self {
        Self { value: Value { function }, tag: LIGHT_C_FUNCTION }
    }

    /// As the C API numbers the types.
    #[inline(always)]
    pub fn lua_type(self) -> c_int {
        c_int::from(self.tag & 15)
    }

    #[inline(always)]
    pub fn item(self) -> Item {
        match (self.tag, self.lua_type()) {
            // SAFETY: the tag says that this field is set.
            (INTEGER, _) => Item::Integer(unsafe { self.value.integer }),
            // SAFETY: the tag says that this field is set.
            (FLOAT, _) => Item::Number(unsafe { self.value.float }),
            // SAFETY: the tag says that this field is set.
            (LIGHT_USERDATA, _) => Item::Handle(unsafe { self.value.handle }),
            (tag, ffi::LUA_TBOOLEAN) => Item::Boolean(tag == TRUE),
            (_, ffi::LUA_TSTRING) => Item::Text,
            (_, ffi::LUA_TTABLE) => Item::Table,
            (_, ffi::LUA_TFUNCTION) => Item::Function,
            (_, ffi::LUA_TTHREAD) => Item::Coroutine,
            _ => Item::Nil,
        }
    }

    #[inline(always)]
    pub fn as_handle(self) -> Option<u64> {
        // SAFETY: the tag says that this field is set.
        if self.tag == LIGHT_USERDATA { Some(unsafe { self.value.handle }) } else { None }
    }

    #[inline(always)]
    pub fn short_string_address(self) -> Option<usize> {
        // SAFETY: the tag says that this field is set.
        if self.tag == SHORT_STRING { Some(unsafe { self.value.address }) } else { None }
    }

    #[inline(always)]
    pub fn is_table(self) -> bool {
        self.tag == TABLE
    }

    /// A table, a closure or a coroutine.
    pub fn object(self) -> Option<*mut c_void> {
        let is_one = matches!(self.item(), Item::Table | Item::Function | Item::Coroutine);
        if is_one && !self.is_light_c_function() {
            // SAFETY: the tag says that this field is set.
            Some(unsafe { self.value.object })
        } else {
            None
        }
    }

    /// A C function that has no upvalues.
    pub fn is_light_c_function(self) -> bool {
        self.tag == LIGHT_C_FUNCTION
    }
}

/// The part of the stack that belongs to the running call.
#[derive(Clone, Copy)]
pub struct RawStack(*mut LuaState);

impl RawStack {
    /// # Safety
    /// `state` stays open for as long as the result is used, and [`check_layout`] has passed.
    #[inline(always)]
    pub unsafe fn new(state: *mut lua_State) -> Self {
        Self(state.cast())
    }

    #[inline(always)]
    pub fn state(self) -> *mut lua_State {
        self.0.cast()
    }

    /// Slot 0 and the first free slot. Good until Lua next allocates.
    #[inline(always)]
    fn bounds(self) -> (*mut TValue, *mut TValue) {
        // SAFETY: an open state always has a call.
        unsafe { ((*(*self.0).ci).func, (*self.0).top) }
    }

    #[inline(always)]
    pub fn top(self) -> c_int {
        let (base, top) = self.bounds();
        ((top.addr() - base.addr()) / size_of::<TValue>()) as c_int - 1
    }

    /// Nil for a slot that does not exist.
    #[inline(always)]
    pub fn read(self, slot: c_int) -> TValue {
        let (base, top) = self.bounds();
        let place = base.wrapping_add(slot as u32 as usize);
        // SAFETY: the slot is in use, so its tag is set. A union may be copied while it is not.
        if slot <= 0 || place >= top { TValue::NIL } else { unsafe { *place } }
    }

    /// The first `N` slots, if there are so many.
    #[inline(always)]
    pub fn first<const N: usize>(self) -> Option<[TValue; N]> {
        let (base, top) = self.bounds();
        // SAFETY: those slots are in use, so their tags are set.
        (base.wrapping_add(N) < top).then(|| std::array::from_fn(|at| unsafe { *base.add(at + 1) }))
    }

    #[inline(always)]
    pub fn has_room(self, values: usize) -> bool {
        // SAFETY: an open state always has a call.
        unsafe { (*self.0).top.wrapping_add(values) <= (*(*self.0).ci).top }
    }

    /// # Safety
    /// There is room. If a value points to an object, that object is alive and is this state's.
    #[inline(always)]
    pub unsafe fn push<const N: usize>(self, values: [TValue; N]) {
        // SAFETY: by the caller's promise; and the collector needs no barrier for the stack.
        unsafe {
            let mut place = (*self.0).top;
            for TValue { value, tag } in values {
                // As a whole, it would be written with its padding.
                ((*place).value, (*place).tag) = (value, tag);
                place = place.add(1);
            }
            (*self.0).top = place;
        }
    }

    /// Drops everything above `top`.
    #[inline(always)]
    pub fn truncate(self, top: c_int) {
        assert!(0 <= top && top <= self.top());
        // SAFETY: this only lowers the top, and Rust never marks a slot to be closed.
        unsafe { (*self.0).top = self.bounds().0.add(top as usize + 1) };
    }
}

const MIRRORED: [usize; 23] = [
    size_of::<TValue>(),
    offset_of!(TValue, value),
    offset_of!(TValue, tag),
    offset_of!(LuaState, top),
    offset_of!(LuaState, ci),
    offset_of!(CallInfo, func),
    offset_of!(CallInfo, top),
    offset_of!(Meter, work_left),
    offset_of!(Meter, inspect),
    offset_of!(Meter, out_of_work),
    offset_of!(Meter, note_place),
    offset_of!(Meter, power),
    offset_of!(Meter, running),
    offset_of!(Meter, note_failure),
    NIL as usize,
    FALSE as usize,
    TRUE as usize,
    LIGHT_USERDATA as usize,
    INTEGER as usize,
    FLOAT as usize,
    SHORT_STRING as usize,
    TABLE as usize,
    LIGHT_C_FUNCTION as usize,
];

unsafe extern "C" {
    /// A constant in `lua_user.h`.
    safe static gridcoil_layout: [usize; MIRRORED.len()];
}

pub fn check_layout() {
    assert_eq!(gridcoil_layout, MIRRORED, "this build of Lua lays out its values differently");
}
