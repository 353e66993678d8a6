//! Questions about one cell, and walls.

use crate::grid::Cell;
use crate::script::runtime::{
    Lua, NOTHING, Native, NativeResult, ONE, answer, args, maybe, native, require_board,
    require_playing,
};
use crate::vm::NativeReply;
use crate::world::Board;

const MAX_DANGEROUS_TICKS: i64 = 1_000_000_000;

pub const NATIVES: &[Native] = &[
    native("is_wall", &["cell"], |lua| ask(lua, Board::is_wall)),
    native("is_safe", &["cell"], |lua| ask(lua, Board::is_safe)),
    native("is_free", &["cell"], |lua| ask(lua, Board::is_free)),
    native("is_reachable", &["cell"], |lua| ask(lua, Board::is_reachable)),
    native("is_dangerous", &["cell"], is_dangerous),
    native("mark_danger", &["cell", "ticks?"], mark_danger),
    native("set_wall", &["cell", "wall"], set_wall),
    native("snake_at", &["cell"], snake_at),
    native("thing_at", &["cell", "kind?"], thing_at),
    native("things_at", &["cell"], things_at),
];

#[inline]
fn ask(lua: &Lua, question: fn(&Board, Cell) -> bool) -> NativeResult {
    require_board(lua)?;
    answer(lua, question(&lua.world.board, args::cell(lua, 1)?))
}

fn set_wall(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    let cell = args::board_cell(lua, 1)?;
    let wall = args::boolean(lua, 2)?;
    lua.world.set_wall(cell, wall);
    NOTHING
}

fn is_dangerous(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    answer(lua, lua.world.board.is_dangerous(args::cell(lua, 1)?, lua.world.tick))
}

/// A cell off the board is passed over, so that a rule can mark all around something.
fn mark_danger(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    let cell = args::cell(lua, 1)?;
    let ticks =
        args::optional(lua, 2, |lua, slot| args::whole(lua, slot, 1..=MAX_DANGEROUS_TICKS))?;
    let last_tick = lua.world.tick + ticks.unwrap_or(1) as u64;
    lua.world.board.mark_danger(cell, last_tick);
    NOTHING
}

fn snake_at(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let Some((index, segment)) = lua.world.snakes_at(args::cell(lua, 1)?).min() else {
        return maybe(lua, None, Lua::push_cell);
    };
    lua.push_snake(lua.world.snakes()[index].id);
    lua.stack.push_integer(segment as i64 + 1);
    Ok(NativeReply::Values(2))
}

/// Where several things share the cell, it gives the oldest.
fn thing_at(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let cell = args::cell(lua, 1)?;
    let wanted = args::optional(lua, 2, args::kind)?;
    let suitable =
        lua.world.things_at(cell).filter(|&(_, kind)| wanted.is_none_or(|wanted| wanted == kind));
    maybe(lua, suitable.map(|(thing, _)| thing).min(), Lua::push_thing)
}

/// Oldest first.
fn things_at(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let mut things = Vec::from_iter(lua.world.things_at(args::cell(lua, 1)?).map(|(id, _)| id));
    lua.charge(things.len() * 4)?;
    things.sort();
    lua.stack.push_list(things.len(), things, |thing| lua.push_thing(thing));
    ONE
}
