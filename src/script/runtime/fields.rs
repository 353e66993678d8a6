//! The fields that rules declare. Plain values are held in the world, and the rest in Lua.

use super::registry::Registry;
use super::state::Lua;
use crate::project::Error;
use crate::script::model::{ApiName, DeclaredValue, Handle, Keys, allow_fields, error_with_help};
use crate::vm::{Item, Slot, Symbol};
use crate::world::{Field, FieldId, Fields, MAX_THING_FIELD_BYTES, Owner, Text, Value};

/// Longer text in a field stays in Lua, where it counts towards the memory limit.
const LONGEST_FIELD_TEXT: usize = 100;

#[inline(always)]
pub fn read_value(lua: &Lua, slot: Slot) -> Value {
    match lua.stack.item(slot) {
        Item::Nil => Value::Nil,
        Item::Boolean(flag) => Value::Boolean(flag),
        Item::Integer(number) => Value::Integer(number),
        Item::Number(number) => Value::Number(number),
        Item::Text if lua.stack.length(slot) <= LONGEST_FIELD_TEXT => {
            let text = lua.stack.bytes(slot).and_then(|bytes| String::from_utf8(bytes).ok());
            text.map_or(Value::Kept, |text| Value::Text(text.into()))
        }
        Item::Handle(bits) => match Handle::from_bits(bits) {
            Some(Handle::Cell(cell)) => Value::Cell(cell),
            Some(Handle::Snake(id)) => Value::Snake(id),
            Some(Handle::Thing(id)) => Value::Thing(id),
            _ => Value::Kept,
        },
        _ => Value::Kept,
    }
}

/// Pushes nil for a kept value, which only its owner can find.
#[inline(always)]
pub fn push_value(lua: &Lua, value: &Value) {
    match value {
        Value::Nil | Value::Kept => lua.stack.push_nil(),
        Value::Boolean(flag) => lua.stack.push_boolean(*flag),
        Value::Integer(number) => lua.stack.push_integer(*number),
        Value::Number(number) => lua.stack.push_number(*number),
        Value::Text(text) => lua.stack.push_text(text),
        Value::Cell(cell) => lua.push_cell(*cell),
        Value::Snake(id) => lua.stack.push_handle(Handle::Snake(*id).bits()),
        Value::Thing(id) => lua.push_thing(*id),
    }
}

/// Pushes one of `holder`'s `fields`.
#[inline(always)]
pub fn push_field(lua: &Lua, holder: Handle, fields: &Fields, field: FieldId) {
    match fields.get(field) {
        Value::Kept => {
            let own = push_ref_fields(lua, holder);
            lua.stack.get_index(own, field as i64);
            lua.stack.keep_only_top(own);
        }
        value => push_value(lua, value),
    }
}

/// Pushes the table of `holder`'s kept values.
fn push_ref_fields(lua: &Lua, holder: Handle) -> Slot {
    let (stack, key) = (lua.stack, holder.bits() as i64);
    let all = stack.push_stored(Registry::RefFields);
    if stack.is_nil(stack.get_index(all, key)) {
        stack.push_copy(stack.push_table());
        stack.set_index(all, key);
    }
    stack.keep_only_top(all)
}

#[inline(always)]
pub fn set_field(lua: &mut Lua, holder: Handle, field: FieldId, value: Value) -> Result<(), Error> {
    let world = &mut lua.world;
    match holder {
        Handle::Snake(id) => {
            if let Some(index) = world.index_of(id) {
                world.snake_mut(index).fields.set(field, value);
            }
        }
        Handle::Thing(id) => {
            if !world.set_thing_field(id, field, value) {
                return Err(too_much_in_fields());
            }
        }
        _ => world.fields.set(field, value),
    }
    Ok(())
}

/// Sets a field to the value in `slot`.
#[inline(always)]
pub fn store_field(lua: &mut Lua, holder: Handle, field: FieldId, slot: Slot) -> Result<(), Error> {
    let value = read_value(lua, slot);
    if matches!(value, Value::Kept) {
        let own = push_ref_fields(lua, holder);
        lua.stack.push_copy(slot);
        lua.stack.set_index(own, field as i64);
        lua.stack.truncate(own - 1);
    }
    set_field(lua, holder, field, value)
}

/// Gives a field its first value, if `given` is one. Snakes and things get their own tables.
pub fn start_field(
    lua: &mut Lua,
    holder: Handle,
    name: &str,
    value: &DeclaredValue,
) -> Result<(), Error> {
    let field =
        holder.owner().filter(|_| value.is_field()).and_then(|owner| find_field(lua, owner, name));
    match (field, value) {
        (Some(field), DeclaredValue::Field(value)) => set_field(lua, holder, field, value.clone())?,
        (Some(field), DeclaredValue::RefField(refs)) => {
            let slot = match holder {
                Handle::Game => lua.stack.push_ref(*refs),
                _ => lua.call_prelude("deep_copy", |lua| _ = lua.stack.push_ref(*refs))?,
            };
            store_field(lua, holder, field, slot)?;
            lua.stack.truncate(slot - 1);
        }
        _ => {}
    }
    Ok(())
}

/// As `field_named`, but without a search if the field is declared.
fn find_field(lua: &Lua, owner: Owner, name: &str) -> Option<FieldId> {
    let symbol = lua.stack.find_symbol(name)?;
    lua.meaning(symbol).fields[owner as usize].or_else(|| lua.field_named(owner, name))
}

pub fn start_fields(lua: &mut Lua, holder: Handle, keys: &Keys) -> Result<(), Error> {
    keys.iter()
        .filter(|(_, value)| value.is_field())
        .try_for_each(|(name, value)| start_field(lua, holder, name, value))
}

#[cold]
fn too_much_in_fields() -> Error {
    error_with_help(
        format!(
            "the things' fields hold too much: together they can take {} MB",
            MAX_THING_FIELD_BYTES >> 20
        ),
        "Make fewer things, or declare fewer fields for them.",
    )
}

/// The declared field of this name. One that hides a field of the API does so only from the
/// user's rules, so that the built-in ones go on working.
#[inline(always)]
pub fn declared_field(lua: &Lua, owner: Owner, symbol: Symbol) -> Option<FieldId> {
    let field = lua.meaning(symbol).fields[owner as usize]?;
    if ApiName::of(symbol).is_some_and(|api_name| has_api_meaning(lua, owner, api_name)) {
        None
    } else {
        Some(field)
    }
}

#[cold]
fn has_api_meaning(lua: &Lua, owner: Owner, api_name: ApiName) -> bool {
    (ApiName::read_only(owner).contains(&api_name) || ApiName::writable(owner).contains(&api_name))
        && lua.program.rules.get(lua.running.rule).is_some_and(|rule| rule.is_built_in)
}

pub fn declare_field(lua: &mut Lua, owner: Owner, name: Text, rule: Text) -> FieldId {
    let (symbol, known) = (lua.stack.intern(&name), lua.field_named(owner, &name));
    let schema = &mut lua.world.schema[owner as usize];
    let (field, declared) = (known.unwrap_or(schema.len()), Field { name, rule, declared: true });
    match schema.get_mut(field) {
        Some(earlier) => *earlier = declared,
        None => schema.push(declared),
    }
    lua.meaning_mut(symbol).fields[owner as usize] = Some(field);
    field
}

/// For a key of `add_snake`, which like a key of `player` declares a field.
pub fn declare_late_field(lua: &mut Lua, name: Text) -> Result<FieldId, Error> {
    let schema = &lua.world.schema[Owner::Snake as usize];
    if let Some(field) = schema.iter().position(|field| field.name == name && field.declared) {
        return Ok(field);
    }
    allow_fields(schema.len() + 1)?;
    let rule = lua.running_rule_name();
    lua.leftovers.late_fields.insert(name.clone(), rule.clone());
    Ok(declare_field(lua, Owner::Snake, name, rule))
}
