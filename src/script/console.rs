//! A line of Lua, run against the live game.

use super::Fault;
use super::capture::Allowance;
use super::explain::syntax_error;
use super::state::{Lua, Mode, Running, Store, THE_LEVEL};

/// What messages call it, in place of a file's name.
const NAME: &str = "console";

impl Lua<'_> {
    /// Gives the line's value, if it is an expression that has one.
    pub fn run_line(&mut self, line: &str) -> Result<Option<String>, Fault> {
        let (stack, program) = (self.stack, self.program.clone());
        let globals = self.call_kit("console_globals", |_| {
            stack.stored(Store::Baseline);
            stack.push_list(program.rules.len(), program.rules.iter().rev(), |rule| {
                stack.push_text(&rule.path)
            });
        })?;
        let handler = self.push_handler();
        let is_expression =
            self.compile(Some(NAME), &format!("return {line}"), Some(globals)).is_ok();
        if !is_expression {
            self.compile(Some(NAME), line, Some(globals))
                .map_err(|message| syntax_error(NAME, line, &message))?;
        }
        self.running = Running { mode: Mode::Playing, rule: THE_LEVEL };
        self.run(handler, handler + 1)?;
        // A call such as `grow(snake)` is an expression too, but nobody wants its nil.
        let is_silent = stack.is_nil(handler + 1)
            && (!is_expression || line.trim_end().ends_with([')', '"', '}']));
        let value = (!is_silent)
            .then(|| self.datum(handler + 1, &mut Allowance::GLANCE.clone()).to_string());
        stack.truncate(globals - 1);
        Ok(value)
    }
}
