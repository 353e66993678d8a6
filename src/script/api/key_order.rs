//! The fixed order in which `pairs` and `next` give a table's keys.

use std::cmp::Ordering;

use crate::project::Error;
use crate::script::runtime::{
    Lua, NOTHING, Native, NativeResult, ONE, answer, args, maybe, native,
};
use crate::vm::{Item, NativeReply, Slot};

pub const NATIVES: &[Native] = &[native("next", &["table", "key?"], next)];

pub const INNER: &[Native] = &[native("sorted_keys", &["table"], sorted_keys)];

pub const ORDINARY: &[Native] = &[
    native("is_large", &["table"], is_large),
    native("has_the_same_keys", &["table"], |lua| answer(lua, lua.stack.has_the_same_keys(1))),
    native("rank", &["object"], |lua| {
        lua.stack.push_integer(lua.stack.rank(1).into());
        ONE
    }),
    native("inherit_rank", &["heir", "object"], |lua| {
        lua.stack.set_rank(1, lua.stack.rank(2));
        NOTHING
    }),
];

/// A key, in the order in which `pairs` gives them.
#[derive(PartialEq, PartialOrd)]
enum Rank {
    /// The integer breaks ties between whole numbers too large for the float to tell apart.
    Number(f64, i64),
    Text(Vec<u8>),
    Boolean(bool),
    Handle(u64),
    /// A table, function or coroutine, by its age.
    Object(u32),
}

fn rank(lua: &Lua, key: Slot) -> Result<Rank, Error> {
    Ok(match lua.stack.item(key) {
        Item::Integer(number) => Rank::Number(number as f64, number),
        Item::Number(number) => Rank::Number(number, number as i64),
        Item::Text => {
            lua.charge(lua.stack.length(key) / 8)?;
            Rank::Text(lua.stack.bytes(key).unwrap_or_default())
        }
        Item::Boolean(flag) => Rank::Boolean(flag),
        Item::Handle(bits) => Rank::Handle(bits),
        _ if lua.semantics.has_ordinary_lua() => Rank::Object(lua.stack.rank(key)),
        _ => {
            bail!(
                "this loops over a table whose keys are tables or functions, which have no order",
                help = "Use numbers, text, cells, snakes or things as the keys, or keep the items in a list."
            );
        }
    })
}

fn sorted_keys(lua: &mut Lua) -> NativeResult {
    let stack = lua.stack;
    let mut ranks = Vec::new();
    let unsorted = stack.push_table();
    stack.for_each(1, |key, _| {
        lua.charge(12)?;
        ranks.push((rank(lua, key)?, ranks.len() as i64 + 1));
        stack.push_copy(key);
        stack.set_index(unsorted, ranks.len() as i64);
        Ok::<_, Error>(())
    })?;
    ranks.sort_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal));
    stack.push_list(ranks.len(), &ranks, |&(_, index)| _ = stack.get_index(unsorted, index));
    ONE
}

/// Whether a table has so many keys that it is worth remembering their order.
fn is_large(lua: &mut Lua) -> NativeResult {
    const MAX_KEYS_OF_A_SMALL_TABLE: usize = 8;
    let mut count = 0;
    let counted = lua.stack.for_each(1, |_, _| {
        count += 1;
        if count > MAX_KEYS_OF_A_SMALL_TABLE { Err(()) } else { Ok(()) }
    });
    answer(lua, counted.is_err())
}

/// Looks through the whole table for the least key after the one given.
fn next(lua: &mut Lua) -> NativeResult {
    args::expect(lua, 1, Item::Table, "a table")?;
    let stack = lua.stack;
    let after = args::optional(lua, 2, rank)?;
    let holder = stack.push_table();
    let mut least = None;
    stack.for_each(1, |key, _| {
        lua.charge(6)?;
        let rank = Some(rank(lua, key)?);
        if rank > after && (least.is_none() || rank < least) {
            least = rank;
            stack.push_copy(key);
            stack.set_index(holder, 1);
        }
        Ok::<_, Error>(())
    })?;
    if least.is_none() {
        return maybe(lua, None, Lua::push_cell);
    }
    stack.push_copy(stack.get_index(holder, 1));
    stack.get_pushed(1);
    Ok(NativeReply::Values(2))
}
