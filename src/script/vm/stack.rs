//! Reading and writing Lua values. Nothing here runs Lua code or can raise a Lua error.

use std::ffi::c_int;

use mlua::ffi::{self, lua_State};

use super::calls::Shared;
use super::layout::{
    FALSE, HANDLE, INTEGER, NIL, NUMBER, SHORT_TEXT, TABLE, TRUE, Tagged, look_up,
};
use super::{MAX_TEXT, Symbol};
use crate::world::Text;

/// A place on the stack of the running function, counted from 1. Its arguments come first.
pub type Slot = c_int;

/// The registry's first places are Lua's own, then come the symbols; stores are keyed below 0.
const FIRST_SYMBOL: i64 = 8;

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
}

/// Every `unsafe` call below relies on the same facts: `state` lives as long as `'vm`; reading any
/// positive slot is allowed, and gives nil past the top; each push first makes room; and tables
/// are checked to be tables and are accessed raw, with keys that are never nil or NaN.
#[derive(Clone, Copy)]
pub struct Stack<'vm> {
    pub(super) state: *mut lua_State,
    pub(super) shared: &'vm Shared,
}

/// Calls a function of the C API on this stack's state.
macro_rules! lua {
    ($stack:expr, $function:ident $(, $argument:expr)*) => {{
        // SAFETY: see the comment on `Stack`.
        unsafe { ffi::$function($stack.state $(, $argument)*) }
    }};
}

impl Stack<'_> {
    /// Moves the top value down to `slot`, and drops everything above that.
    #[inline]
    pub fn keep_only_top(self, slot: Slot) -> Slot {
        assert!(0 < slot && slot <= self.top());
        lua!(self, lua_copy, -1, slot);
        lua!(self, lua_settop, slot);
        slot
    }

    #[inline(always)]
    pub fn item(self, slot: Slot) -> Item {
        let value = self.read(slot);
        match (value.tag, value.sort()) {
            (INTEGER, _) => Item::Integer(value.bits as i64),
            (NUMBER, _) => Item::Number(f64::from_bits(value.bits)),
            (HANDLE, _) => Item::Handle(value.bits),
            (tag, ffi::LUA_TBOOLEAN) => Item::Boolean(tag == TRUE),
            (_, ffi::LUA_TSTRING) => Item::Text,
            (_, ffi::LUA_TTABLE) => Item::Table,
            (_, ffi::LUA_TFUNCTION) => Item::Function,
            _ => Item::Nil,
        }
    }

    #[inline(always)]
    pub fn is_nil(self, slot: Slot) -> bool {
        self.type_of(slot) == ffi::LUA_TNIL
    }

    /// 0 for anything that is not a handle.
    #[inline(always)]
    pub fn handle(self, slot: Slot) -> u64 {
        let value = self.read(slot);
        if value.tag == HANDLE { value.bits } else { 0 }
    }

    /// The symbol for a string that has been interned.
    #[inline(always)]
    pub fn symbol(self, slot: Slot) -> Option<Symbol> {
        match self.read(slot) {
            Tagged { tag: SHORT_TEXT, bits } => {
                self.shared.recent_symbols.at(bits).or_else(|| self.recall_symbol(bits))
            }
            value if value.sort() == ffi::LUA_TSTRING => self.long_symbol(slot),
            _ => None,
        }
    }

    /// As [`Self::symbol`], but only for one that has been looked up lately.
    #[inline(always)]
    pub fn recent_symbol(self, slot: Slot) -> Option<Symbol> {
        let value = self.read(slot);
        self.shared.recent_symbols.at(value.bits).filter(|_| value.tag == SHORT_TEXT)
    }

    #[inline(never)]
    fn recall_symbol(self, address: u64) -> Option<Symbol> {
        let symbol = self.shared.symbols.borrow().at(address as usize)?;
        self.shared.recent_symbols.note(address, symbol);
        Some(symbol)
    }

    /// Lua may hold several copies of a long string.
    #[cold]
    fn long_symbol(self, slot: Slot) -> Option<Symbol> {
        self.find_symbol(&self.text(slot)?)
    }

    pub fn find_symbol(self, name: &str) -> Option<Symbol> {
        self.shared.symbols.borrow().named(name)
    }

    pub fn intern(self, name: &str) -> Symbol {
        self.find_symbol(name).unwrap_or_else(|| {
            self.push_text(name);
            let symbol = self.shared.symbols.borrow_mut().add(name, self.read(self.top()));
            lua!(self, lua_rawseti, ffi::LUA_REGISTRYINDEX, FIRST_SYMBOL + i64::from(symbol.0));
            symbol
        })
    }

    pub fn name_of(self, symbol: Symbol) -> Text {
        self.shared.symbols.borrow().name(symbol)
    }

    /// A copy of a string's bytes. Numbers are not converted.
    pub fn bytes(self, slot: Slot) -> Option<Vec<u8>> {
        self.with_texts((slot, slot), (), |bytes, _, ()| bytes.to_vec())
    }

    /// Lends two strings to `read`, which has no way to reach the stack and let them be freed.
    pub fn with_texts<A: 'static, R>(
        self,
        slots: (Slot, Slot),
        argument: A,
        read: fn(&[u8], &[u8], A) -> R,
    ) -> Option<R> {
        let borrow = |slot| {
            (self.type_of(slot) == ffi::LUA_TSTRING).then(|| {
                let mut length = 0;
                let start = lua!(self, lua_tolstring, slot, &mut length);
                // SAFETY: Lua owns `length` bytes there for as long as the string is on the stack.
                unsafe { std::slice::from_raw_parts(start.cast::<u8>(), length) }
            })
        };
        Some(read(borrow(slots.0)?, borrow(slots.1)?, argument))
    }

    pub fn text(self, slot: Slot) -> Option<String> {
        let lossy = |error: std::string::FromUtf8Error| {
            String::from_utf8_lossy(error.as_bytes()).into_owned()
        };
        self.bytes(slot).map(|bytes| String::from_utf8(bytes).unwrap_or_else(lossy))
    }

    /// The bytes in a string or the items in a list, ignoring `__len`.
    #[inline]
    pub fn length(self, slot: Slot) -> usize {
        assert!(slot > 0);
        lua!(self, lua_rawlen, slot)
    }

    /// Tells a table from every other that is alive. It differs between processes.
    pub fn address(self, table: Slot) -> usize {
        lua!(self, lua_topointer, self.checked(table)) as usize
    }

    pub fn are_identical(self, a: Slot, b: Slot) -> bool {
        assert!(a > 0 && b > 0);
        lua!(self, lua_rawequal, a, b) != 0
    }

    #[inline(always)]
    fn push_plain(self, tag: u8, bits: u64) {
        // SAFETY: no caller passes the tag of an object.
        unsafe { self.push(Tagged { bits, tag }) };
    }

    #[inline(always)]
    pub fn push_nil(self) {
        self.push_plain(NIL, 0);
    }

    #[inline(always)]
    pub fn push_boolean(self, flag: bool) {
        self.push_plain(if flag { TRUE } else { FALSE }, 0);
    }

    #[inline(always)]
    pub fn push_integer(self, number: i64) {
        self.push_plain(INTEGER, number as u64);
    }

    #[inline(always)]
    pub fn push_number(self, number: f64) {
        self.push_plain(NUMBER, number.to_bits());
    }

    #[inline(always)]
    pub fn push_handle(self, handle: u64) {
        self.push_plain(HANDLE, handle);
    }

    #[inline(always)]
    pub fn push_symbol(self, symbol: Symbol) {
        let text = self.shared.symbols.borrow().value(symbol);
        // SAFETY: `intern` anchored the string in the registry for good.
        unsafe { self.push(text) };
    }

    /// Text too long for the guard is cut short, since a refusal would raise an error.
    pub fn push_text(self, text: &str) {
        lua!(self.with_room(), lua_pushlstring, text.as_ptr().cast(), text.len().min(MAX_TEXT));
    }

    #[inline]
    pub fn push_copy(self, slot: Slot) {
        // SAFETY: the value is on the stack already.
        unsafe { self.push(self.read(slot)) };
    }

    pub fn push_table(self) -> Slot {
        lua!(self.with_room(), lua_createtable, 0, 0);
        self.top()
    }

    /// Pushes a new list of the `length` values that `push` pushes, one for each of `items`.
    #[inline]
    pub fn push_list<T>(self, length: usize, items: impl IntoIterator<Item = T>, push: impl Fn(T)) {
        lua!(self.with_room(), lua_createtable, length as c_int, 0);
        let list = self.top();
        for (item, index) in items.into_iter().zip(1..) {
            push(item);
            assert!(self.top() == list + 1);
            lua!(self, lua_rawseti, list, index);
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
    pub fn get_pushed(self, table: Slot) -> Slot {
        lua!(self, lua_rawget, self.checked(table));
        self.top()
    }

    /// Pops a value into `table[index]`.
    pub fn set_index(self, table: Slot, index: i64) {
        assert!(self.top() > table);
        lua!(self, lua_rawseti, self.checked(table), index);
    }

    /// Pops a value into `table[name]`.
    pub fn set(self, table: Slot, name: &str) {
        assert!(self.top() > table);
        self.push_text(name);
        lua!(self, lua_rotate, -2, 1);
        lua!(self, lua_rawset, self.checked(table));
    }

    /// Pushes what [`Self::store`] last kept under `key`.
    #[inline(always)]
    pub fn fetch(self, key: u32) -> Slot {
        let value = self.shared.stores[key as usize].get();
        // SAFETY: the registry anchors the value until `store` replaces it in both places.
        unsafe { self.push(value) };
        self.top()
    }

    /// Pushes one field of the table that is stored under `key`. The name must be a short one.
    #[inline(always)]
    pub fn fetch_field(self, key: u32, name: Symbol) -> Slot {
        let table = self.shared.stores[key as usize].get();
        let name = self.shared.symbols.borrow().value(name);
        assert!(table.tag == TABLE && name.tag == SHORT_TEXT);
        // SAFETY: the registry anchors both, and the table anchors its values.
        unsafe { self.push(look_up(table, name)) };
        self.top()
    }

    /// Pops a value into a store that scripts cannot reach.
    pub fn store(self, key: u32) {
        assert!(self.top() > 0);
        self.shared.stores[key as usize].set(self.read(self.top()));
        lua!(self, lua_rawseti, ffi::LUA_REGISTRYINDEX, -i64::from(key));
    }

    /// Whether the value's metatable has this key.
    pub fn has_metamethod(self, slot: Slot, name: &str) -> bool {
        let top = self.top();
        let has_one = slot > 0 && lua!(self.with_room(), lua_getmetatable, slot) != 0;
        let found = has_one && !self.is_nil(self.get(top + 1, name));
        self.truncate(top);
        found
    }

    /// Visits each key and value in Lua's own order, which differs between processes and so must
    /// never reach a rule. `visit` must leave both, and the table, as they are.
    pub fn for_each<E>(
        self,
        table: Slot,
        mut visit: impl FnMut(Slot, Slot) -> Result<(), E>,
    ) -> Result<(), E> {
        self.push_nil();
        let key = self.top();
        while lua!(self.with_room(), lua_next, self.checked(table)) != 0 {
            let visited = visit(key, key + 1);
            self.truncate(if visited.is_ok() { key } else { key - 1 });
            visited?;
        }
        Ok(())
    }

    #[inline(always)]
    fn type_of(self, slot: Slot) -> c_int {
        self.read(slot).sort()
    }

    #[inline(always)]
    fn checked(self, table: Slot) -> Slot {
        assert!(self.read(table).tag == TABLE, "expected a table on the Lua stack");
        table
    }
}
