//! A line of Lua, run against the live game.

use super::model::{CONSOLE, NEWER_FUNCTIONS, Run};
use super::runtime::{
    CopyLimits, Lua, Mode, Registry, Running, State, THE_LEVEL, copy_value, given_clock,
};
use crate::project::Error;
use crate::vm::{Slot, Vm};
use crate::world::Datum;

/// Fails if the line does not compile. It uses a VM of its own, so that a syntax error does not
/// force the game to be rebuilt.
pub fn check_line(line: &str) -> Result<(), Error> {
    let mut vm = Vm::new(State::default(), given_clock());
    let mut lua = vm.lua();
    lua.stack.allow(Run::Live.budget(0, 0));
    compile_line(&mut lua, line, None).map(drop)
}

/// Gives a copy of the line's value, if it is an expression that has one.
pub fn run_line(lua: &mut Lua, line: &str, limits: CopyLimits) -> Result<Option<Datum>, Error> {
    let stack = lua.stack;
    let program = lua.program.clone();
    let globals = lua.call_prelude("console_globals", |_| {
        stack.push_stored(Registry::Baseline);
        let rules = program.rules.iter().rev();
        stack.push_list(rules.len(), rules, |rule| stack.push_text(&rule.path));
        stack.push_text(&NEWER_FUNCTIONS.join(" "));
    })?;
    lua.console_line = Some(line.into());
    let handler = lua.push_handler();
    let is_expression = compile_line(lua, line, Some(globals))?;
    lua.running = Running { mode: Mode::Playing, rule: THE_LEVEL };
    lua.run(handler, handler + 1)?;
    // A call such as `grow(snake)` is an expression too, but nobody wants its nil.
    let is_silent =
        stack.is_nil(handler + 1) && (!is_expression || line.trim_end().ends_with([')', '"', '}']));
    let value = (!is_silent).then(|| copy_value(lua, handler + 1, limits));
    stack.truncate(globals - 1);
    Ok(value)
}

/// Pushes the line as a function, and says whether it is an expression.
fn compile_line(lua: &mut Lua, line: &str, globals: Option<Slot>) -> Result<bool, Error> {
    if lua.compile(CONSOLE, &format!("return {line}"), globals).is_ok() {
        return Ok(true);
    }
    lua.compile(CONSOLE, line, globals)?;
    Ok(false)
}
