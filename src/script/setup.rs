//! Makes a VM that is ready to load rules.

use super::api;
use super::reload::install_baseline;
use super::runtime::{State, given_clock};
use crate::project::{Error, SeedAndDate, Semantics, Sources};
use crate::vm::Vm;

/// The number of a game's first table or function. A replay can depend on these numbers, so they
/// must not depend on how many the host has made for itself.
fn first_object(semantics: Semantics) -> u32 {
    if semantics == Semantics::First { 145 } else { 1000 }
}

pub fn new_vm(
    sources: &Sources,
    seed_and_date: &SeedAndDate,
    semantics: Semantics,
) -> Result<Vm<State>, Error> {
    let date = seed_and_date.date.as_str().into();
    let memory = seed_and_date.memory.clone();
    let state = State { sources: sources.clone(), date, memory, semantics, ..State::default() };
    let mut vm = Vm::new(state, given_clock());
    let mut lua = vm.lua();
    lua.stack.set_portable_power(semantics.has_portable_library());
    api::install(&mut lua)?;
    install_baseline(&mut lua)?;
    if semantics.has_ordinary_lua() {
        api::install_ordinary_lua(&mut lua)?;
    }
    lua.stack.number_objects_from(first_object(semantics));
    Ok(vm)
}
