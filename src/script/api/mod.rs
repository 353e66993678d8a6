//! The functions that scripts call. These only check and convert; the world does the work.

mod board;
mod cells;
mod chance;
mod game;
mod globals;
mod library;
mod output;
mod patterns;
mod permission;
mod quick;
mod read;
mod search;
mod snakes;
mod things;
mod write;

use super::handle::Handle;
use super::load;
use super::state::{Lua, State, Store, mistake};
use super::words::Word;
use crate::project::Error;
use crate::vm::{self, Reply, Slot};

pub type Native = vm::Native<State>;
pub type Outcome = Result<Reply, Error>;

pub const NOTHING: Outcome = Ok(Reply::Values(0));
/// The value on top of the stack.
pub const ONE: Outcome = Ok(Reply::Values(1));

pub const fn native(
    name: &'static str,
    parameters: &'static [&'static str],
    run: fn(&mut Lua) -> Outcome,
) -> Native {
    Native { name, parameters, run }
}

/// Every global function that is written in Rust.
pub fn public() -> impl Iterator<Item = &'static Native> {
    let groups = [
        load::NATIVES,
        cells::NATIVES,
        board::NATIVES,
        search::NATIVES,
        things::NATIVES,
        snakes::NATIVES,
        game::NATIVES,
        chance::NATIVES,
        output::NATIVES,
        library::GLOBAL,
    ];
    groups.into_iter().flatten()
}

/// Those that only the host's own Lua calls.
fn inner() -> impl Iterator<Item = &'static Native> {
    [read::INNER, globals::INNER, library::INNER, output::INNER].into_iter().flatten()
}

/// Makes a new VM ready for scripts.
pub fn install(lua: &mut Lua) -> Result<(), Error> {
    let stack = lua.stack;
    Word::intern_all(stack);
    for store in [Store::Shelf, Store::Kept, Store::Brains, Store::Timers] {
        stack.push_table();
        stack.store(store as u8);
    }
    let api = push_natives(lua, public());
    for (name, handle) in [
        ("game", Handle::Game),
        ("every_snake", Handle::EverySnake),
        ("every_thing", Handle::EveryThing),
    ] {
        stack.push_handle(handle.bits());
        stack.set(api, name);
    }
    let inner = push_natives(lua, inner());
    lua.push_fast_native::<read::ReadField>();
    stack.set(inner, "read_field");
    lua.push_fast_native::<write::WriteField>();
    stack.set(inner, "write_field");
    let libraries = library::push_libraries(lua)?;
    let kit = run_own(lua, include_str!("../lua/sandbox.lua"), &[api, inner, libraries])?;
    stack.push_copy(kit);
    stack.store(Store::Kit as u8);
    run_own(lua, include_str!("../lua/baseline.lua"), &[kit])?;
    stack.truncate(api - 1);
    Ok(())
}

/// Adds the merge to the kit, the first time that a game is reloaded.
pub fn install_merge(lua: &mut Lua) -> Result<(), Error> {
    let kit = lua.stack.stored(Store::Kit);
    if lua.stack.is_nil(lua.stack.get(kit, "begin_merge")) {
        let sorted_keys = lua.stack.get(push_natives(lua, library::INNER.iter()), "sorted_keys");
        run_own(lua, include_str!("../lua/pairing.lua"), &[kit, sorted_keys])?;
        run_own(lua, include_str!("../lua/merge.lua"), &[kit, sorted_keys])?;
    }
    lua.stack.truncate(kit - 1);
    Ok(())
}

fn push_natives(lua: &Lua, natives: impl Iterator<Item = &'static Native>) -> Slot {
    let table = lua.stack.push_table();
    for native in natives {
        lua.push_native(native, None);
        lua.stack.set(table, native.name);
    }
    table
}

/// Runs a piece of the host's own Lua, and leaves its result on the stack.
pub fn run_own(lua: &mut Lua, source: &str, arguments: &[Slot]) -> Result<Slot, Error> {
    let handler = lua.push_handler();
    lua.stack.compile(None, source, None).map_err(|it| mistake(format!("{it:?}")))?;
    arguments.iter().for_each(|&slot| lua.stack.push_copy(slot));
    lua.run(handler, handler + 1)?;
    Ok(lua.stack.keep_only_top(handler))
}

#[inline]
fn answer(lua: &Lua, flag: bool) -> Outcome {
    lua.stack.push_boolean(flag);
    ONE
}

/// Replies with what `push` makes of `value`, or with nil.
#[inline]
fn maybe<'vm, T>(lua: &Lua<'vm>, value: Option<T>, push: impl FnOnce(&Lua<'vm>, T)) -> Outcome {
    match value {
        Some(value) => push(lua, value),
        None => lua.stack.push_nil(),
    }
    ONE
}
