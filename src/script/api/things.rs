//! Making, finding and removing things.

use super::chance::random_free_cell;
use super::write::assign_field;
use crate::grid::Cell;
use crate::project::Error;
use crate::script::model::Handle;
use crate::script::runtime::{
    Lua, NOTHING, Native, NativeResult, ONE, args, make_thing, maybe, native, require_board,
    require_playing,
};
use crate::tick;
use crate::vm::Item;
use crate::world::{KindId, MAX_THINGS, Passages};

pub const NATIVES: &[Native] = &[
    native("spawn", &["kind", "cell?", "fields?"], spawn),
    native("remove", &["thing"], remove),
    native("things", &["kind?"], things),
    native("set_count", &["kind", "n"], set_count),
];

fn random_cell_for(lua: &mut Lua, kind: KindId) -> Result<Option<Cell>, Error> {
    let Some(drawn) = random_free_cell(lua, lua.world.kinds[kind].keep_away)? else {
        return Ok(None);
    };
    if lua.world.may_be_unfair(kind, drawn) {
        lua.charge(Passages::MAX_STEPS)?;
    }
    tick::fair_cell(lua, kind, drawn).map(Some)
}

fn spawn(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    let kind = args::kind(lua, 1)?;
    let fields = args::optional(lua, 3, |lua, slot| {
        args::expect(lua, slot, Item::Table, "a table such as { colour = \"red\" }")?;
        args::key_names(lua, slot)
    })?;
    let cell = match args::optional(lua, 2, args::board_cell)? {
        Some(cell) => Some(cell),
        None => random_cell_for(lua, kind)?,
    };
    let Some(cell) = cell else { return maybe(lua, None, Lua::push_thing) };
    let thing = make_thing(lua, kind, cell)?;
    for name in fields.iter().flatten() {
        lua.stack.push_text(name);
        let value = lua.stack.get(3, name);
        assign_field(lua, Handle::Thing(thing), value - 1, value)?;
        lua.stack.truncate(3);
    }
    lua.push_thing(thing);
    ONE
}

fn remove(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    match Handle::from_bits(lua.stack.handle(1)) {
        Some(Handle::Thing(id)) => lua.world.remove_thing(id),
        Some(Handle::Snake(id)) => {
            if let Some(index) = lua.world.index_of(id) {
                lua.world.remove_snake(index);
            }
        }
        _ => return Err(args::wrong_value(lua, 1, "a thing or a snake")),
    }
    NOTHING
}

fn things(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let kind = args::optional(lua, 1, args::kind)?;
    let world = &lua.world;
    lua.charge(world.things().len() * 2)?;
    let count = kind.map_or(world.things().len(), |kind| world.kinds[kind].population);
    let wanted = world.things().filter(|thing| kind.is_none_or(|kind| thing.kind == kind));
    lua.stack.push_list(count, wanted, |thing| lua.push_thing(thing.id));
    ONE
}

fn set_count(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    let kind = args::kind(lua, 1)?;
    let count = args::whole(lua, 2, 0..=MAX_THINGS as i64)?;
    lua.world.kinds[kind].count = count as usize;
    NOTHING
}
