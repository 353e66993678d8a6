//! Rules that `switch` has silenced: their hooks, timers and stock.

use super::hooks::find_listeners;
use super::state::{Lua, Silence};
use crate::world::{Pending, Text};

/// A timer that waits for its rule to wake is due this many ticks late, which no game reaches.
const HELD: u64 = 1 << 62;

/// `name` may be of a rule that is switched off in the panel, and so has no index.
pub fn silence_rule(lua: &mut Lua, name: Text) {
    let by = lua.program.rules.get(lua.running.rule).map(|rule| rule.name.clone());
    lua.switches.silent.entry(name).or_insert(Silence { by, missed_level: false });
    apply_switches(lua);
}

pub fn wake_rule(lua: &mut Lua, name: &str) {
    let Some(silence) = lua.switches.silent.remove(name) else { return };
    apply_switches(lua);
    let Some(rule) = lua.program.rule_index(name) else { return };
    let held = lua.timers.waiting.split_off(&(HELD, 0));
    for ((due, number), owner) in held {
        let due = if owner == rule { due - HELD + lua.world.tick } else { due };
        lua.timers.waiting.insert((due, number), owner);
    }
    if silence.missed_level {
        lua.world.pending.push_back(Pending::MissedLevel(rule));
    }
}

/// After a save: forgets rules that have left the game, and wakes those that they had silenced.
pub fn carry_switches_over(lua: &mut Lua) {
    if lua.switches.silent.is_empty() {
        return;
    }
    let program = lua.program.clone();
    for (name, Silence { by, .. }) in lua.switches.silent.clone() {
        let is_in_use = program.summaries.iter().any(|rule| *rule.name == *name);
        if !is_in_use || by.is_some_and(|by| program.rule_index(&by).is_none()) {
            wake_rule(lua, &name);
        }
    }
    apply_switches(lua);
}

/// The tick on which the running rule's new timer is due. A silent rule's timers still run, so
/// that it can undo what it did, but any that they set wait, or a chain of them would never end.
pub fn timer_due(lua: &Lua, ticks: u64) -> u64 {
    let is_held = lua.switches.is_in_silent_timer && lua.is_silent(lua.running.rule);
    ticks + if is_held { HELD } else { lua.world.tick }
}

fn apply_switches(lua: &mut Lua) {
    find_listeners(lua);
    lua.edges = None;
    let program = lua.program.clone();
    for declared in &program.kinds {
        let is_paused = lua.is_silent(declared.rule);
        let Some(kind) = lua.world.kinds.iter().position(|kind| kind.name == declared.name) else {
            continue;
        };
        let was_paused = std::mem::replace(&mut lua.world.kinds[kind].is_paused, is_paused);
        if is_paused && !was_paused && lua.world.kinds[kind].count > 0 {
            lua.world.thin_out(kind, 0);
        }
    }
}
