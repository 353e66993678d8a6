//! Reading and writing Lua values. Nothing here runs Lua code or can raise a Lua error.

use std::ffi::c_int;
use std::rc::Rc;

use mlua_sys::{self as ffi, lua_State};

use super::budget::MAX_TEXT;
use super::frames::{Frame, pop_definition, running_frames};
use super::layout::{Item, RawStack, TValue};
use super::shared::Shared;
use super::symbols::Symbol;

/// A position on the stack of the running function, counted from 1. Its arguments come first.
pub type Slot = c_int;

/// The registry begins with Lua's own entries. Then come the stores, and then the symbols.
const FIRST_STORE: i64 = 8;
const FIRST_SYMBOL: i64 = FIRST_STORE + 1 + u8::MAX as i64;
/// Far below the size at which Lua raises "table overflow".
const LONGEST_LIST: usize = 1 << 24;

#[derive(Clone, Copy)]
pub struct Stack<'vm> {
    raw: RawStack,
    shared: &'vm Shared,
}

/// Calls a function of the C API on this stack's state.
macro_rules! lua {
    ($stack:expr, $function:ident $(, $argument:expr)*) => {{
        // SAFETY: the state lives as long as `'vm`. Every use in this file checks its slots and
        // the types in them, makes room before it pushes, accesses tables raw and with keys that
        // are not nil or NaN, and is inside `unprotected` if it can allocate.
        unsafe { ffi::$function($stack.state() $(, $argument)*) }
    }};
}

impl<'vm> Stack<'vm> {
    /// # Safety
    /// `state` stays open for `'vm`, its layout has been checked, and `shared` is its own.
    #[inline(always)]
    pub(super) unsafe fn new(state: *mut lua_State, shared: &'vm Shared) -> Self {
        // SAFETY: by the caller's promise.
        Self { raw: unsafe { RawStack::new(state) }, shared }
    }

    #[inline(always)]
    pub(super) fn state(self) -> *mut lua_State {
        self.raw.state()
    }

    #[inline(always)]
    pub(super) fn raw(self) -> RawStack {
        self.raw
    }

    #[inline(always)]
    pub(super) fn shared(self) -> &'vm Shared {
        self.shared
    }

    /// Runs a call that may allocate. If it passes a limit it still succeeds, and the script is
    /// stopped at its next instruction, since an error now would jump over Rust frames.
    #[inline(always)]
    pub(super) fn unprotected<R>(self, call: impl FnOnce() -> R) -> R {
        self.shared.guard.is_unprotected.set(true);
        let result = call();
        self.shared.guard.is_unprotected.set(false);
        result
    }

    /// Makes room for two more values.
    #[inline(always)]
    pub(super) fn with_room(self) -> Self {
        if !self.raw.has_room(2) {
            self.make_room();
        }
        self
    }

    #[cold]
    #[inline(never)]
    fn make_room(self) {
        assert!(self.unprotected(|| lua!(self, lua_checkstack, 8)) != 0, "the Lua stack is full");
    }

    /// Nil for a slot that does not exist.
    #[inline(always)]
    pub(super) fn read(self, slot: Slot) -> TValue {
        self.raw.read(slot)
    }

    /// # Safety
    /// If `value` points to an object, that object is alive and is this state's.
    #[inline(always)]
    pub(super) unsafe fn push(self, value: TValue) {
        // SAFETY: by the caller's promise, and there is room.
        unsafe { self.with_room().raw.push([value]) };
    }

    #[inline(always)]
    pub fn top(self) -> Slot {
        self.raw.top()
    }

    /// Drops everything above `top`.
    #[inline(always)]
    pub fn truncate(self, top: Slot) {
        self.raw.truncate(top);
    }

    /// Moves the top value down to `slot`, and drops everything above that.
    #[inline]
    pub fn keep_only_top(self, slot: Slot) -> Slot {
        assert!(0 < slot && slot <= self.top());
        lua!(self, lua_copy, -1, slot);
        self.truncate(slot);
        slot
    }

    /// Pops a value into `slot`.
    pub fn pop_over(self, slot: Slot) {
        assert!(0 < slot && slot < self.top());
        lua!(self, lua_copy, -1, slot);
        self.truncate(self.top() - 1);
    }

    #[inline(always)]
    pub fn item(self, slot: Slot) -> Item {
        self.read(slot).item()
    }

    #[inline(always)]
    pub fn is_nil(self, slot: Slot) -> bool {
        self.read(slot).lua_type() == ffi::LUA_TNIL
    }

    /// 0 for anything that is not a handle.
    #[inline(always)]
    pub fn handle(self, slot: Slot) -> u64 {
        self.read(slot).as_handle().unwrap_or(0)
    }

    /// The symbol for a string that has been interned.
    #[inline(always)]
    pub fn symbol(self, slot: Slot) -> Option<Symbol> {
        let value = self.read(slot);
        let recent = value.short_string_address().and_then(|at| self.shared.recent_symbols.at(at));
        if recent.is_some() || value.lua_type() != ffi::LUA_TSTRING {
            return recent;
        }
        self.look_up_symbol(slot)
    }

    #[cold]
    fn look_up_symbol(self, slot: Slot) -> Option<Symbol> {
        // Lua may hold several copies of a long string.
        let Some(address) = self.read(slot).short_string_address() else {
            return self.find_symbol(&self.text(slot)?);
        };
        let symbol = self.shared.symbols.borrow().at(address)?;
        self.shared.recent_symbols.note(address, symbol);
        Some(symbol)
    }

    pub fn find_symbol(self, name: &str) -> Option<Symbol> {
        self.shared.symbols.borrow().named(name)
    }

    pub fn intern(self, name: &str) -> Symbol {
        self.find_symbol(name).unwrap_or_else(|| {
            self.push_text(name);
            let symbol = self.shared.symbols.borrow_mut().add(name, self.read(self.top()));
            self.register(FIRST_SYMBOL + i64::from(symbol.0));
            symbol
        })
    }

    pub fn name_of(self, symbol: Symbol) -> Rc<str> {
        self.shared.symbols.borrow().name(symbol)
    }

    /// A copy of a string's bytes. Numbers are not converted.
    pub fn bytes(self, slot: Slot) -> Option<Vec<u8>> {
        self.with_texts((slot, slot), (), |bytes, _, ()| bytes.to_vec())
    }

    /// Lends two strings to `read`, which has no way to reach the stack and let them be freed.
    pub fn with_texts<A: Send, R>(
        self,
        slots: (Slot, Slot),
        argument: A,
        read: fn(&[u8], &[u8], A) -> R,
    ) -> Option<R> {
        let borrow = |slot| {
            (self.item(slot) == Item::Text).then(|| {
                let mut length = 0;
                let start = lua!(self, lua_tolstring, slot, &mut length);
                // SAFETY: Lua owns `length` bytes there for as long as the string is on the stack.
                unsafe { std::slice::from_raw_parts(start.cast::<u8>(), length) }
            })
        };
        Some(read(borrow(slots.0)?, borrow(slots.1)?, argument))
    }

    pub fn text(self, slot: Slot) -> Option<String> {
        self.with_texts((slot, slot), (), |bytes, _, ()| {
            String::from_utf8_lossy(bytes).into_owned()
        })
    }

    /// A number, or text that spells one.
    pub fn to_number(self, slot: Slot) -> Option<f64> {
        let mut is_one = 0;
        let number = self.exists(slot).then(|| lua!(self, lua_tonumberx, slot, &mut is_one));
        number.filter(|_| is_one != 0)
    }

    /// A whole number, or text that spells one.
    pub fn to_integer(self, slot: Slot) -> Option<i64> {
        let mut is_one = 0;
        let number = self.exists(slot).then(|| lua!(self, lua_tointegerx, slot, &mut is_one));
        number.filter(|_| is_one != 0)
    }

    /// Replaces a number by its text, as the stock string functions do.
    pub fn convert_number_to_text(self, slot: Slot) {
        if matches!(self.item(slot), Item::Integer(_) | Item::Number(_)) {
            self.unprotected(|| lua!(self, lua_tolstring, slot, std::ptr::null_mut()));
        }
    }

    /// The bytes in a string or the items in a list, ignoring `__len`.
    #[inline]
    pub fn length(self, slot: Slot) -> usize {
        if self.exists(slot) { lua!(self, lua_rawlen, slot) } else { 0 }
    }

    /// Tells a table from every other that is alive. It differs between processes.
    pub fn address(self, table: Slot) -> usize {
        lua!(self, lua_topointer, self.checked(table)).addr()
    }

    pub fn are_identical(self, a: Slot, b: Slot) -> bool {
        self.exists(a) && self.exists(b) && lua!(self, lua_rawequal, a, b) != 0
    }

    #[inline(always)]
    fn push_plain(self, value: TValue) {
        // SAFETY: no caller passes an object.
        unsafe { self.push(value) };
    }

    #[inline(always)]
    pub fn push_nil(self) {
        self.push_plain(TValue::NIL);
    }

    #[inline(always)]
    pub fn push_boolean(self, flag: bool) {
        self.push_plain(TValue::boolean(flag));
    }

    #[inline(always)]
    pub fn push_integer(self, number: i64) {
        self.push_plain(TValue::integer(number));
    }

    #[inline(always)]
    pub fn push_number(self, number: f64) {
        self.push_plain(TValue::float(number));
    }

    #[inline(always)]
    pub fn push_handle(self, handle: u64) {
        self.push_plain(TValue::handle(handle));
    }

    #[inline(always)]
    pub fn push_symbol(self, symbol: Symbol) {
        // SAFETY: the registry keeps each symbol's string alive.
        unsafe { self.push(self.shared.symbols.borrow().string(symbol)) };
    }

    /// Text that is too long for the guard is cut short.
    pub fn push_text(self, text: &str) {
        let (stack, length) = (self.with_room(), text.len().min(MAX_TEXT));
        stack.unprotected(|| lua!(stack, lua_pushlstring, text.as_ptr().cast(), length));
    }

    #[inline]
    pub fn push_copy(self, slot: Slot) {
        // SAFETY: the value is on the stack already.
        unsafe { self.push(self.read(slot)) };
    }

    pub fn push_table(self) -> Slot {
        self.push_table_for(0)
    }

    #[inline]
    fn push_table_for(self, items: usize) -> Slot {
        let stack = self.with_room();
        stack.unprotected(|| lua!(stack, lua_createtable, items.min(LONGEST_LIST) as c_int, 0));
        self.top()
    }

    /// Pushes a new list of the `length` values that `push` pushes, one for each of `items`.
    #[inline(always)]
    pub fn push_list<T>(self, length: usize, items: impl IntoIterator<Item = T>, push: impl Fn(T)) {
        let list = self.push_table_for(length);
        for (item, index) in items.into_iter().zip(1..) {
            push(item);
            self.set_index(list, index);
        }
    }

    /// Pushes `table[index]`.
    #[inline(always)]
    pub fn get_index(self, table: Slot, index: i64) -> Slot {
        lua!(self.with_room(), lua_rawgeti, self.checked(table), index);
        self.top()
    }

    /// Pushes `table[name]`.
    pub fn get(self, table: Slot, name: &str) -> Slot {
        self.push_text(name);
        self.get_pushed(table)
    }

    /// Replaces the key on top of the stack by `table[key]`.
    #[inline(always)]
    pub fn get_pushed(self, table: Slot) -> Slot {
        lua!(self, lua_rawget, self.checked(table));
        self.top()
    }

    /// Pops a value into `table[index]`.
    #[inline(always)]
    pub fn set_index(self, table: Slot, index: i64) {
        assert!(self.checked(table) < self.top());
        self.unprotected(|| lua!(self, lua_rawseti, table, index));
    }

    /// Pops a value, and then a key, into `table`.
    ///
    /// # Panics
    /// If the key is nil or NaN, for which Lua would raise an error.
    pub fn set_pushed(self, table: Slot) {
        let key = self.top() - 1;
        assert!(self.checked(table) < key && !self.is_nil(key));
        assert!(!matches!(self.item(key), Item::Number(number) if number.is_nan()));
        self.unprotected(|| lua!(self, lua_rawset, table));
    }

    /// Pops a value into `table[name]`.
    pub fn set(self, table: Slot, name: &str) {
        assert!(self.checked(table) < self.top());
        self.push_text(name);
        lua!(self, lua_rotate, -2, 1);
        self.unprotected(|| lua!(self, lua_rawset, table));
    }

    /// Pops a value into a store that scripts cannot reach.
    pub fn store(self, key: u8) {
        self.shared.stores[usize::from(key)].set(self.read(self.top()));
        self.register(FIRST_STORE + i64::from(key));
    }

    /// Pushes what [`Self::store`] last kept under `key`.
    #[inline(always)]
    pub fn fetch(self, key: u8) -> Slot {
        // SAFETY: the registry has the same value, and Lua moves no objects.
        unsafe { self.push(self.shared.stores[usize::from(key)].get()) };
        self.top()
    }

    /// Pushes the table that is stored under `key`, and then its field `name`. Says whether that
    /// is anything but nil.
    #[inline(always)]
    pub fn fetch_field(self, key: u8, name: Symbol) -> bool {
        let (table, name) = (self.stored_table(key), self.shared.symbols.borrow().string(name));
        // SAFETY: there is room, and the registry has both values.
        unsafe { self.with_room().raw.push([table, name]) };
        lua!(self, lua_rawget, -2) != ffi::LUA_TNIL
    }

    /// Pushes the list that is stored under `key`, and then one of its items.
    #[inline(always)]
    pub fn fetch_item(self, key: u8, index: i64) -> Slot {
        // SAFETY: as in `fetch`.
        unsafe { self.push(self.stored_table(key)) };
        lua!(self, lua_rawgeti, -1, index);
        self.top()
    }

    #[inline(always)]
    fn stored_table(self, key: u8) -> TValue {
        let stored = self.shared.stores[usize::from(key)].get();
        assert!(stored.is_table(), "expected a table in the store");
        stored
    }

    fn register(self, index: i64) {
        assert!(self.top() > 0);
        self.unprotected(|| lua!(self, lua_rawseti, ffi::LUA_REGISTRYINDEX, index));
    }

    /// Whether the value's metatable has this key.
    pub fn has_metamethod(self, slot: Slot, name: &str) -> bool {
        let top = self.top();
        let has_one = self.exists(slot) && lua!(self.with_room(), lua_getmetatable, slot) != 0;
        let found = has_one && !self.is_nil(self.get(top + 1, name));
        self.truncate(top);
        found
    }

    /// Visits each key and value in Lua's own order, which must never reach a rule.
    ///
    /// # Panics
    /// If `visit` replaces the key, or takes it out of the table.
    pub fn for_each<E>(
        self,
        table: Slot,
        mut visit: impl FnMut(Slot, Slot) -> Result<(), E>,
    ) -> Result<(), E> {
        self.push_nil();
        let key = self.top();
        while lua!(self.with_room(), lua_next, self.checked(table)) != 0 {
            let key_before = self.item(key);
            if let Err(error) = visit(key, key + 1) {
                self.truncate(key - 1);
                return Err(error);
            }
            // Given a key that is not in the table, `lua_next` would raise an error.
            self.truncate(key);
            self.push_copy(key);
            assert!(self.item(key) == key_before && !self.is_nil(self.get_pushed(table)));
            self.truncate(key);
        }
        Ok(())
    }

    /// The scripts' functions that are running now, innermost first.
    pub fn frames(self) -> Vec<Frame> {
        // SAFETY: a `Stack` is never used inside the allocator.
        unsafe { running_frames(self.state()) }
    }

    /// Where the function in this slot is written, with its first line as `line`.
    pub fn definition(self, function: Slot) -> Option<Frame> {
        if self.item(function) != Item::Function {
            return None;
        }
        self.push_copy(function);
        // SAFETY: a function is on top of the stack.
        unsafe { pop_definition(self.state()) }
    }

    #[inline(always)]
    fn exists(self, slot: Slot) -> bool {
        0 < slot && slot <= self.top()
    }

    #[inline(always)]
    fn checked(self, table: Slot) -> Slot {
        assert!(self.read(table).is_table(), "expected a table on the Lua stack");
        table
    }
}
