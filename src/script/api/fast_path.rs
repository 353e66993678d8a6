//! Fast paths for the field reads and writes that ticks do most. Each gives what the full
//! function would, with a quarter of the instructions, and leaves every other case to it.

use crate::script::model::{ApiName, Handle};
use crate::script::runtime::{Mode, State};
use crate::vm::{Item, Plain, Symbol};
use crate::world::{FieldId, Owner, Value};

/// The index of a snake, if no snake before it has been removed.
#[inline(always)]
fn snake_index(state: &State, subject: u64) -> Option<usize> {
    let id = Handle::snake_from_bits(subject)?;
    state.world.snakes().get(id.0 as usize).filter(|snake| snake.id == id).map(|_| id.0 as usize)
}

#[inline(always)]
fn declared(state: &State, owner: Owner, name: Symbol) -> Option<FieldId> {
    state.meaning(name).fields[owner as usize]
}

#[inline(always)]
pub fn read(state: &State, subject: u64, name: Symbol) -> Option<Plain> {
    let is = |api_name: ApiName| name == api_name.symbol();
    if let Some(cell) = Handle::cell_from_bits(subject) {
        let coordinate = if is(ApiName::X) { cell.x } else { is(ApiName::Y).then_some(cell.y)? };
        return Some(Plain::Integer(coordinate.into()));
    }
    if subject == Handle::Game.bits() {
        return read_game(state, name).map(Plain::Integer);
    }
    let snake = state.world.snakes().get(snake_index(state, subject)?)?;
    if let Some(field) = declared(state, Owner::Snake, name) {
        let Value::Integer(number) = snake.fields.get(field) else { return None };
        // A name that also means something to the API is for the full function to settle.
        return ApiName::of(name).is_none().then_some(Plain::Integer(*number));
    }
    if is(ApiName::Head) {
        Some(Plain::Handle(Handle::Cell(*snake.body().front()?).bits()))
    } else if is(ApiName::Length) {
        Some(Plain::Integer(snake.length() as i64))
    } else {
        is(ApiName::Alive).then_some(Plain::Boolean(snake.is_alive()))
    }
}

#[inline(always)]
fn read_game(state: &State, name: Symbol) -> Option<i64> {
    if state.running.mode == Mode::Declaring || declared(state, Owner::Game, name).is_some() {
        return None;
    }
    let is = |api_name: ApiName| name == api_name.symbol();
    if is(ApiName::Tick) {
        Some(state.world.tick as i64)
    } else if is(ApiName::Width) {
        Some(state.world.board.size().width.into())
    } else {
        is(ApiName::Height).then_some(state.world.board.size().height.into())
    }
}

/// Writes a whole number to a snake's declared field that already holds one.
#[inline(always)]
pub fn write(state: &mut State, subject: u64, name: Symbol, value: Item) -> Option<Plain> {
    let (Item::Integer(number), Mode::Playing, None) =
        (value, state.running.mode, ApiName::of(name))
    else {
        return None;
    };
    let (index, field) = (snake_index(state, subject)?, declared(state, Owner::Snake, name)?);
    *state.world.snake_mut(index).fields.integer_mut(field)? = number;
    Some(Plain::Nil)
}
