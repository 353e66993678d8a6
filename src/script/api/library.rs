//! The parts of Lua's own library that are charged for work that the instruction count cannot see.

use super::patterns::{self, Cost, Query};
use super::{chance, portable};
use crate::project::Error;
use crate::script::model::MAX_STEPS;
use crate::script::runtime::{Lua, Native, NativeResult, args, native, run_host_lua};
use crate::vm::{Item, Limit, MAX_TEXT, NativeReply, Slot};

pub const INNER: &[Native] =
    &[native("wrong_argument", &["function", "expected", "found"], |lua| {
        let (function, expected) = (args::name(lua, 1)?, args::name(lua, 2)?);
        bail!("`{function}` needs {expected}, but got {}", args::describe(lua, 3))
    })];

/// Each charges for the call, and then leaves it to the stock function.
const CHARGED: &[Native] = &[
    native("string.find", &["text", "pattern", "start?", "plain?"], |lua| {
        let is_plain =
            !matches!(lua.stack.item(4), Item::Nil | Item::Boolean(false)) || has_no_signs(lua);
        search(lua, Query { from: start(lua)?, is_plain, ..ONE_MATCH }).map(|_| NativeReply::Stock)
    }),
    native("string.match", &["text", "pattern", "start?"], |lua| {
        search(lua, Query { from: start(lua)?, ..ONE_MATCH }).map(|_| NativeReply::Stock)
    }),
    native("string.gmatch", &["text", "pattern", "start?"], each_match),
    native("string.gsub", &["text", "pattern", "replacement", "n?"], substitute),
    native("string.rep", &["text", "n", "separator?"], repeat),
    native("table.concat", &["list", "separator?", "first?", "last?"], concat),
    native("table.insert", &["list", "position?", "value"], |lua| shift(lua, 3)),
    native("table.remove", &["list", "position?"], |lua| shift(lua, 2)),
    native("table.move", &["list", "first", "last", "to", "other?"], |lua| range(lua, 2, 3)),
    native("table.unpack", &["list", "first?", "last?"], |lua| range(lua, 2, 3)),
];

const ONE_MATCH: Query =
    Query { from: 0, most_matches: 1, is_plain: false, may_anchor: true, most_steps: 0 };

/// Pushes a table of the libraries, holding the functions that differ from the stock ones.
pub fn push_libraries(lua: &mut Lua) -> Result<Slot, Error> {
    let stack = lua.stack;
    let libraries =
        run_host_lua(lua, "return { math = {}, string = {}, table = {}, utf8 = {} }", &[])?;
    let stock = run_host_lua(lua, "return _G", &[])?;
    let portable = portable::LIBRARY.iter().filter(|_| lua.semantics.has_portable_library());
    for native in chance::MATH.iter().chain(CHARGED).chain(portable) {
        let (library, name) = native.name.split_once('.').unwrap_or_default();
        let (ours, theirs) = (stack.get(libraries, library), stack.get(stock, library));
        lua.push_native(native, Some(stack.get(theirs, name)));
        stack.set(ours, name);
        stack.truncate(stock);
    }
    stack.truncate(libraries);
    Ok(libraries)
}

/// An argument as the stock function will understand it, if it is a number at all.
fn integer(lua: &Lua, slot: Slot) -> Result<Option<i64>, Error> {
    args::optional(lua, slot, args::library_whole)
}

/// Where `usize` has 32 bits, `as` would turn a huge number into a small one.
fn amount(number: impl TryInto<usize> + Default + Ord) -> usize {
    number.max(Default::default()).try_into().unwrap_or(usize::MAX)
}

fn text_length(lua: &Lua, slot: Slot) -> usize {
    match lua.stack.item(slot) {
        Item::Text => lua.stack.length(slot),
        Item::Nil => 0,
        _ => 1,
    }
}

fn allow_text(lua: &Lua, length: usize) -> NativeResult {
    if length > MAX_TEXT {
        lua.stack.refuse(Limit::Text);
    }
    lua.charge(length / 32).map(|()| NativeReply::Stock)
}

/// Whether the pattern is one that the stock `find` takes for plain text.
fn has_no_signs(lua: &Lua) -> bool {
    let is_plain =
        |pattern: &[u8], _: &[u8], ()| !pattern.iter().any(|it| b"^$*+?.([%-".contains(it));
    lua.stack.with_texts((2, 2), (), is_plain).unwrap_or(true)
}

/// The index that a search's third argument names.
fn start(lua: &Lua) -> Result<usize, Error> {
    lua.stack.convert_number_to_text(1);
    Ok(match integer(lua, 3)?.unwrap_or(1) {
        from_the_end @ ..0 => {
            text_length(lua, 1).saturating_sub(amount(from_the_end.unsigned_abs()))
        }
        from => amount(from).saturating_sub(1),
    })
}

fn search(lua: &Lua, query: Query) -> Result<Cost, Error> {
    let query = Query { most_steps: lua.stack.steps_left(), ..query };
    lua.stack.convert_number_to_text(1);
    lua.stack.convert_number_to_text(2);
    // The stock function refuses anything else.
    let cost = lua.stack.with_texts((1, 2), query, patterns::cost).unwrap_or_default();
    if cost.steps > query.most_steps && query.most_steps > MAX_STEPS / 2 {
        lua.stack.refuse(Limit::Pattern);
    }
    lua.charge(amount(cost.steps)).map(|()| cost)
}

/// Its last, failed search is done again each time that the iterator is called.
fn each_match(lua: &mut Lua) -> NativeResult {
    let query = Query { from: start(lua)?, most_matches: u64::MAX, may_anchor: false, ..ONE_MATCH };
    let cost = search(lua, query)?;
    if cost.steps / (cost.matches + 1) > 10_000 || cost.steps > 1_000_000 {
        lua.stack.expect_slow_instructions();
    }
    Ok(NativeReply::Stock)
}

fn substitute(lua: &mut Lua) -> NativeResult {
    let most_matches = integer(lua, 4)?.map_or(u64::MAX, |most| most.max(0) as u64);
    let matches = amount(search(lua, Query { most_matches, ..ONE_MATCH })?.matches);
    allow_text(lua, matches.saturating_mul(text_length(lua, 3)))
}

fn repeat(lua: &mut Lua) -> NativeResult {
    let times = amount(integer(lua, 2)?.unwrap_or(0));
    allow_text(lua, times.saturating_mul(text_length(lua, 1) + text_length(lua, 3)))?;
    lua.charge(times / 2).map(|()| NativeReply::Stock)
}

/// `__len` could say anything. `lua_user.h` then counts each item as it is reached.
fn list_length(lua: &Lua) -> Result<i64, Error> {
    args::expect(lua, 1, Item::Table, "a list")?;
    if !lua.semantics.has_ordinary_lua() && lua.stack.has_metamethod(1, "__len") {
        bail!("the `table` functions do not work on a table that has `__len`");
    }
    Ok(lua.stack.length(1) as i64)
}

fn bounds(lua: &Lua, first: Slot, last: Slot) -> Result<(i64, i64), Error> {
    let length = list_length(lua)?;
    let (first, last) = (integer(lua, first)?.unwrap_or(1), integer(lua, last)?.unwrap_or(length));
    lua.charge(amount(last.saturating_sub(first)).saturating_mul(2))?;
    Ok((first, last))
}

fn range(lua: &mut Lua, first: Slot, last: Slot) -> NativeResult {
    bounds(lua, first, last).map(|_| NativeReply::Stock)
}

fn concat(lua: &mut Lua) -> NativeResult {
    let (first, last) = bounds(lua, 3, 4)?;
    let length_of = |index| {
        let item = lua.stack.get_index(1, index);
        let length = text_length(lua, item) + text_length(lua, 2);
        lua.stack.truncate(item - 1);
        length
    };
    allow_text(lua, (first..=last).map(length_of).fold(0, usize::saturating_add))
}

/// Charges for the items that move when a position is given, which takes `with_position`
/// arguments.
#[inline]
fn shift(lua: &mut Lua, with_position: Slot) -> NativeResult {
    if lua.stack.top() >= with_position {
        let length = list_length(lua)?;
        let position = integer(lua, 2)?.unwrap_or(length).clamp(0, length);
        lua.charge(amount(length - position).saturating_mul(2))?;
    }
    Ok(NativeReply::Stock)
}
