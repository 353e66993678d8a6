//! Questions about one cell, and walls.

use super::{NOTHING, Native, Outcome, answer, maybe, native};
use crate::grid::Cell;
use crate::script::handle::Handle;
use crate::script::state::Lua;
use crate::vm::Reply;
use crate::world::Board;

pub const NATIVES: &[Native] = &[
    native("is_wall", &["cell"], |lua| ask(lua, Board::is_wall)),
    native("is_safe", &["cell"], |lua| ask(lua, Board::is_safe)),
    native("is_free", &["cell"], |lua| ask(lua, Board::is_free)),
    native("is_reachable", &["cell"], |lua| ask(lua, Board::is_reachable)),
    native("set_wall", &["cell", "wall"], set_wall),
    native("snake_at", &["cell"], snake_at),
    native("thing_at", &["cell", "kind?"], thing_at),
];

#[inline]
fn ask(lua: &Lua, question: fn(&Board, Cell) -> bool) -> Outcome {
    lua.looking()?;
    answer(lua, question(&lua.world.board, lua.cell(1)?))
}

fn set_wall(lua: &mut Lua) -> Outcome {
    lua.changing()?;
    let (cell, wall) = (lua.board_cell(1)?, lua.boolean(2)?);
    lua.world.set_wall(cell, wall);
    NOTHING
}

fn snake_at(lua: &mut Lua) -> Outcome {
    lua.looking()?;
    let Some((place, segment)) = lua.world.snakes_at(lua.cell(1)?).min() else {
        return maybe(lua, None, Lua::push_cell);
    };
    lua.stack.push_handle(Handle::Snake(lua.world.snakes()[place].id).bits());
    lua.stack.push_integer(segment as i64 + 1);
    Ok(Reply::Values(2))
}

/// The oldest, where several are stacked.
fn thing_at(lua: &mut Lua) -> Outcome {
    lua.looking()?;
    let (cell, wanted) = (lua.cell(1)?, lua.optional(2, Lua::kind)?);
    let suitable =
        lua.world.things_at(cell).filter(|&(_, kind)| wanted.is_none_or(|wanted| wanted == kind));
    maybe(lua, suitable.map(|(thing, _)| thing).min(), Lua::push_thing)
}
