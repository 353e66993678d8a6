//! The course of the game: its end, its levels, time and keys.

use crate::script::runtime::{
    Lua, NOTHING, Native, NativeResult, ONE, Registry, answer, args, native, note_attribution,
    require_board, require_playing,
};
use crate::vm::Item;
use crate::world::{Key, Status};

const MAX_TIMERS: usize = 100_000;
const MOST_TICKS: i64 = 1_000_000_000;

pub const NATIVES: &[Native] = &[
    native("win", &["text?"], |lua| conclude(lua, Status::Won)),
    native("lose", &["text?"], |lua| conclude(lua, Status::Lost)),
    native("next_level", &[], next_level),
    native("restart_level", &[], restart_level),
    native("wait_for_key", &["text?"], wait_for_key),
    native("every", &["n"], every),
    native("after", &["ticks", "action"], after),
    native("held", &["key"], held),
    native("today", &[], today),
];

fn conclude(lua: &mut Lua, status: Status) -> NativeResult {
    require_playing(lua)?;
    let message = args::optional(lua, 1, args::display_text)?;
    note_attribution(lua, "ended the game", None);
    lua.world.conclude(status, message);
    NOTHING
}

fn next_level(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    note_attribution(lua, "finished the level", None);
    let next = lua.world.level + 1;
    if next < lua.program.levels.len() {
        lua.world.coming_level = Some(next);
    } else {
        lua.world.conclude(Status::Won, None);
    }
    NOTHING
}

/// A level that has been finished in the same tick stays finished.
fn restart_level(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    note_attribution(lua, "restarted the level", None);
    let world = &mut lua.world;
    world.coming_level.get_or_insert(world.level);
    NOTHING
}

fn wait_for_key(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    lua.world.waiting = Some(args::optional(lua, 1, args::display_text)?.unwrap_or_default());
    NOTHING
}

fn every(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    answer(lua, lua.world.tick.is_multiple_of(args::whole(lua, 1, 1..=MOST_TICKS)? as u64))
}

fn after(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    let due = lua.world.tick + args::whole(lua, 1, 0..=MOST_TICKS)? as u64;
    args::expect(lua, 2, Item::Function, "a function")?;
    if lua.timers.waiting.len() >= MAX_TIMERS {
        bail!("there are too many timers waiting: a game can have {MAX_TIMERS}");
    }
    lua.charge(60)?;
    lua.timers.made += 1;
    let number = lua.timers.made;
    let rule = lua.running.rule;
    lua.timers.waiting.insert((due, number), rule);
    lua.stack.set_stored_item(Registry::Timers, number, Some(2));
    NOTHING
}

fn held(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let key = args::one_of(lua, 1, "key", &Vec::from_iter(Key::all()), Key::name)?;
    answer(lua, lua.world.is_held(key))
}

fn today(lua: &mut Lua) -> NativeResult {
    lua.stack.push_text(&lua.date);
    ONE
}
