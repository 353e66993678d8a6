//! Copies Lua values out of a VM, within a bound on each value and one on all of them together.
//!
//! Many fields can share one table or one text, so Lua's memory limit does not bound their copies.
//! Nothing here may depend on Lua's hash order: not what is copied, nor what it is charged.

use std::collections::HashMap;
use std::rc::Rc;

use super::state::Lua;
use crate::project::shortened;
use crate::script::model::Handle;
use crate::vm::{Item, Slot, Stack};
use crate::world::{Datum, Text};

/// A table with a longer key than this is not copied.
const LONGEST_KEY_BYTES: usize = 10_000;
const LONGEST_KEY_SHOWN: usize = 100;

#[derive(Clone, Copy, Debug)]
pub struct CopyLimits {
    depth: usize,
    items_in_a_value: usize,
    characters_in_a_text: usize,
    items_in_all: usize,
    text_bytes_in_all: usize,
}

impl CopyLimits {
    /// Of each value, about what fits on a few lines of the screen.
    pub const GLANCE: Self = Self {
        depth: 3,
        items_in_a_value: 24,
        characters_in_a_text: 100,
        items_in_all: 200_000,
        text_bytes_in_all: 8 << 20,
    };
    pub const WHOLE: Self = Self {
        depth: 12,
        items_in_a_value: 100_000,
        characters_in_a_text: 1 << 20,
        items_in_all: 1_000_000,
        text_bytes_in_all: 32 << 20,
    };
}

/// A key of a table, and the index of its value in the copier's `values`.
struct TableEntry {
    name: Text,
    index: i64,
}

/// One snapshot's or one request's worth of copying.
pub struct Copier {
    limits: CopyLimits,
    items_left: usize,
    items_left_in_value: usize,
    text_bytes_left: usize,
    /// How many more keys may be looked at, whether or not they are then copied.
    keys_left: usize,
    /// The entries of each table that has been scanned, by its address; `None` if it cannot be
    /// copied. A table that was once large is slow to scan however few keys it has left.
    scanned: HashMap<usize, Option<Rc<[TableEntry]>>>,
    /// A Lua list that holds the values of those entries.
    values: Slot,
    value_count: i64,
}

/// A copy of the one value in `slot`.
pub fn copy_value(lua: &Lua, slot: Slot, limits: CopyLimits) -> Datum {
    // The copier's own table would otherwise take the place of a missing argument.
    if lua.stack.is_nil(slot) {
        return Datum::Nil;
    }
    let top = lua.stack.top();
    let datum = Copier::new(lua.stack, limits).copy(lua, slot);
    lua.stack.truncate(top);
    datum
}

impl Copier {
    /// Pushes a table, which must stay on the stack while the copier is in use.
    pub fn new(stack: Stack, limits: CopyLimits) -> Self {
        Self {
            limits,
            items_left: limits.items_in_all,
            items_left_in_value: 0,
            text_bytes_left: limits.text_bytes_in_all,
            keys_left: 2 * limits.items_in_all,
            scanned: HashMap::new(),
            values: stack.push_table(),
            value_count: 0,
        }
    }

    /// Nil, booleans, numbers and cells are copied even when the totals have been spent.
    pub fn copy(&mut self, lua: &Lua, slot: Slot) -> Datum {
        self.items_left_in_value = self.limits.items_in_a_value;
        self.datum(lua, slot, self.limits.depth)
    }

    /// Pays for looking at `count` keys. False, with nothing left, if there are too many.
    pub fn pay_for_keys(&mut self, count: usize) -> bool {
        let can_pay = count <= self.keys_left;
        self.keys_left = self.keys_left.saturating_sub(count);
        can_pay
    }

    /// False, with nothing paid, if that much is not left.
    pub fn pay_for_text(&mut self, bytes: usize) -> bool {
        self.text_bytes_left.checked_sub(bytes).map(|left| self.text_bytes_left = left).is_some()
    }

    fn has_items(&self, count: usize) -> bool {
        count <= self.items_left.min(self.items_left_in_value)
    }

    fn spend_items(&mut self, count: usize) {
        self.items_left -= count;
        self.items_left_in_value -= count;
    }

    fn datum(&mut self, lua: &Lua, slot: Slot, depth: usize) -> Datum {
        match lua.stack.item(slot) {
            Item::Text => self.text(lua.stack, slot),
            Item::Table if depth == 0 => cut_table(),
            Item::Table if lua.stack.length(slot) > 0 => self.list(lua, slot, depth - 1),
            Item::Table => self.record(lua, slot, depth - 1).unwrap_or_else(cut_table),
            item => match plain(lua, item) {
                Datum::Described(words) if !self.pay_for_text(words.len()) => described("…"),
                datum => datum,
            },
        }
    }

    fn item(&mut self, lua: &Lua, table: Slot, index: i64, depth: usize) -> Datum {
        let slot = lua.stack.get_index(table, index);
        let datum = self.datum(lua, slot, depth);
        lua.stack.truncate(slot - 1);
        datum
    }

    fn text(&mut self, stack: Stack, slot: Slot) -> Datum {
        let length = stack.length(slot);
        let characters = self.limits.characters_in_a_text;
        if length > characters * 100 {
            return described("a long text");
        }
        // Enough to tell whether there is a character too many.
        let wanted = length.min((characters + 1) * char::MAX.len_utf8());
        if !self.pay_for_text(wanted) {
            return described(&format!("… a text of {length} bytes"));
        }
        let start = stack.with_texts((slot, slot), wanted, |bytes, _, wanted| {
            String::from_utf8_lossy(&bytes[..wanted]).into_owned()
        });
        Datum::Text(shortened(&start.unwrap_or_default(), characters).into())
    }

    fn list(&mut self, lua: &Lua, table: Slot, depth: usize) -> Datum {
        let length = lua.stack.length(table);
        let mut items = Vec::new();
        while items.len() < length && self.has_items(1) {
            self.spend_items(1);
            items.push(self.item(lua, table, items.len() as i64 + 1, depth));
        }
        if items.len() < length {
            items.push(described(&format!("… {length} in all")));
        }
        Datum::List(items.into())
    }

    /// All of its keys or none.
    fn record(&mut self, lua: &Lua, table: Slot, depth: usize) -> Option<Datum> {
        let entries = self.entries(lua, table).filter(|entries| self.has_items(entries.len()))?;
        self.spend_items(entries.len());
        if !self.pay_for_text(entries.iter().map(|entry| entry.name.len()).sum()) {
            return None;
        }
        let copy = |entry: &TableEntry| {
            (entry.name.clone(), self.item(lua, self.values, entry.index, depth))
        };
        Some(Datum::Record(entries.iter().map(copy).collect()))
    }

    fn entries(&mut self, lua: &Lua, table: Slot) -> Option<Rc<[TableEntry]>> {
        let address = lua.stack.address(table);
        if let Some(known) = self.scanned.get(&address) {
            return known.clone();
        }
        if !self.pay_for_keys(1) {
            return None;
        }
        let entries = self.pay_for_scan(lua.stack, table).then(|| self.scan(lua, table));
        self.scanned.insert(address, entries.clone());
        entries
    }

    /// Whether the table's keys can be listed. It goes on past a key that rules that out, since
    /// how soon that key comes is up to the hash order.
    fn pay_for_scan(&mut self, stack: Stack, table: Slot) -> bool {
        let most = self.limits.items_in_a_value.min(self.keys_left);
        let mut count = 0;
        let mut text_bytes = 0;
        let mut can_name_all = true;
        let counted = stack.for_each(table, |key, _| {
            match stack.item(key) {
                Item::Text if stack.length(key) <= LONGEST_KEY_BYTES => {
                    text_bytes += stack.length(key)
                }
                Item::Text | Item::Table | Item::Function | Item::Coroutine => can_name_all = false,
                _ => {}
            }
            count += 1;
            if count > most { Err(()) } else { Ok(()) }
        });
        self.pay_for_keys(count) && counted.is_ok() && can_name_all && self.pay_for_text(text_bytes)
    }

    /// The entries in order of name. Keys that are shown alike, such as 1 and "1", are put in
    /// order by what they really are.
    fn scan(&mut self, lua: &Lua, table: Slot) -> Rc<[TableEntry]> {
        let stack = lua.stack;
        let mut found = Vec::new();
        let Ok(()) = stack.for_each(table, |key, value| {
            let bytes = stack.bytes(key);
            let name: Text = match &bytes {
                Some(bytes) => shortened(&String::from_utf8_lossy(bytes), LONGEST_KEY_SHOWN).into(),
                None => plain(lua, stack.item(key)).to_string().into(),
            };
            self.value_count += 1;
            stack.push_copy(value);
            stack.set_index(self.values, self.value_count);
            found.push((name, rank(stack.item(key)), bytes, self.value_count));
            Ok::<_, std::convert::Infallible>(())
        });
        found.sort();
        found.into_iter().map(|(name, _, _, index)| TableEntry { name, index }).collect()
    }
}

/// A value that needs no reading from Lua's memory.
fn plain(lua: &Lua, item: Item) -> Datum {
    match item {
        Item::Nil => Datum::Nil,
        Item::Boolean(flag) => Datum::Boolean(flag),
        Item::Integer(number) => Datum::Integer(number),
        Item::Number(number) => Datum::Number(number),
        Item::Handle(bits) => match Handle::from_bits(bits) {
            Some(Handle::Cell(cell)) => Datum::Cell(cell),
            handle => described(&handle.map(|handle| lua.handle_text(handle)).unwrap_or_default()),
        },
        Item::Function => described("function"),
        Item::Coroutine => described("coroutine"),
        Item::Text | Item::Table => described("…"),
    }
}

/// Differs between any two keys that are not both text.
fn rank(key: Item) -> (u8, u64) {
    match key {
        Item::Boolean(flag) => (1, flag.into()),
        Item::Integer(number) => (2, number as u64),
        Item::Number(number) => (3, number.to_bits()),
        Item::Handle(bits) => (4, bits),
        _ => (0, 0),
    }
}

fn cut_table() -> Datum {
    described("{…}")
}

pub fn described(words: &str) -> Datum {
    Datum::Described(words.into())
}
