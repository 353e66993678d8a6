//! `require`, which runs a module once in each load.

use super::files::{RunAs, run_file};
use super::lookup::{built_in_rule, first_existing, search_folders};
use crate::project::{Error, paths};
use crate::script::model::error_with_help;
use crate::script::runtime::{Lua, NativeResult, ONE, args, require_declaring};
use crate::vm::Slot;

pub fn require(lua: &mut Lua) -> NativeResult {
    require_declaring(lua)?;
    let name = args::name(lua, 1)?;
    paths::confine(&name)?;
    let stem = paths::without_lua(&name).trim_start_matches("./").replace('.', "/");
    let folders = search_folders(lua, "lib")?;
    let requirer = lua.pass()?.open_files.last().map(|file| file.path.clone()).unwrap_or_default();
    let found = first_existing(lua, &folders, &format!("{stem}.lua"))
        .or_else(|| first_existing(lua, &folders, &format!("{stem}/init.lua")));
    let Some((root, path)) = found else {
        let is_luas_own = lua.semantics.has_ordinary_lua() && {
            let library = call_with(lua, "library_of", [&requirer, &name])?;
            !lua.stack.is_nil(library)
        };
        return if is_luas_own { ONE } else { Err(no_such_module(lua, &name, &stem)) };
    };
    let module = run_file(lua, &path, Some(root), RunAs::Module(&name))?.returned;
    if !lua.semantics.has_ordinary_lua() {
        lua.stack.push_ref(module);
        return ONE;
    }
    call_with(lua, "note_module", [&requirer, &path])?;
    // Lua's second result, the path, is left out: it would end up in a list such as `{ require "a" }`.
    if lua.stack.is_nil(lua.stack.push_ref(module)) {
        lua.stack.push_boolean(true);
    }
    ONE
}

fn call_with(lua: &mut Lua, name: &str, texts: [&str; 2]) -> Result<Slot, Error> {
    lua.call_prelude(name, |lua| texts.iter().for_each(|text| lua.stack.push_text(text)))
}

fn no_such_module(lua: &Lua, name: &str, stem: &str) -> Error {
    let help = match built_in_rule(lua, name) {
        Some(_) => format!("`{name}` is a rule, so write: use \"{name}\""),
        None => format!("It would be the file lib/{stem}.lua, or {stem}.lua beside this one."),
    };
    error_with_help(format!("there is no module called `{name}`"), help)
}
