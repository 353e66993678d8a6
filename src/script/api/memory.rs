//! `remember` and `keep`. Values are held as JSON text, so a replay reads the very same bytes.

use std::rc::Rc;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::grid::Cell;
use crate::project::{Error, MAX_MEMORY_BYTES, apply_kept, memory_bytes};
use crate::script::model::{Handle, error_with_help};
use crate::script::runtime::{
    Lua, Mode, NOTHING, Native, NativeResult, ONE, args, native, require_playing,
};
use crate::vm::{Item, Slot};

const MAX_NAMES: usize = 200;
const MAX_DEPTH: usize = 8;
const STEPS_PER_VALUE: usize = 30;

pub const NATIVES: &[Native] =
    &[native("remember", &["name", "default"], remember), native("keep", &["name", "value"], keep)];

/// Each rule has names of its own, so that two rules can both keep a "best".
fn full_name(lua: &mut Lua) -> Result<String, Error> {
    let name = args::name(lua, 1)?;
    let rule = match lua.running.mode {
        Mode::Declaring => lua.draft()?.name.clone(),
        _ => lua.running_rule_name(),
    };
    Ok(format!("{rule}.{name}"))
}

fn remember(lua: &mut Lua) -> NativeResult {
    let name = full_name(lua)?;
    while lua.stack.top() < 2 {
        lua.stack.push_nil();
    }
    lua.stack.truncate(2);
    // The top of a file runs again at each save, where a new value would be taken for an edit.
    let kept = lua.kept.get(&name).filter(|_| lua.running.mode != Mode::Declaring);
    let text = kept.map_or(lua.memory.get(&name), Option::as_ref).map_or("", |text| text);
    lua.charge(40 + 4 * text.len())?;
    let found = serde_json::from_str(text).ok().and_then(|value| push_plain(lua, &value, 0));
    // An earlier version of the rule may have kept another type under this name.
    let fits = || {
        let [default, value] = [2, 3].map(|slot| match lua.stack.item(slot) {
            Item::Integer(_) => Item::Number(0.0),
            item => item,
        });
        default == Item::Nil || std::mem::discriminant(&default) == std::mem::discriminant(&value)
    };
    if found.is_none() || !fits() {
        lua.stack.truncate(2);
    }
    ONE
}

fn keep(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    let name = full_name(lua)?;
    if lua.stack.top() < 2 {
        return Err(args::wrong_value(lua, 2, "something to keep"));
    }
    let mut room = MAX_MEMORY_BYTES;
    let value = args::optional(lua, 2, |lua, slot| read_plain(lua, slot, 0, &mut room))?;
    let text: Option<Arc<str>> = value.map(|value| value.to_string().into());
    lua.charge(100 + 10 * (lua.memory.len() + lua.kept.len()))?;
    let mut memory = lua.memory.clone();
    apply_kept(&mut memory, &lua.kept);
    let before = memory.remove(&name);
    if before == text {
        return NOTHING;
    }
    if let Some(text) = &text {
        let grows = before.as_ref().is_none_or(|before| before.len() < text.len());
        if grows && memory_bytes(&memory) + name.len() + text.len() > MAX_MEMORY_BYTES {
            return Err(too_much());
        }
    }
    if before.is_none() && memory.len() >= MAX_NAMES {
        return Err(too_much());
    }
    // A name that came and went in this game must not take room for ever.
    if text.is_none() && lua.kept.len() > 2 * MAX_NAMES && !lua.memory.contains_key(&name) {
        Rc::make_mut(&mut lua.kept).remove(&name);
    } else {
        Rc::make_mut(&mut lua.kept).insert(name, text);
    }
    NOTHING
}

fn too_much() -> Error {
    let kilobytes = MAX_MEMORY_BYTES >> 10;
    error_with_help(
        format!("this is too much to keep: a game can keep {MAX_NAMES} names, and {kilobytes} KB"),
        "Keep less, or forget something with keep(name, nil).",
    )
}

/// `room` stops the work early on a huge value. The exact size is judged afterwards.
fn read_plain(lua: &Lua, slot: Slot, depth: usize, room: &mut usize) -> Result<Value, Error> {
    let item = lua.stack.item(slot);
    let bytes = if item == Item::Text { lua.stack.length(slot) } else { 0 };
    *room = room.checked_sub(2 + bytes).ok_or_else(too_much)?;
    lua.charge(STEPS_PER_VALUE + bytes / 4)?;
    Ok(match (item, Handle::from_bits(lua.stack.handle(slot))) {
        (Item::Boolean(flag), _) => flag.into(),
        (Item::Integer(number), _) => number.into(),
        // As text, since JSON has no infinity and its readers may round the last digit.
        (Item::Number(number), _) => json!({ "number": format!("{number:?}") }),
        (Item::Text, _) => match String::from_utf8(lua.stack.bytes(slot).unwrap_or_default()) {
            Ok(text) => text.into(),
            Err(_) => bail!("`keep` cannot keep text that is not UTF-8"),
        },
        (_, Some(Handle::Cell(cell))) => json!({ "cell": [cell.x, cell.y] }),
        (Item::Table, _) => read_table(lua, slot, depth, room)?,
        _ => {
            let found = args::describe(lua, slot);
            bail!(
                "`keep` cannot keep {found}, which lasts only as long as this game",
                help = "It keeps numbers, text, true and false, cells, and tables of those."
            );
        }
    })
}

fn read_table(lua: &Lua, table: Slot, depth: usize, room: &mut usize) -> Result<Value, Error> {
    if depth == MAX_DEPTH {
        bail!(
            "`keep` can keep tables inside tables only {MAX_DEPTH} deep",
            help = "Does this table hold itself?"
        );
    }
    let mut entries = Vec::new();
    lua.stack.for_each(table, |key, value| {
        if lua.stack.item(key) == Item::Table {
            bail!("`keep` cannot keep a table whose keys are tables");
        }
        let mut key_room = MAX_MEMORY_BYTES;
        let key = read_plain(lua, key, depth, &mut key_room)?;
        *room = room.checked_sub(key.as_str().map_or(0, str::len)).ok_or_else(too_much)?;
        entries.push((key, read_plain(lua, value, depth + 1, room)?));
        Ok::<_, Error>(())
    })?;
    entries.sort_by_cached_key(|(key, _)| key.as_i64().ok_or_else(|| key.to_string()));
    let is_list = entries.iter().zip(1_i64..).all(|((key, _), index)| *key == index);
    Ok(match is_list {
        true => entries.into_iter().map(|(_, value)| value).collect(),
        false => json!({ "table": entries }),
    })
}

/// `None` for what `keep` could not have written, which may leave values on the stack.
fn push_plain(lua: &Lua, value: &Value, depth: usize) -> Option<()> {
    let stack = lua.stack;
    match value {
        _ if depth > MAX_DEPTH => return None,
        Value::Null => return None,
        Value::Bool(flag) => stack.push_boolean(*flag),
        Value::Number(number) => stack.push_integer(number.as_i64()?),
        Value::String(text) => stack.push_text(text),
        Value::Array(items) => {
            let list = stack.push_table();
            for (item, index) in items.iter().zip(1..) {
                push_plain(lua, item, depth + 1)?;
                stack.set_index(list, index);
            }
        }
        Value::Object(tagged) => match tagged.iter().next().map(|(tag, it)| (tag.as_str(), it))? {
            ("number", number) => stack.push_number(number.as_str()?.parse().ok()?),
            ("cell", coordinates) => {
                let coordinate =
                    |index: usize| i32::try_from(coordinates.get(index)?.as_i64()?).ok();
                lua.push_cell(Cell::new(coordinate(0)?, coordinate(1)?));
            }
            ("table", entries) => {
                let table = stack.push_table();
                for entry in entries.as_array()? {
                    push_plain(lua, entry.get(0)?, depth + 1)?;
                    if matches!(stack.item(table + 1), Item::Number(key) if key.is_nan()) {
                        return None;
                    }
                    push_plain(lua, entry.get(1)?, depth + 1)?;
                    stack.set_pushed(table);
                }
            }
            _ => return None,
        },
    }
    Some(())
}
