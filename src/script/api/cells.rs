//! Cells and directions.

use crate::grid::{Cell, Direction};
use crate::script::runtime::{
    Lua, Native, NativeResult, ONE, answer, args, maybe, native, require_board,
};
use crate::tick;

/// Far beyond any board, and well within what a handle can hold.
const FARTHEST: i64 = 10_000_000;

pub const NATIVES: &[Native] = &[
    native("at", &["x", "y"], at),
    native("step", &["cell", "direction"], step),
    native("direction_to", &["a", "b"], direction_to),
    native("opposite", &["direction"], opposite),
    native("distance", &["a", "b"], distance),
    native("inside", &["cell"], inside),
];

fn at(lua: &mut Lua) -> NativeResult {
    let x = args::whole(lua, 1, -FARTHEST..=FARTHEST)?;
    let y = args::whole(lua, 2, -FARTHEST..=FARTHEST)?;
    lua.push_cell(Cell::new(x as i32, y as i32));
    ONE
}

fn step(lua: &mut Lua) -> NativeResult {
    let from = args::cell(lua, 1)?;
    let direction = args::direction(lua, 2)?;
    let to = tick::step(lua, from, direction)?;
    lua.push_cell(to);
    ONE
}

/// Two cells that meet across an edge are neighbours like any others.
fn direction_to(lua: &mut Lua) -> NativeResult {
    let (from, to) = (args::cell(lua, 1)?, args::cell(lua, 2)?);
    let mut found = from.direction_to(to);
    if from.distance(to) > 1 {
        for direction in Direction::ALL {
            if tick::step(lua, from, direction)? == to {
                found = Some(direction);
                break;
            }
        }
    }
    maybe(lua, found, Lua::push_direction)
}

fn opposite(lua: &mut Lua) -> NativeResult {
    lua.push_direction(args::direction(lua, 1)?.opposite());
    ONE
}

fn distance(lua: &mut Lua) -> NativeResult {
    lua.stack.push_integer(args::cell(lua, 1)?.distance(args::cell(lua, 2)?).into());
    ONE
}

fn inside(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    answer(lua, lua.world.board.size().contains(args::cell(lua, 1)?))
}
