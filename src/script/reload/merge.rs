//! Runs the merge of the rules' variables, which is written in the Lua beside this file.

use super::adopt::adopt;
use super::natives::push_natives;
use crate::project::{Error, Recipe};
use crate::script::api;
use crate::script::load::load_program;
use crate::script::model::{Declaration, Keys, Program};
use crate::script::runtime::{Lua, Registry, carry_switches_over, find_listeners, run_host_lua};
use crate::tick::RuleSet;
use crate::vm::Slot;
use crate::world::Owner;

/// What [`crate::project::Semantics::follows_edits_closely`] adds to the merge. Tables and functions
/// are numbered as they are made, so under older semantics the merge must make none that is new.
const FOLLOW_UP: [&str; 8] = [
    include_str!("lists.lua"),
    include_str!("rebuild.lua"),
    include_str!("closures.lua"),
    include_str!("trial.lua"),
    include_str!("slices.lua"),
    include_str!("variables.lua"),
    include_str!("objects.lua"),
    include_str!("follow_up.lua"),
];

/// Pushes the baseline of the load that has just run: its variables and their first values.
pub fn push_baseline(lua: &mut Lua, program: &Program) -> Result<(), Error> {
    let before = lua.stack.memory();
    lua.call_prelude("baseline", |lua| {
        let stack = lua.stack;
        let files = lua.stack.push_table();
        for file in &program.files {
            let entry = stack.push_table();
            stack.push_ref(file.globals);
            stack.set(entry, "globals");
            stack.push_text(&lua.sources.text(&file.path).unwrap_or_default());
            stack.set(entry, "text");
            stack.set(files, &file.path);
        }
        let declared = stack.push_table();
        for (name, value) in program.refs() {
            stack.push_ref(value);
            stack.set(declared, &name);
        }
    })?;
    lua.baseline_bytes = lua.stack.memory().saturating_sub(before);
    Ok(())
}

/// Merges the running variables into `program` and adopts it, without running any hook. Gives the
/// rules that are new, and sentences about edits that cannot show yet.
pub fn merge_in(
    lua: &mut Lua,
    program: Program,
    mends: bool,
) -> Result<(RuleSet, Vec<String>), Error> {
    let stack = lua.stack;
    let top = lua.stack.top();
    install_merge(lua)?;
    push_baseline(lua, &program)?;
    lua.call_prelude("begin_merge", |_| {
        stack.push_stored(Registry::Baseline);
        stack.push_copy(top + 1);
    })?;
    stack.truncate(top + 1);
    stack.pop_into(Registry::Baseline);

    let mut notices = unseen_edits(&lua.program, &program);
    let newcomers = adopt(lua, program)?;

    let found = lua.call_prelude("end_merge", |_| {
        stack.push_boolean(mends);
        for key in [Registry::Timers, Registry::Brains, Registry::RefFields, Registry::Refs] {
            stack.push_stored(key);
        }
    })?;
    notices.extend(read_notices(lua, found));
    stack.truncate(top);
    stack.push_nil();
    stack.pop_into(Registry::OldRefs);
    find_listeners(lua);
    carry_switches_over(lua);
    Ok((newcomers, notices))
}

pub fn read_notices(lua: &Lua, list: Slot) -> Vec<String> {
    let stack = lua.stack;
    let notice = |index| {
        let slot = stack.get_index(list, index);
        let text = stack.text(slot);
        stack.truncate(slot - 1);
        text
    };
    (1..=stack.length(list) as i64).filter_map(notice).collect()
}

/// Loads a recipe beside the running rules.
pub fn load_again(lua: &mut Lua, recipe: &Recipe, seed: u64) -> Result<Program, Error> {
    lua.stack.push_stored(Registry::Refs);
    lua.stack.pop_into(Registry::OldRefs);
    load_program(lua, recipe, seed)
}

/// Adds `baseline.lua` to the prelude of a new VM.
pub fn install_baseline(lua: &mut Lua) -> Result<(), Error> {
    let prelude = lua.stack.push_stored(Registry::Prelude);
    run_host_lua(lua, include_str!("baseline.lua"), &[prelude])?;
    if lua.semantics.follows_edits_closely() {
        let natives = push_natives(lua);
        run_host_lua(lua, include_str!("threads.lua"), &[prelude, natives])?;
    }
    lua.stack.truncate(prelude - 1);
    Ok(())
}

/// Sentences about edited declarations that have no effect at once.
fn unseen_edits(old: &Program, new: &Program) -> Vec<String> {
    let mut notices = Vec::new();
    for rule in &new.summaries {
        let before = old.summaries.iter().filter(|earlier| earlier.name == rule.name);
        for was in before.flat_map(|earlier| &earlier.settings) {
            let Some(now) = rule.settings.iter().find(|now| now.name == was.name) else { continue };
            if was.default != now.default && now.value != now.default {
                let stays = format!("{}.{} stays at {}", rule.name, now.name, now.value);
                notices.push(stays + ", because `use` or --set overrides its default");
            }
        }
    }
    let start = |keys: &Keys| ["length", "direction"].map(|key| keys.get(key).cloned());
    let is_edited = |player: &Declaration| {
        let earlier = Declaration::find(&old.players, &player.name);
        earlier.is_some_and(|earlier| start(&earlier.keys) != start(&player.keys))
    };
    let every_snake = Owner::Snake as usize;
    if start(&old.shared[every_snake]) != start(&new.shared[every_snake])
        || new.players.iter().any(is_edited)
    {
        notices.push("the new length or direction will show at a snake's next life".to_owned());
    }
    notices
}

/// Adds the merge to the prelude, the first time that a game is reloaded.
fn install_merge(lua: &mut Lua) -> Result<(), Error> {
    let prelude = lua.stack.push_stored(Registry::Prelude);
    if lua.stack.is_nil(lua.stack.get(prelude, "begin_merge")) {
        let sorted_keys = lua.stack.get(api::push_library_natives(lua), "sorted_keys");
        run_host_lua(lua, include_str!("pairing.lua"), &[prelude, sorted_keys])?;
        run_host_lua(lua, include_str!("merge.lua"), &[prelude, sorted_keys])?;
        if lua.semantics.follows_edits_closely() {
            let natives = push_natives(lua);
            for source in FOLLOW_UP {
                run_host_lua(lua, source, &[prelude, natives, sorted_keys])?;
            }
        }
    }
    lua.stack.truncate(prelude - 1);
    Ok(())
}
