//! Reads and pushes simple values straight on Lua's stack.
//!
//! A field read is about ten calls into the C API, none of which can be inlined, and together they
//! cost more than Lua's own work. So the few structures involved are mirrored here. They are the
//! same in every release of Lua 5.4, and [`Stack::check_layout`] compares them with the C API's
//! answers before a state is used.

use std::ffi::{c_int, c_void};

use mlua::ffi;

use super::{Slot, Stack};

pub const NIL: u8 = 0;
pub const FALSE: u8 = 1;
pub const TRUE: u8 = 17;
pub const HANDLE: u8 = 2;
pub const INTEGER: u8 = 3;
pub const NUMBER: u8 = 19;
pub const SHORT_TEXT: u8 = 68;
pub const TABLE: u8 = 69;
pub const C_FUNCTION: u8 = 22;

const DIFFERS: &str = "this build of Lua does not lay out its values as Lua 5.4 does";

/// Lua's `TValue`. The low four bits of the tag are the type as the C API numbers it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Tagged {
    pub bits: u64,
    pub tag: u8,
}

impl Tagged {
    pub fn sort(self) -> c_int {
        c_int::from(self.tag & 15)
    }
}

/// The start of Lua's `CallInfo`.
#[repr(C)]
struct Call {
    /// Slot 0.
    function: *mut Tagged,
    /// The end of the room that this call has.
    limit: *mut Tagged,
    caller: *const Call,
    callee: *const Call,
    /// For a Lua function.
    next_instruction: *const u32,
    rest: [u8; 22],
    status: u16,
}

/// In a call's status: it is not of a Lua function.
const IS_NATIVE: u16 = 2;
/// The instructions for `A = B[C]`, where `C` is a small whole number, and for `A = B.C`.
const GET_ITEM: u32 = 13;
const GET_FIELD: u32 = 14;

/// The start of `lua_State`.
#[repr(C)]
struct Thread {
    header: [usize; 2],
    /// The first free place.
    top: *mut Tagged,
    global: *mut c_void,
    call: *mut Call,
    stack_end: *mut Tagged,
    stack: *mut Tagged,
}

/// Whether `block` is the memory of the state's stack.
///
/// # Safety
/// The state is open.
pub(super) unsafe fn is_the_stack(state: *mut ffi::lua_State, block: *mut c_void) -> bool {
    // SAFETY: by the caller's promise.
    unsafe { (*state.cast::<Thread>()).stack.cast() == block }
}

/// The start of Lua's `Table`.
#[repr(C)]
struct Table {
    next_object: usize,
    header: [u8; 3],
    log_of_nodes: u8,
    array_limit: u32,
    array: usize,
    nodes: *const Node,
}

/// Lua's `Node`: one key and its value.
#[repr(C)]
struct Node {
    value_bits: u64,
    value_tag: u8,
    key_tag: u8,
    /// How many nodes further on the next key with this hash is, or 0.
    next: i32,
    key_bits: u64,
}

/// The start of Lua's `TString`.
#[repr(C)]
struct Text {
    next_object: usize,
    header: [u8; 4],
    hash: u32,
}

/// `table[key]`, without metamethods.
///
/// # Safety
/// They are a table and a short string, and both are alive.
#[inline(always)]
pub(super) unsafe fn look_up(table: Tagged, key: Tagged) -> Tagged {
    // SAFETY: by the caller's promise. Every table has a node, and chains stay among its nodes.
    // Unset bits are read as volatile, as in `Stack::read`.
    unsafe {
        let (table, hash) = (&*(table.bits as *const Table), (*(key.bits as *const Text)).hash);
        let mut node = table.nodes.add(hash as usize & ((1 << table.log_of_nodes) - 1));
        while (*node).key_tag != SHORT_TEXT || (*node).key_bits != key.bits {
            if (*node).next == 0 {
                return Tagged { bits: 0, tag: NIL };
            }
            node = node.offset((*node).next as isize);
        }
        // A key that has been cleared holds a nil of a sort that must not reach the stack.
        let tag = if (*node).value_tag & 15 == NIL { NIL } else { (*node).value_tag };
        Tagged { bits: (&raw const (*node).value_bits).read_volatile(), tag }
    }
}

impl Stack<'_> {
    /// Slot 0 of the running call, and the first free place. Good until Lua next allocates.
    #[inline(always)]
    fn bounds(self) -> (*mut Tagged, *mut Tagged) {
        // SAFETY: the state is open, always has a call, and has this layout.
        unsafe {
            let thread = self.state.cast::<Thread>();
            ((*(*thread).call).function, (*thread).top)
        }
    }

    #[inline(always)]
    pub fn top(self) -> Slot {
        let (base, top) = self.bounds();
        ((top as usize - base as usize) / size_of::<Tagged>()) as Slot - 1
    }

    /// Nil for a slot that does not exist.
    #[inline(always)]
    pub(super) fn read(self, slot: Slot) -> Tagged {
        let (base, top) = self.bounds();
        let place = base.wrapping_add(slot as u32 as usize);
        if slot <= 0 || place >= top {
            return Tagged { bits: 0, tag: NIL };
        }
        // SAFETY: the place is in use. Lua leaves the bits of nil and of booleans unset, so they
        // are read as volatile, which yields some number, and are then ignored.
        unsafe { Tagged { bits: (&raw const (*place).bits).read_volatile(), tag: (*place).tag } }
    }

    /// # Safety
    /// If `value` points to a Lua object, that object is alive.
    #[inline(always)]
    pub(super) unsafe fn push(self, value: Tagged) {
        let thread = self.with_room().state.cast::<Thread>();
        // SAFETY: there is room, and the collector needs no barrier for the stack.
        unsafe {
            let place = (*thread).top;
            ((*place).bits, (*place).tag) = (value.bits, value.tag);
            (*thread).top = place.add(1);
        }
    }

    /// Drops everything above `top`.
    #[inline(always)]
    pub fn truncate(self, top: Slot) {
        assert!(0 <= top && top <= self.top());
        // SAFETY: this only lowers the top, and the host never marks a slot to be closed.
        unsafe { (*self.state.cast::<Thread>()).top = self.bounds().0.add(top as usize + 1) };
    }

    /// While a field is being read: the item that the script takes from it with the very next
    /// instruction, as in `game.snakes[1]`, if that is the only use that it can make of the value.
    #[inline]
    pub fn only_item_wanted(self) -> Option<usize> {
        // SAFETY: as in `bounds`. A Lua caller is in the middle of an instruction, and the last
        // instruction of a function is a return, so one that reads a field has another after it.
        unsafe {
            let caller = (*(*self.state.cast::<Thread>()).call).caller.as_ref()?;
            if caller.status & IS_NATIVE != 0 {
                return None;
            }
            let this = *caller.next_instruction.sub(1);
            if this & 127 != GET_FIELD {
                return None;
            }
            let (next, register) = (*caller.next_instruction, this >> 7 & 255);
            let replaces_it = next & 0xff_ffff == GET_ITEM | register << 7 | register << 16;
            replaces_it.then_some(next as usize >> 24)
        }
    }

    /// Makes room for two more values.
    #[inline(always)]
    pub(super) fn with_room(self) -> Self {
        let thread = self.state.cast::<Thread>();
        // SAFETY: as in `bounds`.
        if unsafe { (*thread).top.wrapping_add(2) > (*(*thread).call).limit } {
            make_room(self.state);
        }
        self
    }

    /// For a new state, whose stack is empty.
    pub(super) fn check_layout(self) {
        // SAFETY: a new state has room for twenty values. The mirror is only read here.
        let (text, table) = unsafe {
            ffi::lua_pushnil(self.state);
            ffi::lua_pushboolean(self.state, 0);
            ffi::lua_pushboolean(self.state, 1);
            ffi::lua_pushcfunction(self.state, ffi::luaopen_base);
            ffi::lua_pushlightuserdata(self.state, 5 as *mut c_void);
            ffi::lua_pushinteger(self.state, 6);
            ffi::lua_pushnumber(self.state, 7.0);
            ffi::lua_pushstring(self.state, c"x".as_ptr());
            ffi::lua_createtable(self.state, 0, 0);
            (ffi::lua_topointer(self.state, 8) as u64, ffi::lua_topointer(self.state, 9) as u64)
        };
        let tags = [NIL, FALSE, TRUE, C_FUNCTION, HANDLE, INTEGER, NUMBER, SHORT_TEXT, TABLE];
        // SAFETY: the state is open. Outside any call, slot 0 is the start of the stack.
        let has_stack = unsafe { is_the_stack(self.state, self.bounds().0.cast()) };
        let is_as_mirrored = has_stack
            && self.top() == 9
            && (1..).zip(tags).all(|(slot, tag)| self.read(slot).tag == tag)
            && (5..)
                .zip([5, 6, 7f64.to_bits(), text, table])
                .all(|(slot, bits)| self.read(slot).bits == bits);
        assert!(is_as_mirrored, "{DIFFERS}");
        self.push_integer(10);
        self.set(9, "x");
        // SAFETY: their tags have been checked, and both are on the stack.
        let found = unsafe { look_up(self.read(9), self.read(8)) };
        assert!(found == Tagged { bits: 10, tag: INTEGER }, "{DIFFERS}");
        self.truncate(0);
    }
}

#[cold]
#[inline(never)]
fn make_room(state: *mut ffi::lua_State) {
    // SAFETY: the state is open, and `lua_checkstack` raises no error.
    assert!(unsafe { ffi::lua_checkstack(state, 8) } != 0, "the Lua stack is full");
}
