//! Keeps a file's global names strict.

use crate::project::Error;
use crate::script::explain::{may_be_absent, unknown_global, unknown_hook};
use crate::script::model::{CONSOLE, hook_names};
use crate::script::runtime::{
    Lua, Mode, NOTHING, Named, Native, NativeResult, answer, args, find_listeners, native,
};
use crate::vm::Item;

pub const INNER: &[Native] = &[
    native("unknown_global", &["name", "globals"], read_unknown),
    native("global_set", &["name", "value"], global_set),
];

pub const ORDINARY: &[Native] = &[
    native("is_tested", &["path", "name"], is_tested),
    native("charge", &["steps"], |lua| {
        lua.charge(args::whole(lua, 1, 0..=1 << 20)? as usize).and(NOTHING)
    }),
];

fn is_tested(lua: &mut Lua) -> NativeResult {
    let path = lua.stack.text(1).unwrap_or_default();
    let name = args::name(lua, 2).unwrap_or_default();
    let source =
        lua.console_line.clone().filter(|_| path == CONSOLE).or_else(|| lua.sources.text(&path));
    let source = source.unwrap_or_default();
    lua.charge(source.len())?;
    answer(lua, may_be_absent(&source, &name))
}

fn read_unknown(lua: &mut Lua) -> NativeResult {
    let name = args::name(lua, 1).unwrap_or_else(|_| args::describe(lua, 1));
    let mut names = Vec::new();
    lua.stack.for_each(2, |key, _| {
        names.extend(args::name(lua, key));
        Ok::<_, Error>(())
    })?;
    lua.charge(names.len() * 200)?;
    names.sort();
    let mut unknown = unknown_global(&name, &names);
    if lua.subject.is_some() {
        let advice = "A test reads a rule's variable with variable(\"name\"), and calls its function with call(\"name\").";
        unknown.help = unknown.help.map(|help| format!("{help}\n{advice}"));
    }
    Err(unknown.into())
}

/// Called when a global that was nil is set.
fn global_set(lua: &mut Lua) -> NativeResult {
    let Some(name) = args::name(lua, 1).ok().filter(|name| name.starts_with("on_")) else {
        return NOTHING;
    };
    let is_hook = hook_names().any(|hook| hook == name);
    match (lua.stack.item(2), is_hook) {
        (Item::Function, false) => return Err(unknown_hook(&name).into()),
        (Item::Function, true) if lua.running.mode != Mode::Declaring => find_listeners(lua),
        (Item::Function, true)
            if lua.load_pass.as_ref().is_some_and(|pass| !pass.is_in_a_rule_file()) =>
        {
            bail!("`{name}` would never run here: only a rule has hooks, not a module or a level");
        }
        (Item::Function | Item::Nil, _) | (_, false) => {}
        // A rule from before that hook may have a variable of its name.
        _ if name == "on_click" => {}
        _ => return Err(args::wrong_value(lua, Named(&name, 2), "a function")),
    }
    NOTHING
}
