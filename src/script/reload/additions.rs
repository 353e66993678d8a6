//! Runs the pieces of the new rules that give values to what a save has added.

use super::merge::read_notices;
use crate::project::Error;
use crate::script::model::{FOR_THE_HOST, Program, Run};
use crate::script::runtime::{Lua, Mode, Running, THE_LEVEL};

/// Follows a merge. `known_fields` is how many each owner had before it. Gives sentences about
/// edits that cannot show yet.
pub fn give_first_values(
    lua: &mut Lua,
    old: &Program,
    known_fields: [usize; 3],
    run: Run,
) -> Result<Vec<String>, Error> {
    let stack = lua.stack;
    let top = stack.top();
    let push_set = |names: Vec<&str>| {
        let set = stack.push_table();
        for name in names {
            stack.push_boolean(true);
            stack.set(set, name);
        }
    };
    lua.call_prelude("plan_additions", |lua| {
        let started = lua.program.rules.iter().filter(|rule| old.rule_index(&rule.name).is_some());
        push_set(started.map(|rule| rule.path.as_str()).collect());
        let schemas = lua.world.schema.iter().zip(known_fields);
        let added = schemas.flat_map(|(schema, known)| &schema[known..]);
        push_set(added.map(|field| &*field.name).collect());
    })?;
    let outer = lua.running;
    while let Some(path) = stack.text(lua.call_prelude("begin_addition", |_| {})?) {
        let rule = lua.program.rules.iter().position(|rule| rule.path == path);
        // Like a brain, it may look at the game but not change it.
        lua.running = Running { mode: Mode::Thinking, rule: rule.unwrap_or(THE_LEVEL) };
        lua.edges = None;
        stack.allow(run.budget(lua.program.largest_area, stack.memory()));
        lua.call_prelude("run_addition", |_| {})?;
        stack.allow(FOR_THE_HOST);
        lua.call_prelude("end_addition", |_| {})?;
        stack.truncate(top);
    }
    lua.running = outer;
    let found = lua.call_prelude("end_follow_up", |_| {})?;
    let notices = read_notices(lua, found);
    stack.truncate(top);
    Ok(notices)
}
