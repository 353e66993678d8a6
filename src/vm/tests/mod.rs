//! The VM alone, with small budgets, so that `.ci/run` can afford to run these under valgrind.

mod limits;
mod repeatable;
mod safety;
mod time;

use std::time::Duration;

use super::{Budget, CallError, Clock, CompileError, Host, Limit, Native, NativeReply, Vm};

const SMALL: Budget = Budget { steps: 200_000, memory: 2 << 20, time: Duration::from_secs(1) };

#[derive(Default)]
struct TestHost {
    /// Rises when a native's frame is left in good order.
    drops: std::rc::Rc<std::cell::Cell<u32>>,
}

impl Host for TestHost {
    type Error = String;

    fn message(error: &String) -> &str {
        error
    }

    fn panic_error(native: &str) -> String {
        format!("{native} panicked")
    }
}

struct TestVm {
    vm: Vm<TestHost>,
    budget: Budget,
}

impl TestVm {
    fn new() -> Self {
        Self::with_clock(Clock::STOPPED)
    }

    fn with_clock(clock: Clock) -> Self {
        Self { vm: Vm::new(TestHost::default(), clock), budget: SMALL }
    }

    /// Runs `source` with `natives` as its arguments, and gives its result as text.
    fn run_with(
        &mut self,
        source: &str,
        natives: &[&'static Native<TestHost>],
    ) -> Result<String, Box<CallError<String>>> {
        let mut lua = self.vm.lua();
        lua.stack.truncate(0);
        lua.stack.allow(self.budget);
        let handler = lua.push_handler();
        let function = lua.stack.compile(Some("test.lua"), source, None).unwrap();
        natives.iter().for_each(|native| lua.push_native(native, None));
        lua.call(handler, function)?;
        Ok(lua.stack.text(function).unwrap_or_else(|| format!("{:?}", lua.stack.item(function))))
    }

    #[track_caller]
    fn run(&mut self, source: &str) -> String {
        self.run_with(source, &[]).unwrap_or_else(|failure| panic!("{source}: {failure:?}"))
    }

    /// The limit that stops `source`, and on which line.
    #[track_caller]
    fn stop(&mut self, source: &str) -> (Option<Limit>, Option<usize>) {
        let failure = self.run_with(source, &[]).expect_err(source);
        (failure.limit, failure.frames.first().map(|frame| frame.line))
    }
}
