//! The core of [`Lua`]: running code, paying for work, and pushing handles.

use super::registry::Registry;
use super::state::Lua;
use crate::grid::Cell;
use crate::project::Error;
use crate::script::explain::{compile_error, explain};
use crate::script::model::{Handle, plain_error};
use crate::vm::{Budget, Slot};
use crate::world::{SnakeId, ThingId};

impl Lua<'_> {
    /// Calls the function in `function`, and puts any failure into plain words.
    #[inline(always)]
    pub fn run(&mut self, handler: Slot, function: Slot) -> Result<(), Error> {
        self.call(handler, function).map_err(|call_error| explain(*call_error, &self.sources))
    }

    /// Pushes a user's `source` as a function, with the table in `globals`.
    pub fn compile(&self, path: &str, source: &str, globals: Option<Slot>) -> Result<Slot, Error> {
        self.stack
            .compile(Some(path), source, globals)
            .map_err(|it| compile_error(path, source, it))
    }

    pub fn run_source(&mut self, path: &str, source: &str, globals: Slot) -> Result<Slot, Error> {
        let handler = self.push_handler();
        self.compile(path, source, Some(globals))?;
        self.run(handler, handler + 1)?;
        Ok(handler + 1)
    }

    /// Calls one of the host's own Lua functions with what `push_arguments` pushes, and leaves its
    /// result on the stack.
    pub fn call_prelude(
        &mut self,
        name: &str,
        push_arguments: impl FnOnce(&Self),
    ) -> Result<Slot, Error> {
        let handler = self.push_handler();
        let function = self.stack.get(self.stack.push_stored(Registry::Prelude), name);
        push_arguments(self);
        self.run(handler, function)?;
        Ok(self.stack.keep_only_top(handler))
    }

    /// Begins the budget of a tick, a load or a console line.
    #[inline]
    pub fn begin_budget(&mut self, budget: Budget) {
        self.stack.allow(budget);
        self.printed.bytes = 0;
        self.attributions.clear();
    }

    /// Counts work against the tick's budget.
    #[inline]
    pub fn charge(&self, steps: usize) -> Result<(), Error> {
        // The guard's own account of the breach replaces this message.
        if self.stack.charge(steps as u64) {
            Ok(())
        } else {
            Err(plain_error("this takes too long"))
        }
    }

    #[inline(always)]
    pub fn push_cell(&self, cell: Cell) {
        self.stack.push_handle(Handle::Cell(cell).bits());
    }

    #[inline(always)]
    pub fn push_snake(&self, snake: SnakeId) {
        self.stack.push_handle(Handle::Snake(snake).bits());
    }

    #[inline]
    pub fn push_thing(&self, thing: ThingId) {
        self.stack.push_handle(Handle::Thing(thing).bits());
    }
}

/// Runs a piece of the host's own Lua, and leaves its result on the stack.
pub fn run_host_lua(lua: &mut Lua, source: &str, arguments: &[Slot]) -> Result<Slot, Error> {
    let handler = lua.push_handler();
    lua.stack.compile(None, source, None).map_err(|it| plain_error(format!("{it:?}")))?;
    arguments.iter().for_each(|&slot| lua.stack.push_copy(slot));
    lua.run(handler, handler + 1)?;
    Ok(lua.stack.keep_only_top(handler))
}
