//! Searches. Each is charged for the cells that it visits.

use std::rc::Rc;

use super::chance::random_free_cell;
use crate::grid::{Direction, Edges};
use crate::project::Error;
use crate::script::runtime::{
    Lua, Mode, Native, NativeResult, ONE, State, answer, args, maybe, native, require_board,
};
use crate::tick;
use crate::world::Passages;

const STEPS_PER_CELL: usize = 2;

pub const NATIVES: &[Native] = &[
    native("free_cell", &["distance?"], free_cell),
    native("safe_directions", &["snake"], safe_directions),
    native("nearest", &["cell", "kind?"], nearest),
    native("path", &["from", "to"], path),
    native("space_from", &["cell"], space_from),
    native("is_connected", &[], |lua| count_areas(lua).and_then(|areas| answer(lua, areas <= 1))),
    native("count_areas", &[], |lua| count_areas(lua).and_then(|areas| integer(lua, areas))),
];

pub const DEAD_ENDS: &[Native] = &[
    native("is_dead_end", &["cell"], is_dead_end),
    native("makes_dead_end", &["cell"], makes_dead_end),
];

fn integer(lua: &Lua, number: usize) -> NativeResult {
    lua.stack.push_integer(number as i64);
    ONE
}

fn edges(lua: &mut Lua) -> Result<Rc<Edges>, Error> {
    if let Some(edges) = lua.edges.as_ref().filter(|_| lua.running.mode != Mode::AnsweringEdge) {
        return Ok(edges.clone());
    }
    let edges = Rc::new(tick::survey_edges(lua)?);
    if matches!(lua.running.mode, Mode::Thinking | Mode::Drawing) {
        lua.edges = Some(edges.clone());
    }
    Ok(edges)
}

fn free_cell(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let keep_away =
        args::optional(lua, 1, |lua, slot| args::number(lua, slot, 0.0..=1e6))?.unwrap_or(0.0);
    let cell = random_free_cell(lua, keep_away as i32)?;
    maybe(lua, cell, Lua::push_cell)
}

fn safe_directions(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let head = lua.world.snakes()[args::snake(lua, 1)?].head();
    let mut safe = Direction::ALL;
    let mut count = 0;
    for direction in Direction::ALL {
        let next = tick::step(lua, head, direction)?;
        safe[count] = direction;
        count += usize::from(lua.world.board.is_safe(next));
    }
    lua.stack.push_list(count, &safe[..count], |&direction| lua.push_direction(direction));
    ONE
}

fn nearest(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let from = args::cell(lua, 1)?;
    let kind = args::optional(lua, 2, args::kind)?;
    lua.charge(lua.world.things().len())?;
    let suitable =
        lua.world.things().filter(|thing| kind.map_or(thing.edible, |kind| thing.kind == kind));
    let nearest = suitable.min_by_key(|thing| thing.cell().distance(from));
    maybe(lua, nearest.map(|thing| thing.id), Lua::push_thing)
}

fn path(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let ends = (args::cell(lua, 1)?, args::cell(lua, 2)?);
    let edges = edges(lua)?;
    let State { search, world, .. } = &mut **lua;
    let steps =
        search.path(world.board.size(), &edges, ends, |index| world.board.is_safe_at(index));
    lua.charge(lua.search.visited().len() * STEPS_PER_CELL)?;
    maybe(lua, steps, |lua, steps| {
        lua.stack.push_list(steps.len(), steps, |direction| lua.push_direction(direction));
    })
}

/// The start counts only if it is safe, so that asking from a head gives the room around it.
fn space_from(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let start = args::cell(lua, 1)?;
    let edges = edges(lua)?;
    let State { search, world, .. } = &mut **lua;
    search.flood(world.board.size(), &edges, &[start], |index| world.board.is_safe_at(index));
    let visited = lua.search.visited().len();
    lua.charge(visited * STEPS_PER_CELL)?;
    integer(lua, visited.saturating_sub(usize::from(!lua.world.board.is_safe(start))))
}

fn count_areas(lua: &mut Lua) -> Result<usize, Error> {
    require_board(lua)?;
    lua.charge(lua.world.board.size().area() * STEPS_PER_CELL)?;
    let edges = edges(lua)?;
    let State { search, world, .. } = &mut **lua;
    Ok(world.board.count_areas(search, &edges))
}

/// Like the next, it looks first without the edges, which are slow to survey on a large board.
fn is_dead_end(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let cell = args::cell(lua, 1)?;
    if Passages::new(&lua.world.board, &Edges::default()).is_in_a_square(cell) {
        return answer(lua, false);
    }
    lua.charge(Passages::MOST_STEPS)?;
    let edges = edges(lua)?;
    answer(lua, Passages::new(&lua.world.board, &edges).is_dead_end(cell))
}

fn makes_dead_end(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let cell = args::cell(lua, 1)?;
    lua.charge(25 * STEPS_PER_CELL)?;
    if Passages::new(&lua.world.board, &Edges::default()).is_in_a_clearing(cell) {
        return answer(lua, false);
    }
    lua.charge(4 * Passages::MOST_STEPS)?;
    let edges = edges(lua)?;
    let passages = Passages::new(&lua.world.board, &edges);
    answer(lua, passages.makes_dead_end(cell) || passages.makes_nook(cell))
}
