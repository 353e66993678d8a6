//! Adds snakes and things to the world, with their declared values and within its limits.

use super::fields::{set_field, start_fields};
use super::registry::Registry;
use super::state::Lua;
use super::values::{MAX_SEGMENTS, apply_to_snake, push_declared};
use crate::grid::Cell;
use crate::level::LevelThing;
use crate::project::Error;
use crate::script::model::{Declaration, DeclaredValue, Handle, Keys, SnakeOrigin, snake_colour};
use crate::vm::Slot;
use crate::world::{KindId, MAX_SNAKES, MAX_THINGS, Owner, Text, ThingId, Value};

/// Questions about a cell look through its whole pile.
const MAX_PILE: usize = 2000;

/// Adds a thing with the first values of its kind's fields.
pub fn make_thing(lua: &mut Lua, kind: KindId, cell: Cell) -> Result<ThingId, Error> {
    if lua.world.things().len() >= MAX_THINGS {
        bail!("there are too many things: a board can hold {MAX_THINGS}");
    }
    allow_pile(lua, cell)?;
    lua.charge(40)?;
    let id = lua.world.add_thing(kind, cell);
    let program = lua.program.clone();
    if let Some(declared) = Declaration::find(&program.kinds, &lua.world.kinds[kind].name) {
        start_fields(lua, Handle::Thing(id), &declared.keys)?;
    }
    Ok(id)
}

/// Makes a thing for a kind's `count`. No line is running, so an error names the kind's file.
pub fn stock_thing(lua: &mut Lua, kind: KindId, cell: Cell) -> Result<(), Error> {
    make_thing(lua, kind, cell).map(drop).map_err(|mut error| {
        if let Some(declared) = Declaration::find(&lua.program.kinds, &lua.world.kinds[kind].name) {
            error.file.get_or_insert_with(|| lua.program.rules[declared.rule].path.clone());
        }
        error
    })
}

/// Fails if one more thing on `cell` would be too many.
pub fn allow_pile(lua: &Lua, cell: Cell) -> Result<(), Error> {
    let pile = lua.world.things_at(cell).count();
    if pile >= MAX_PILE {
        bail!("there are too many things on {cell}: a cell can hold {MAX_PILE}");
    }
    lua.charge(pile)
}

/// Adds one of the things that a map draws, if a rule declares its kind.
pub fn add_level_thing(lua: &mut Lua, drawn: &LevelThing) -> Result<(), Error> {
    let symbol = lua.stack.find_symbol(&drawn.kind);
    let Some(kind) = symbol.and_then(|symbol| lua.meaning(symbol).kind) else { return Ok(()) };
    let thing = make_thing(lua, kind, drawn.cell)?;
    if let (Some(to), Some(field)) = (drawn.to, lua.field_named(Owner::Thing, "to")) {
        set_field(lua, Handle::Thing(thing), field, Value::Cell(to))?;
    }
    Ok(())
}

/// Adds a snake with these keys, which waits to be placed. Gives its index.
pub fn make_snake(
    lua: &mut Lua,
    name: Text,
    origin: SnakeOrigin,
    keys: &Keys,
) -> Result<usize, Error> {
    if lua.world.snakes().len() >= MAX_SNAKES {
        bail!("there are too many snakes: a game can have {MAX_SNAKES}");
    }
    let taken: Vec<_> = lua.world.snakes().iter().map(|snake| snake.colour).collect();
    let colour = snake_colour(taken.len(), &taken);
    let index = lua.world.add_snake(name, colour);
    let id = lua.world.snakes()[index].id;
    lua.origins.add(id, origin);
    for value in keys.values() {
        configure_snake(lua, index, value);
    }
    start_fields(lua, Handle::Snake(id), keys)?;
    allow_segments(lua, 0)?;
    Ok(index)
}

/// Applies one key of a declaration to a snake, unless it is a field.
pub fn configure_snake(lua: &mut Lua, index: usize, value: &DeclaredValue) {
    apply_to_snake(lua.world.snake_mut(index), value);
    if let DeclaredValue::Brain(_) = value {
        push_declared(lua, value);
        set_brain(lua, index, lua.stack.top());
        lua.stack.truncate(lua.stack.top() - 1);
    }
}

pub fn set_brain(lua: &mut Lua, index: usize, brain: Slot) {
    let id = lua.world.snakes()[index].id;
    lua.origins[id].has_brain = !lua.stack.is_nil(brain);
    lua.stack.set_stored_item(Registry::Brains, i64::from(id.0) + 1, Some(brain));
}

/// Fails if `more` segments would be too many.
pub fn allow_segments(lua: &Lua, more: usize) -> Result<(), Error> {
    let now: usize =
        lua.world.snakes().iter().map(|snake| snake.length().max(snake.spawn_length)).sum();
    if now + more > MAX_SEGMENTS {
        bail!("the snakes would be too long: together they can have {MAX_SEGMENTS} segments");
    }
    lua.charge(more + lua.world.snakes().len())
}
