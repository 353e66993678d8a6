//! Assigning to a field. In a hook this changes the field, and at the top of a file declares it.

use super::fast_path;
use super::read::no_such_field;
use crate::project::Error;
use crate::script::explain::{cell_is_fixed, read_only_field};
use crate::script::load::declare_shared;
use crate::script::model::{ApiName, DeclaredValue, Handle};
use crate::script::runtime::{
    Lua, Mode, NOTHING, Native, NativeResult, State, allow_pile, apply_to_snake, apply_to_thing,
    args, declared_field, forbidden, native, only_at_the_top, read_declared, removed, store_field,
};
use crate::vm::{FieldNative, Item, Plain, Slot, Symbol};
use crate::world::Owner;

pub struct WriteField;

impl FieldNative<State> for WriteField {
    const NATIVE: &Native = &native("write_field", &["subject", "name", "value"], write_field);

    #[inline(always)]
    fn fast_path(
        state: &mut State,
        handle: u64,
        name: Symbol,
        written: impl FnOnce() -> Item,
    ) -> Option<Plain> {
        fast_path::write(state, handle, name, written())
    }
}

#[inline(always)]
fn write_field(lua: &mut Lua) -> NativeResult {
    let Some(subject) = Handle::from_bits(lua.stack.handle(1)) else {
        return Err(args::wrong_value(lua, 1, "a handle"));
    };
    let name = |lua: &Lua| args::name(lua, 2).map_err(|_| no_such_field(lua, subject, 2));
    match (subject, subject.owner(), lua.running.mode) {
        (Handle::Snake(_) | Handle::Thing(_) | Handle::Game, _, Mode::Playing) => {
            assign_field(lua, subject, 2, 3)?
        }
        (_, None, _) => return Err(cell_is_fixed(&name(lua)?).into()),
        (_, Some(owner), Mode::Declaring) => {
            let name = name(lua)?;
            declare_shared(lua, owner, &name, 3)?;
        }
        (Handle::EverySnake | Handle::EveryThing, ..) => {
            return Err(only_at_the_top(&format!("{}.{}", lua.handle_text(subject), name(lua)?)));
        }
        _ => return Err(forbidden(lua, &name(lua)?)),
    }
    NOTHING
}

/// Sets a field of a snake, a thing or the game.
#[inline(always)]
pub fn assign_field(lua: &mut Lua, subject: Handle, key: Slot, value: Slot) -> Result<(), Error> {
    let (owner, index) = match subject {
        Handle::Snake(id) => {
            (Owner::Snake, lua.world.index_of(id).ok_or_else(|| removed("snake"))?)
        }
        Handle::Thing(id) if lua.world.thing(id).is_none() => return Err(removed("thing")),
        Handle::Thing(_) => (Owner::Thing, 0),
        _ => (Owner::Game, 0),
    };
    let Some(symbol) = lua.stack.symbol(key) else { return Err(no_such_field(lua, subject, key)) };
    if let Some(field) = declared_field(lua, owner, symbol) {
        if matches!(lua.stack.item(value), Item::Number(number) if number.is_nan()) {
            let name = lua.stack.name_of(symbol);
            bail!("`{name}` cannot be set to {}", args::describe(lua, value));
        }
        return store_field(lua, subject, field, value);
    }
    let api_name =
        ApiName::of(symbol).map(|it| if it == ApiName::Color { ApiName::Colour } else { it });
    let value = match api_name {
        Some(it) if ApiName::writable(owner).contains(&it) => read_declared(lua, it, value)?,
        Some(it) if ApiName::read_only(owner).contains(&it) => {
            return Err(read_only_field(subject.noun(), it).into());
        }
        _ => return Err(no_such_field(lua, subject, key)),
    };
    match (subject, value) {
        (Handle::Thing(id), value) => {
            if let DeclaredValue::Cell(cell) = value {
                allow_pile(lua, cell)?;
            }
            apply_to_thing(&mut lua.world, id, &value);
        }
        (_, DeclaredValue::Speed(speed)) => lua.world.speed = speed,
        (_, DeclaredValue::Direction(Some(direction))) => {
            lua.world.snake_mut(index).direction = direction
        }
        (_, value) => apply_to_snake(lua.world.snake_mut(index), &value),
    }
    Ok(())
}
