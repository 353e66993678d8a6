//! A line of Lua, run against the live game.

use super::Run;
use super::clock::given_clock;
use super::copier::Limits;
use super::state::{Lua, Mode, Running, State, Store, THE_LEVEL};
use crate::project::Error;
use crate::vm::{Slot, Vm};

/// What messages call it, in place of a file's name.
const NAME: &str = "console";

/// Fails if the line does not compile. It needs no game, so none has to be rebuilt after a slip.
pub fn check_line(line: &str) -> Result<(), Error> {
    let mut vm = Vm::new(State::default(), given_clock());
    let mut lua = vm.lua();
    lua.stack.allow(Run::Live.budget(0, 0));
    lua.compile_line(line, None).map(drop)
}

impl Lua<'_> {
    /// Gives the line's value, if it is an expression that has one.
    pub fn run_line(&mut self, line: &str) -> Result<Option<String>, Error> {
        let (stack, program) = (self.stack, self.program.clone());
        let globals = self.call_kit("console_globals", |_| {
            stack.stored(Store::Baseline);
            stack.push_list(program.rules.len(), program.rules.iter().rev(), |rule| {
                stack.push_text(&rule.path)
            });
        })?;
        let handler = self.push_handler();
        let is_expression = self.compile_line(line, Some(globals))?;
        self.running = Running { mode: Mode::Playing, rule: THE_LEVEL };
        self.run(handler, handler + 1)?;
        // A call such as `grow(snake)` is an expression too, but nobody wants its nil.
        let is_silent = stack.is_nil(handler + 1)
            && (!is_expression || line.trim_end().ends_with([')', '"', '}']));
        let value = (!is_silent).then(|| self.datum(handler + 1, Limits::GLANCE).to_string());
        stack.truncate(globals - 1);
        Ok(value)
    }

    /// Pushes the line as a function, and says whether it is an expression.
    fn compile_line(&mut self, line: &str, globals: Option<Slot>) -> Result<bool, Error> {
        if self.compile(NAME, &format!("return {line}"), globals).is_ok() {
            return Ok(true);
        }
        self.compile(NAME, line, globals)?;
        Ok(false)
    }
}
