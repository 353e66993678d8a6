//! Verbs for snakes.

use crate::script::model::{ApiName, Handle, SnakeOrigin};
use crate::script::runtime::{
    Lua, MAX_SEGMENTS, NOTHING, Named, Native, NativeResult, ONE, allow_segments, args,
    configure_snake, declare_late_field, make_snake, maybe, native, note_attribution,
    read_declared, require_board, require_playing, set_brain, store_field,
};
use crate::vm::Item;
use crate::world::{Cause, Owner, Pending, Snake};

const MAX_CHANGE: i64 = MAX_SEGMENTS as i64;

pub const NATIVES: &[Native] = &[
    native("snakes", &[], |lua| {
        require_board(lua).and_then(|()| push_snakes(lua, Snake::is_alive))
    }),
    native("segment", &["snake", "n"], segment),
    native("grow", &["snake", "n?"], |lua| resize(lua, 1)),
    native("shrink", &["snake", "n?"], |lua| resize(lua, -1)),
    native("add_segment", &["snake", "cell"], add_segment),
    native("place", &["snake", "cells", "direction?"], place_snake),
    native("hit", &["snake", "cause"], hit),
    native("kill", &["snake", "cause?"], kill),
    native("respawn", &["snake"], respawn),
    native("add_snake", &["keys"], add_snake),
];

#[inline(always)]
pub fn push_snakes(lua: &Lua, wanted: impl Fn(&Snake) -> bool) -> NativeResult {
    let snakes = lua.world.snakes();
    lua.charge(snakes.len())?;
    let wanted = snakes.iter().filter(|snake| wanted(snake));
    lua.stack.push_list(snakes.len(), wanted, |snake| lua.push_snake(snake.id));
    ONE
}

/// `snake.body[n]` without the copy of the whole body.
fn segment(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let body = lua.world.snakes()[args::snake(lua, 1)?].body();
    let number = args::any_whole(lua, 2)?;
    let index = usize::try_from(number).ok().and_then(|number| number.checked_sub(1));
    maybe(lua, index.and_then(|index| body.get(index).copied()), Lua::push_cell)
}

fn resize(lua: &mut Lua, sign: i64) -> NativeResult {
    require_playing(lua)?;
    let index = args::snake(lua, 1)?;
    let change = sign
        * args::optional(lua, 2, |lua, slot| args::whole(lua, slot, -MAX_CHANGE..=MAX_CHANGE))?
            .unwrap_or(1);
    note_attribution(lua, if change < 0 { "shrank" } else { "grew" }, Some(index));
    if change > 0 {
        allow_segments(lua, change as usize)?;
        lua.world.grow(index, change as usize);
    } else {
        lua.world.shrink(index, -change as usize);
    }
    NOTHING
}

fn add_segment(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    let index = args::snake(lua, 1)?;
    let cell = args::board_cell(lua, 2)?;
    allow_segments(lua, 1)?;
    lua.world.add_segment(index, cell);
    NOTHING
}

fn place_snake(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    let index = args::snake(lua, 1)?;
    let cells = args::board_cells(lua, 2)?;
    let direction = args::optional(lua, 3, args::direction)?;
    allow_segments(lua, cells.len().saturating_sub(lua.world.snakes()[index].length()))?;
    lua.world.set_body(index, &cells);
    let snake = lua.world.snake_mut(index);
    snake.direction = direction.unwrap_or(snake.direction);
    NOTHING
}

fn hit(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    let index = args::snake(lua, 1)?;
    let cause = args::name(lua, 2)?;
    lua.charge(200)?;
    note_attribution(lua, "hit", Some(index));
    lua.world.hit(index, Cause::Named(cause.into()));
    NOTHING
}

fn kill(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    let index = args::snake(lua, 1)?;
    let cause = args::optional(lua, 2, args::name)?;
    let head = lua.world.snakes()[index].head();
    note_attribution(lua, "killed", Some(index));
    lua.world.kill(index, Cause::Named(cause.as_deref().unwrap_or("killed").into()), head);
    NOTHING
}

fn respawn(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    let index = args::snake(lua, 1)?;
    note_attribution(lua, "respawned", Some(index));
    let snake = lua.world.snake_mut(index);
    snake.respawning = !snake.is_removed();
    NOTHING
}

/// With no `cells`, the snake is placed like a player when the tick settles.
fn add_snake(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    args::expect(lua, 1, Item::Table, "a table such as { cells = { at(3, 4) } }")?;
    lua.stack.truncate(1);
    lua.charge(400)?;
    let stack = lua.stack;
    let name = args::optional(lua, args::key(lua, 1, "name"), args::name)?;
    let cells = args::optional(lua, args::key(lua, 1, "cells"), args::board_cells)?;
    let name = name.unwrap_or_else(|| format!("Snake {}", lua.world.snakes().len() + 1));
    let origin = SnakeOrigin { player: None, rule: lua.running.rule, has_brain: false };
    let index =
        make_snake(lua, name.into(), origin, &lua.program.clone().shared[Owner::Snake as usize])?;
    let handle = Handle::Snake(lua.world.snakes()[index].id);
    for key in
        args::key_names(lua, 1)?.into_iter().filter(|key| !matches!(&**key, "name" | "cells"))
    {
        let slot = stack.get(1, &key);
        match ApiName::declarable_named(Owner::Snake, &key) {
            Some(ApiName::Brain) => {
                args::expect(lua, Named("brain", slot), Item::Function, "a function")?;
                set_brain(lua, index, slot);
            }
            Some(api_name) => {
                let value = read_declared(lua, api_name, slot)?;
                configure_snake(lua, index, &value);
            }
            None => {
                let field = declare_late_field(lua, key)?;
                store_field(lua, handle, field, slot)?;
            }
        }
        stack.truncate(slot - 1);
    }
    allow_segments(lua, cells.as_ref().map_or(0, Vec::len))?;
    if let Some(cells) = cells {
        let snake = lua.world.snake_mut(index);
        let away_from_neck = cells.get(1).and_then(|neck| neck.direction_to(cells[0]));
        let direction = snake.facing.take().or(away_from_neck).unwrap_or(snake.direction);
        lua.world.spawn_snake(index, &cells, direction);
        lua.world.pending.push_back(Pending::Spawned(index));
    }
    stack.push_handle(handle.bits());
    ONE
}
