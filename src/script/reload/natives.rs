//! The Rust functions that the merge's Lua calls.

use super::outline::COMPARE_SOURCES;
use crate::script::api;
use crate::script::runtime::{Lua, Mode, NOTHING, Native, NativeResult, ONE, native};
use crate::vm::{Item, Slot, for_each_suspended_call, replace_suspended_values};

const NATIVES: &[Native] = &[
    native("compile", &["path", "source", "globals"], compile),
    native("allow_changes", &["flag"], allow_changes),
    native("suspended_calls", &["thread"], suspended_calls),
    native("suspended_values", &["thread"], suspended_values),
    native("repoint_thread", &["thread", "partners"], repoint_thread),
];

pub fn push_natives(lua: &Lua) -> Slot {
    api::push_natives(lua, NATIVES.iter().chain([COMPARE_SOURCES]))
}

/// Gives nil if the source does not compile.
fn compile(lua: &mut Lua) -> NativeResult {
    let [path, source] = [1, 2].map(|slot| lua.stack.text(slot).unwrap_or_default());
    if lua.stack.compile(Some(&path), &source, Some(3)).is_err() {
        lua.stack.push_nil();
    }
    ONE
}

fn allow_changes(lua: &mut Lua) -> NativeResult {
    let is_allowed = lua.stack.item(1) == Item::Boolean(true);
    lua.running.mode = if is_allowed { Mode::Playing } else { Mode::Thinking };
    NOTHING
}

fn suspended_calls(lua: &mut Lua) -> NativeResult {
    let list = lua.stack.push_table();
    for_each_suspended_call(lua.stack, 1, |function| append(lua, list, function));
    ONE
}

fn suspended_values(lua: &mut Lua) -> NativeResult {
    let list = lua.stack.push_table();
    replace_suspended_values(lua.stack, 1, |value| {
        append(lua, list, value);
        None
    });
    ONE
}

fn repoint_thread(lua: &mut Lua) -> NativeResult {
    let stack = lua.stack;
    replace_suspended_values(stack, 1, |value| {
        stack.push_copy(value);
        Some(stack.get_pushed(2))
    });
    NOTHING
}

fn append(lua: &Lua, list: Slot, value: Slot) {
    if !lua.stack.is_nil(value) {
        lua.stack.push_copy(value);
        lua.stack.set_index(list, lua.stack.length(list) as i64 + 1);
    }
}
