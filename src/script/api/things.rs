//! Making, finding and removing things.

use super::write::write;
use super::{NOTHING, Native, ONE, Outcome, maybe, native};
use crate::grid::Cell;
use crate::project::Error;
use crate::script::handle::Handle;
use crate::script::state::{Lua, mistake};
use crate::vm::Item;
use crate::world::{KindId, MAX_THINGS, ThingId};

/// Questions about a cell look through its whole pile.
const MAX_PILE: usize = 2000;

pub const NATIVES: &[Native] = &[
    native("spawn", &["kind", "cell?", "fields?"], spawn),
    native("remove", &["thing"], remove),
    native("things", &["kind?"], things),
    native("set_count", &["kind", "n"], set_count),
];

impl Lua<'_> {
    /// Adds a thing with the first values of its kind's fields.
    pub fn make_thing(&mut self, kind: KindId, cell: Cell) -> Result<ThingId, Error> {
        if self.world.things().len() >= MAX_THINGS {
            return Err(mistake(format!(
                "there are too many things: a board can hold {MAX_THINGS}"
            )));
        }
        self.allow_pile(cell)?;
        self.charge(40)?;
        let id = self.world.add_thing(kind, cell);
        let program = self.program.clone();
        if let Some(declared) =
            program.kinds.iter().find(|declared| declared.name == self.world.kinds[kind].name)
        {
            self.start_fields(Handle::Thing(id), &declared.keys)?;
        }
        Ok(id)
    }

    /// Makes a thing for a kind's `count`. No line is running, so an error names the kind's file.
    pub fn stock_thing(&mut self, kind: KindId, cell: Cell) -> Result<(), Error> {
        self.make_thing(kind, cell).map(drop).map_err(|mut error| {
            let name = &self.world.kinds[kind].name;
            if let Some(declared) = self.program.kinds.iter().find(|it| it.name == *name) {
                error.file.get_or_insert_with(|| self.program.rules[declared.rule].path.clone());
            }
            error
        })
    }

    /// Fails if one more thing on `cell` would be too many.
    pub fn allow_pile(&self, cell: Cell) -> Result<(), Error> {
        let pile = self.world.things_at(cell).count();
        if pile >= MAX_PILE {
            return Err(mistake(format!(
                "there are too many things on {cell}: a cell can hold {MAX_PILE}"
            )));
        }
        self.charge(pile)
    }
}

fn spawn(lua: &mut Lua) -> Outcome {
    lua.changing()?;
    let kind = lua.kind(1)?;
    let fields = lua.optional(3, |lua, slot| {
        lua.expect(slot, Item::Table, "a table such as { colour = \"red\" }")?;
        lua.key_names(slot)
    })?;
    let cell = match lua.optional(2, |lua, slot| lua.board_cell(slot))? {
        Some(cell) => Some(cell),
        None => lua.random_free_cell(lua.world.kinds[kind].keep_away)?,
    };
    let thing = cell.map(|cell| lua.make_thing(kind, cell)).transpose()?;
    for (thing, name) in
        thing.into_iter().flat_map(|thing| fields.iter().flatten().map(move |name| (thing, name)))
    {
        lua.stack.push_text(name);
        let value = lua.stack.get(3, name);
        write(lua, Handle::Thing(thing), value - 1, value)?;
        lua.stack.truncate(3);
    }
    maybe(lua, thing, Lua::push_thing)
}

fn remove(lua: &mut Lua) -> Outcome {
    lua.changing()?;
    match Handle::from_bits(lua.stack.handle(1)) {
        Some(Handle::Thing(id)) => lua.world.remove_thing(id),
        Some(Handle::Snake(id)) => {
            lua.world.index_of(id).into_iter().for_each(|place| lua.world.remove_snake(place))
        }
        _ => return Err(lua.wrong(1, "a thing or a snake")),
    }
    NOTHING
}

fn things(lua: &mut Lua) -> Outcome {
    lua.looking()?;
    let kind = lua.optional(1, Lua::kind)?;
    let world = &lua.world;
    lua.charge(world.things().len() * 2)?;
    let count = kind.map_or(world.things().len(), |kind| world.kinds[kind].population);
    let wanted = world.things().filter(|thing| kind.is_none_or(|kind| thing.kind == kind));
    lua.stack.push_list(count, wanted, |thing| lua.push_thing(thing.id));
    ONE
}

fn set_count(lua: &mut Lua) -> Outcome {
    lua.changing()?;
    let (kind, count) = (lua.kind(1)?, lua.whole(2, 0..=MAX_THINGS as i64)?);
    lua.world.kinds[kind].count = count as usize;
    NOTHING
}
