//! The core of [`Lua`]: running code, paying for work, pushing handles, and noting who did what.

use super::registry::Registry;
use super::state::{Attribution, Lua};
use crate::grid::{Cell, Direction};
use crate::project::Error;
use crate::project::paths::file_name;
use crate::script::explain::{compile_error, explain};
use crate::script::model::{Handle, direction_symbol, plain_error};
use crate::vm::{Budget, Slot};
use crate::world::{SnakeId, ThingId};

/// More than this in one tick would only be noise.
const MAX_ATTRIBUTIONS: usize = 20;

impl Lua<'_> {
    /// Calls the function in `function`, and turns any error into a diagnostic.
    #[inline(always)]
    pub fn run(&mut self, handler: Slot, function: Slot) -> Result<(), Error> {
        self.call(handler, function).map_err(|call_error| explain(*call_error, &self.sources))
    }

    /// Pushes a user's `source` as a function, with the table in `globals`.
    pub fn compile(&self, path: &str, source: &str, globals: Option<Slot>) -> Result<Slot, Error> {
        // Lua skips a first line such as `#!/usr/bin/lua`.
        let commented = source.starts_with("#!").then(|| source.replacen("#!", "--", 1));
        self.stack
            .compile(Some(path), commented.as_deref().unwrap_or(source), globals)
            .map_err(|it| compile_error(path, source, it))
    }

    /// A `module`'s name and path are its `...`.
    pub fn run_source(
        &mut self,
        path: &str,
        source: &str,
        globals: Slot,
        module: Option<&str>,
    ) -> Result<Slot, Error> {
        let handler = self.push_handler();
        self.compile(path, source, Some(globals))?;
        if let Some(name) = module.filter(|_| self.semantics.has_ordinary_lua()) {
            self.stack.push_text(name);
            self.stack.push_text(path);
        }
        self.run(handler, handler + 1)?;
        Ok(handler + 1)
    }

    /// Calls a function of the prelude with what `push_arguments` pushes, and leaves its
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
    #[inline(always)]
    pub fn begin_budget(&mut self, budget: Budget) {
        self.stack.allow(budget);
        self.printed.bytes = 0;
        self.printed.printers.clear();
        self.attributions.clear();
    }

    /// Counts work against the tick's budget.
    #[inline]
    pub fn charge(&self, steps: usize) -> Result<(), Error> {
        // The guard's own account of the breach replaces this message.
        // A count that has saturated is too much, even where `usize` has 32 bits.
        if self.stack.charge(if steps == usize::MAX { u64::MAX } else { steps as u64 }) {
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

    #[inline(always)]
    pub fn push_direction(&self, direction: Direction) {
        self.stack.push_symbol(direction_symbol(direction));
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
    for &slot in arguments {
        lua.stack.push_copy(slot);
    }
    lua.run(handler, handler + 1)?;
    Ok(lua.stack.keep_only_top(handler))
}

/// Such as "poison.lua line 21".
fn running_line(lua: &Lua) -> String {
    let rule = lua.program.rules.get(lua.running.rule);
    match lua.stack.frames().first() {
        Some(frame) => format!("{} line {}", file_name(&frame.file), frame.line),
        None => rule.map_or(String::new(), |rule| file_name(&rule.path).to_owned()),
    }
}

/// Notes that the running line printed `text`.
pub fn note_printer(lua: &mut Lua, text: &str) {
    if lua.printed.printers.len() < MAX_ATTRIBUTIONS {
        let by = running_line(lua);
        lua.printed.printers.push((text.to_owned(), by));
    }
}

/// Notes that the running line did `verb` to the snake at `index`, or to the game.
pub fn note_attribution(lua: &mut Lua, verb: &str, index: Option<usize>) {
    if lua.attributions.len() >= MAX_ATTRIBUTIONS {
        return;
    }
    let by = running_line(lua);
    let snake = index.map(|index| &lua.world.snakes()[index]);
    let what = snake.map_or(verb.to_owned(), |snake| format!("{verb} {}", snake.name));
    let victim = snake.filter(|_| matches!(verb, "hit" | "killed")).map(|snake| snake.id);
    lua.attributions.push(Attribution { by, what, victim });
}
