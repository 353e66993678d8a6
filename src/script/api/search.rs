//! Searches. Each is charged for the work that it does.

use std::rc::Rc;

use super::chance::random_free_cell;
use crate::grid::{Direction, Edges};
use crate::project::Error;
use crate::script::model::ApiName;
use crate::script::runtime::{
    Lua, Mode, Native, NativeResult, ONE, State, answer, args, declared_field, maybe, native,
    require_board,
};
use crate::tick::{self, Hook, Rules};
use crate::vm::Slot;
use crate::world::{Owner, Passages, Thing};

const STEPS_PER_CELL: usize = 2;
/// Reading so many walls into a set takes as long as searching one cell.
const CELLS_READ_PER_UNIT: usize = 16;

pub const NATIVES: &[Native] = &[
    native("free_cell", &["distance?"], free_cell),
    native("safe_directions", &["snake"], safe_directions),
    native("nearest", &["cell", "kind?"], nearest),
    native("path", &["from", "to"], path),
    native("space_from", &["cell"], space_from),
    native("is_connected", &[], |lua| count_areas(lua).and_then(|areas| answer(lua, areas <= 1))),
    native("count_areas", &[], |lua| count_areas(lua).and_then(|areas| integer(lua, areas))),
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
    if is_survey_current(lua) {
        return Ok(lua.world.surveyed_edges.clone());
    }
    let edges = tick::survey_edges(lua)?;
    if matches!(lua.running.mode, Mode::Thinking | Mode::Drawing) {
        lua.edges = Some(edges.clone());
    }
    Ok(edges)
}

/// A user's `on_edge` can depend on anything, but the built-in ones read only the board's size.
fn is_survey_current(lua: &Lua) -> bool {
    let is_hidden = |name: ApiName| declared_field(lua, Owner::Game, name.symbol()).is_some();
    let mut listeners = lua.listeners(Hook::Edge);
    !listeners.is_empty()
        && listeners.all(|rule| lua.program.rules[rule].is_built_in)
        && !lua.world.needs_a_survey
        && lua.world.surveyed_edges.size() == lua.world.board.size()
        && !is_hidden(ApiName::Width)
        && !is_hidden(ApiName::Height)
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
    let is_suitable = |thing: &Thing| kind.map_or(thing.edible, |kind| thing.kind == kind);
    let (nearest, looked_at) = lua.world.nearest_thing(from, is_suitable);
    lua.charge(looked_at)?;
    maybe(lua, nearest, Lua::push_thing)
}

fn path(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let (from, to) = (args::cell(lua, 1)?, args::cell(lua, 2)?);
    let edges = edges(lua)?;
    let State { search, world, .. } = &mut **lua;
    let is_found = search.find_path(world.board.safe(), &edges, from, to);
    lua.charge(lua.search.work() * STEPS_PER_CELL)?;
    maybe(lua, is_found.then(|| lua.search.steps()), push_directions)
}

/// Fetches each name once, as a path has few of them many times over.
fn push_directions(lua: &Lua, directions: &[Direction]) {
    let names = lua.stack.top() + 1;
    Direction::ALL.into_iter().for_each(|direction| lua.push_direction(direction));
    let push = |direction: &Direction| lua.stack.push_copy(names + *direction as Slot);
    lua.stack.push_list(directions.len(), directions, push);
}

/// The start counts only if it is safe, so that asking from a head gives the room around it.
fn space_from(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let start = args::cell(lua, 1)?;
    let edges = edges(lua)?;
    let State { search, world, .. } = &mut **lua;
    let space = search.flood(world.board.safe(), &edges, &[start]);
    lua.charge(lua.search.work() * STEPS_PER_CELL)?;
    integer(lua, space)
}

fn count_areas(lua: &mut Lua) -> Result<usize, Error> {
    require_board(lua)?;
    let edges = edges(lua)?;
    let State { search, world, .. } = &mut **lua;
    let count = world.board.count_areas(search, &edges);
    let gathering_the_floor = world.board.size().area() / CELLS_READ_PER_UNIT;
    lua.charge(lua.search.work().max(gathering_the_floor) * STEPS_PER_CELL)?;
    Ok(count)
}

/// Like `makes_dead_end`, it looks first without the edges, which are slow to survey on a large board.
fn is_dead_end(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let cell = args::cell(lua, 1)?;
    if Passages::new(&lua.world.board, &Edges::default()).has_room_to_turn(cell) {
        return answer(lua, false);
    }
    lua.charge(Passages::MAX_STEPS)?;
    let edges = edges(lua)?;
    answer(lua, Passages::new(&lua.world.board, &edges).is_dead_end(cell))
}

fn makes_dead_end(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let cell = args::cell(lua, 1)?;
    lua.charge(25 * STEPS_PER_CELL)?;
    if Passages::new(&lua.world.board, &Edges::default()).is_open_all_around(cell) {
        return answer(lua, false);
    }
    lua.charge(4 * Passages::MAX_STEPS)?;
    let edges = edges(lua)?;
    let passages = Passages::new(&lua.world.board, &edges);
    answer(lua, passages.makes_dead_end(cell) || passages.makes_nook(cell))
}
