//! Short cuts for the field reads and writes that ticks do most. Each gives what the full
//! function would, with a third of the instructions, and leaves every other case to it.

use crate::script::model::{ApiName, Handle};
use crate::script::runtime::{Lua, Mode};
use crate::vm::{Item, Symbol};
use crate::world::{FieldId, Owner, Value};

/// The index of a snake, if no snake before it has been removed.
#[inline(always)]
fn snake_index(lua: &Lua, subject: u64) -> Option<usize> {
    let id = Handle::snake_from_bits(subject)?;
    lua.world.snakes().get(id.0 as usize).filter(|snake| snake.id == id).map(|_| id.0 as usize)
}

/// A snake's declared field, unless its name also means something to the API.
#[inline(always)]
fn own_field(lua: &Lua, symbol: Symbol) -> Option<FieldId> {
    lua.meaning(symbol).fields[Owner::Snake as usize].filter(|_| ApiName::of(symbol).is_none())
}

#[inline(always)]
pub fn read(lua: &Lua) -> Option<()> {
    let stack = lua.stack;
    let subject = lua.stack.handle(1);
    let symbol = lua.stack.short_symbol(2)?;
    let is = |api_name: ApiName| symbol == api_name.symbol();
    let is_hidden = |owner: Owner| lua.meaning(symbol).fields[owner as usize].is_some();
    if let Some(cell) = Handle::cell_from_bits(subject) {
        let coordinate = is(ApiName::X).then_some(cell.x).or(is(ApiName::Y).then_some(cell.y))?;
        stack.push_integer(coordinate.into());
    } else if subject == Handle::Game.bits() {
        let is_tick =
            is(ApiName::Tick) && lua.running.mode != Mode::Declaring && !is_hidden(Owner::Game);
        stack.push_integer(is_tick.then_some(lua.world.tick as i64)?);
    } else {
        let snake = &lua.world.snakes()[snake_index(lua, subject)?];
        if is_hidden(Owner::Snake) {
            let Value::Integer(number) = snake.fields.get(own_field(lua, symbol)?) else {
                return None;
            };
            stack.push_integer(*number);
        } else if is(ApiName::Head) {
            lua.push_cell(snake.head());
        } else if is(ApiName::Length) {
            stack.push_integer(snake.length() as i64);
        } else {
            stack.push_boolean(is(ApiName::Alive).then_some(snake.is_alive())?);
        }
    }
    Some(())
}

/// Writes a whole number to a snake's declared field that already holds one.
#[inline(always)]
pub fn write(lua: &mut Lua) -> Option<()> {
    let (Item::Integer(number), Mode::Playing) = (lua.stack.item(3), lua.running.mode) else {
        return None;
    };
    let index = snake_index(lua, lua.stack.handle(1))?;
    let field = own_field(lua, lua.stack.short_symbol(2)?)?;
    *lua.world.snake_mut(index).fields.integer_mut(field)? = number;
    Some(())
}
