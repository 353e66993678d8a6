//! Makes a VM that is ready to load rules.

use super::api;
use super::reload::install_baseline;
use super::runtime::{State, given_clock};
use crate::project::{Error, SeedAndDate, Sources};
use crate::vm::Vm;

pub fn new_vm(sources: &Sources, seed_and_date: &SeedAndDate) -> Result<Vm<State>, Error> {
    let date = seed_and_date.date.as_str().into();
    let mut vm =
        Vm::new(State { sources: sources.clone(), date, ..State::default() }, given_clock());
    api::install(&mut vm.lua())?;
    install_baseline(&mut vm.lua())?;
    Ok(vm)
}
