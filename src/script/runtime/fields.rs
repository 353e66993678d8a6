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
            text.map_or(Value::InLua, |text| Value::Text(text.into()))
        }
        Item::Handle(bits) => match Handle::from_bits(bits) {
            Some(Handle::Cell(cell)) => Value::Cell(cell),
            Some(Handle::Snake(id)) => Value::Snake(id),
            Some(Handle::Thing(id)) => Value::Thing(id),
            _ => Value::InLua,
        },
        _ => Value::InLua,
    }
}

/// Pushes nil for a value that is held in Lua. [`push_field`] can find those.
#[inline(always)]
pub fn push_value(lua: &Lua, value: &Value) {
    match value {
        Value::Nil | Value::InLua => lua.stack.push_nil(),
        Value::Boolean(flag) => lua.stack.push_boolean(*flag),
        Value::Integer(number) => lua.stack.push_integer(*number),
        Value::Number(number) => lua.stack.push_number(*number),
        Value::Text(text) => lua.stack.push_text(text),
        Value::Cell(cell) => lua.push_cell(*cell),
        Value::Snake(id) => lua.push_snake(*id),
        Value::Thing(id) => lua.push_thing(*id),
    }
}

/// Pushes one of `holder`'s `fields`.
#[inline(always)]
pub fn push_field(lua: &Lua, holder: Handle, fields: &Fields, field: FieldId) {
    match fields.get(field) {
        Value::InLua => {
            let own = push_ref_fields(lua, holder);
            lua.stack.get_index(own, field as i64);
            lua.stack.keep_only_top(own);
        }
        value => push_value(lua, value),
    }
}

/// Pushes the table of those fields of `holder` whose values are held in Lua.
fn push_ref_fields(lua: &Lua, holder: Handle) -> Slot {
    let stack = lua.stack;
    let key = holder.bits() as i64;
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
    if matches!(value, Value::InLua) {
        let own = push_ref_fields(lua, holder);
        lua.stack.push_copy(slot);
        lua.stack.set_index(own, field as i64);
        lua.stack.truncate(own - 1);
    }
    set_field(lua, holder, field, value)
}

/// Gives a field its first value, if `first` is one. Snakes and things get their own tables.
pub fn start_field(
    lua: &mut Lua,
    holder: Handle,
    name: &str,
    first: &DeclaredValue,
) -> Result<(), Error> {
    let owner = holder.owner().filter(|_| first.is_field());
    let Some(field) = owner.and_then(|owner| find_field(lua, owner, name)) else { return Ok(()) };
    let slot = match *first {
        DeclaredValue::Field(ref value) => return set_field(lua, holder, field, value.clone()),
        DeclaredValue::RefField(value) if holder == Handle::Game => lua.stack.push_ref(value),
        DeclaredValue::RefField(value) => {
            lua.call_prelude("deep_copy", |lua| _ = lua.stack.push_ref(value))?
        }
        _ => return Ok(()),
    };
    store_field(lua, holder, field, slot)?;
    lua.stack.truncate(slot - 1);
    Ok(())
}

/// As `field_named`, but without a search if the field is declared.
fn find_field(lua: &Lua, owner: Owner, name: &str) -> Option<FieldId> {
    let symbol = lua.stack.find_symbol(name)?;
    lua.meaning(symbol).fields[owner as usize].or_else(|| lua.field_named(owner, name))
}

pub fn start_fields(lua: &mut Lua, holder: Handle, keys: &Keys) -> Result<(), Error> {
    keys.iter().try_for_each(|(name, value)| start_field(lua, holder, name, value))
}

#[cold]
fn too_much_in_fields() -> Error {
    let megabytes = MAX_THING_FIELD_BYTES >> 20;
    let message =
        format!("the things' fields hold too much: together they can take {megabytes} MB");
    error_with_help(message, "Make fewer things, or declare fewer fields for them.")
}

/// The declared field of this name. A field that is named like one of the API's hides that only
/// from the user's rules, so that the built-in ones go on working.
#[inline(always)]
pub fn declared_field(lua: &Lua, owner: Owner, symbol: Symbol) -> Option<FieldId> {
    let field = lua.meaning(symbol).fields[owner as usize]?;
    let is_hidden = ApiName::of(symbol).is_some_and(|name| has_api_meaning(lua, owner, name));
    (!is_hidden).then_some(field)
}

#[cold]
fn has_api_meaning(lua: &Lua, owner: Owner, api_name: ApiName) -> bool {
    ApiName::fields(owner).any(|field| field == api_name)
        && lua.program.rules.get(lua.running.rule).is_some_and(|rule| rule.is_built_in)
}

pub fn declare_field(lua: &mut Lua, owner: Owner, name: Text, rule: Text) -> FieldId {
    let symbol = lua.stack.intern(&name);
    let known = lua.field_named(owner, &name);
    let schema = &mut lua.world.schema[owner as usize];
    let field = known.unwrap_or(schema.len());
    let declared = Field { name, rule, declared: true };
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
