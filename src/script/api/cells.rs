//! Cells and directions.

use super::{Native, ONE, Outcome, answer, maybe, native};
use crate::grid::{Cell, Direction};
use crate::script::state::Lua;
use crate::script::words::direction_symbol;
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

fn at(lua: &mut Lua) -> Outcome {
    let (x, y) = (lua.whole(1, -FARTHEST..=FARTHEST)?, lua.whole(2, -FARTHEST..=FARTHEST)?);
    lua.push_cell(Cell::new(x as i32, y as i32));
    ONE
}

fn step(lua: &mut Lua) -> Outcome {
    let (from, direction) = (lua.cell(1)?, lua.direction(2)?);
    let to = tick::step(lua, from, direction)?;
    lua.push_cell(to);
    ONE
}

/// Two cells that meet across an edge are neighbours like any others.
fn direction_to(lua: &mut Lua) -> Outcome {
    let (from, to) = (lua.cell(1)?, lua.cell(2)?);
    let mut found = from.direction_to(to);
    if from.distance(to) > 1 {
        for direction in Direction::ALL {
            if tick::step(lua, from, direction)? == to {
                found = Some(direction);
                break;
            }
        }
    }
    maybe(lua, found, |lua, direction| lua.stack.push_symbol(direction_symbol(direction)))
}

fn opposite(lua: &mut Lua) -> Outcome {
    lua.stack.push_symbol(direction_symbol(lua.direction(1)?.opposite()));
    ONE
}

fn distance(lua: &mut Lua) -> Outcome {
    lua.stack.push_integer(lua.cell(1)?.distance(lua.cell(2)?).into());
    ONE
}

fn inside(lua: &mut Lua) -> Outcome {
    lua.looking()?;
    answer(lua, lua.world.board.size().contains(lua.cell(1)?))
}
