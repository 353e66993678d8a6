//! The course of the game: its end, its levels, time and keys.

use crate::script::explain::rule_not_in_use;
use crate::script::model::DeclaredValue;
use crate::script::runtime::{
    Lua, NOTHING, Native, NativeResult, ONE, Registry, answer, args, native, note_attribution,
    require_board, require_playing, silence_rule, timer_due, wake_rule,
};
use crate::vm::Item;
use crate::world::{Key, Owner, Status};

const MAX_TIMERS: usize = 100_000;
const MAX_TICKS: i64 = 1_000_000_000;
/// At the highest speed, this is `MAX_TICKS`.
const MAX_SECONDS: f64 = 1e6;

pub const NATIVES: &[Native] = &[
    native("win", &["text?"], |lua| conclude(lua, Status::Won)),
    native("lose", &["text?"], |lua| conclude(lua, Status::Lost)),
    native("next_level", &[], next_level),
    native("go_to_level", &["n"], go_to_level),
    native("restart_level", &[], restart_level),
    native("wait_for_key", &["text?"], wait_for_key),
    native("every", &["n"], every),
    native("after", &["ticks", "action"], after),
    native("seconds", &["n"], seconds),
    native("switch", &["rule", "on"], switch),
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

fn go_to_level(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    let number = args::whole(lua, 1, 1..=lua.program.levels.len() as i64)?;
    note_attribution(lua, "changed the level", None);
    lua.world.coming_level = Some(number as usize - 1);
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
    answer(lua, lua.world.tick.is_multiple_of(args::whole(lua, 1, 1..=MAX_TICKS)? as u64))
}

fn after(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    let due = timer_due(lua, args::whole(lua, 1, 0..=MAX_TICKS)? as u64);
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

/// Never 0 for a time that is not, so that `every` can take it.
fn seconds(lua: &mut Lua) -> NativeResult {
    let seconds = args::number(lua, 1, 0.0..=MAX_SECONDS)?;
    let speed = match lua.load_pass.as_ref().and_then(|pass| pass.declared(Owner::Game, "speed")) {
        Some(DeclaredValue::Speed(declared)) => declared,
        _ => lua.world.speed,
    };
    let ticks = (seconds * speed).round() as i64;
    lua.stack.push_integer(ticks.max((seconds > 0.0).into()));
    ONE
}

fn switch(lua: &mut Lua) -> NativeResult {
    require_playing(lua)?;
    let program = lua.program.clone();
    let rules = &program.summaries;
    let name = args::name(lua, 1)?;
    if !rules.iter().any(|rule| rule.name == name) {
        return Err(rule_not_in_use(&name, rules.iter().map(|rule| rule.name.as_str())).into());
    }
    let is_on = args::boolean(lua, 2)?;
    if is_on != lua.switches.silent.contains_key(name.as_str()) {
        return NOTHING;
    }
    let kinds = program.kinds.len();
    let lists = lua.world.things().len() + lua.timers.waiting.len() * 4;
    lua.charge(rules.len() * 50 + kinds * kinds / 4 + lists)?;
    if is_on {
        wake_rule(lua, &name);
    } else {
        silence_rule(lua, name.into());
    }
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
