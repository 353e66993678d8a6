//! The functions that scripts call. These only check and convert; the world does the work.
//!
//! A file's `NATIVES` are the scripts' globals. Its `INNER` are only for the host's own Lua, and its
//! `ORDINARY` only for `ordinary.lua` and `next.lua`.

mod board;
mod cells;
mod chance;
mod drawing;
mod fast_path;
mod game;
mod globals;
mod key_order;
mod library;
mod memory;
mod output;
mod patterns;
mod portable;
mod read;
mod search;
mod senses;
mod snakes;
mod things;
mod write;

use crate::project::Error;
use crate::script::load::{CLASH_DECLARATIONS, DECLARATIONS};
use crate::script::model::{ApiName, DECLARERS, Handle, NEWER_FUNCTIONS};
use crate::script::runtime::{Lua, Native, Registry, run_host_lua};
use crate::vm::Slot;

/// Every global function that is written in Rust. Their order gives them their ranks.
pub fn public() -> impl Iterator<Item = &'static Native> {
    let groups = [
        DECLARATIONS,
        cells::NATIVES,
        board::NATIVES,
        search::NATIVES,
        things::NATIVES,
        snakes::NATIVES,
        game::NATIVES,
        senses::NATIVES,
        memory::NATIVES,
        chance::NATIVES,
        output::NATIVES,
        drawing::NATIVES,
        key_order::NATIVES,
        CLASH_DECLARATIONS,
    ];
    groups.into_iter().flatten()
}

/// Builds the sandbox in a new VM, and stores the prelude.
pub fn install(lua: &mut Lua) -> Result<(), Error> {
    let stack = lua.stack;
    ApiName::intern_all(stack);
    for key in [Registry::Refs, Registry::RefFields, Registry::Brains, Registry::Timers] {
        stack.push_table();
        stack.pop_into(key);
    }
    lua.functions = public().collect();
    let api = push_natives(lua, public());
    if !lua.semantics.has_newer_functions() {
        // An older game can list its globals, and its console can use these names.
        let set_aside = stack.push_table();
        for name in NEWER_FUNCTIONS {
            stack.get(api, name);
            stack.set(set_aside, name);
            stack.push_nil();
            stack.set(api, name);
        }
        stack.pop_into(Registry::NewerFunctions);
    }
    let handles = [Handle::Game, Handle::EverySnake, Handle::EveryThing];
    for (name, handle) in DECLARERS.into_iter().zip(handles) {
        stack.push_handle(handle.bits());
        stack.set(api, name);
    }
    let inner = [read::INNER, globals::INNER, key_order::INNER, library::INNER, output::INNER];
    let inner = push_natives(lua, inner.into_iter().flatten());
    lua.push_field_native::<read::ReadField>();
    stack.set(inner, "read_field");
    lua.push_field_native::<write::WriteField>();
    stack.set(inner, "write_field");
    let libraries = library::push_libraries(lua)?;
    let prelude = run_host_lua(lua, include_str!("sandbox.lua"), &[api, inner, libraries])?;
    stack.push_copy(prelude);
    stack.pop_into(Registry::Prelude);
    stack.truncate(api - 1);
    Ok(())
}

/// Changes the sandbox, once the whole prelude is there.
pub fn install_ordinary_lua(lua: &mut Lua) -> Result<(), Error> {
    let prelude = lua.stack.push_stored(Registry::Prelude);
    let inner =
        [globals::ORDINARY, key_order::INNER, key_order::ORDINARY, library::INNER, output::INNER];
    let inner = push_natives(lua, inner.into_iter().flatten());
    run_host_lua(lua, include_str!("ordinary.lua"), &[prelude, inner])?;
    run_host_lua(lua, include_str!("next.lua"), &[prelude, inner])?;
    lua.stack.truncate(prelude - 1);
    Ok(())
}

/// Pushes a table with `sorted_keys`, for the merge. A replay depends on how many functions it has.
pub fn push_library_natives(lua: &Lua) -> Slot {
    push_natives(lua, key_order::INNER.iter().chain(library::INNER))
}

/// Pushes a table of `natives` by name.
pub fn push_natives(lua: &Lua, natives: impl Iterator<Item = &'static Native>) -> Slot {
    let table = lua.stack.push_table();
    for native in natives {
        lua.push_native(native, None);
        lua.stack.set(table, native.name);
    }
    table
}
