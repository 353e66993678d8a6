//! Runs a file of tests in a VM of its own, so that the rules under test cannot touch it.

use std::time::Duration;

use super::load::source_text;
use super::model::{MAX_MEMORY, MAX_STEPS, plain_error};
use super::runtime::{
    CopyLimits, Lua, Native, NativeResult, ONE, Registry, State, Subject, args, copy_value, native,
    run_host_lua,
};
use super::setup::new_vm;
use crate::project::{Diagnostic, Error, SeedAndDate, Sources, shortened};
use crate::vm::{Budget, Vm};
use crate::world::Datum;

/// The game's own ticks pass in this time too, each under its own budget.
const BUDGET: Budget =
    Budget { steps: 2 * MAX_STEPS, memory: MAX_MEMORY, time: Duration::from_secs(60) };
/// With the budget above, this lets one test play about 200,000 ticks.
const STEPS_PER_REQUEST: usize = 200;
const MAX_TESTS: usize = 10_000;
const LONGEST_NAME: usize = 500;

static REQUEST: Native = native("request", &["name", "details?"], request);
static FAIL: Native = native("fail", &["message", "help?"], |lua| {
    let error = Diagnostic::error(args::display_text(lua, 1)?.to_string());
    Err(Diagnostic { help: lua.stack.text(2), ..error }.into())
});

pub struct TestFile {
    vm: Vm<State>,
    pub names: Vec<String>,
}

impl TestFile {
    /// Runs the file's top level, which declares the tests.
    pub fn load(path: &str, sources: &Sources, subject: Box<dyn Subject>) -> Result<Self, Error> {
        let mut vm = new_vm(sources, &SeedAndDate::new(0, String::new()), Default::default())?;
        let mut lua = vm.lua();
        lua.subject = Some(subject);
        let prelude = lua.stack.push_stored(Registry::Prelude);
        lua.push_native(&REQUEST, None);
        lua.push_native(&FAIL, None);
        let arguments = [prelude, prelude + 1, prelude + 2];
        let globals = run_host_lua(&mut lua, include_str!("test_file.lua"), &arguments)?;
        let source = source_text(sources, path)?;
        lua.stack.allow(BUDGET);
        lua.run_source(path, &source, globals, None)?;
        let mut names = Vec::new();
        loop {
            lua.stack.truncate(0);
            let name = lua
                .call_prelude("test_name", |lua| lua.stack.push_integer(names.len() as i64 + 1))?;
            let Some(name) = lua.stack.text(name) else { break };
            if names.len() == MAX_TESTS {
                let message = format!("there are too many tests: a file can have {MAX_TESTS}");
                return Err(Diagnostic::error(message).in_file(path).into());
            }
            names.push(shortened(&name, LONGEST_NAME));
        }
        Ok(Self { vm, names })
    }

    /// Runs the test at this index in `names`, and gives what it printed and how it went.
    pub fn run(&mut self, index: usize) -> (Vec<String>, Result<(), Error>) {
        let mut lua = self.vm.lua();
        lua.stack.truncate(0);
        lua.stack.allow(BUDGET);
        let outcome =
            lua.call_prelude("run_test", |lua| lua.stack.push_integer(index as i64 + 1)).map(drop);
        (std::mem::take(&mut lua.printed).lines, outcome)
    }
}

fn request(lua: &mut Lua) -> NativeResult {
    lua.charge(STEPS_PER_REQUEST)?;
    let name = args::name(lua, 1)?;
    let details = copy_value(lua, 2, CopyLimits::WHOLE);
    let subject = lua.subject.as_mut().ok_or_else(|| plain_error("there is no game to test"))?;
    let answer = subject.request(&name, &details)?;
    if least_lua_bytes(&answer) > MAX_MEMORY {
        let megabytes = MAX_MEMORY >> 20;

        bail!(
            "this game is too large for a test to read: it takes over {megabytes} MB",
            help = "Test it with fewer things, fields or filled cells."
        );
    }
    push_datum(lua, &answer);
    ONE
}

/// A lower bound on the memory that `push_datum` takes, which the guard judges only afterwards.
fn least_lua_bytes(datum: &Datum) -> usize {
    const TABLE: usize = 56;
    const LIST_ITEM: usize = 16;
    const RECORD_ENTRY: usize = 24;
    /// Lua keeps one copy of each text up to this length.
    const LONGEST_SHARED: usize = 40;
    match datum {
        Datum::Text(text) | Datum::Described(text) if text.len() > LONGEST_SHARED => text.len(),
        Datum::List(items) => {
            TABLE + items.iter().map(|item| LIST_ITEM + least_lua_bytes(item)).sum::<usize>()
        }
        Datum::Record(entries) => {
            let values = entries.iter().map(|(_, value)| value).filter(|it| **it != Datum::Nil);
            TABLE + values.map(|value| RECORD_ENTRY + least_lua_bytes(value)).sum::<usize>()
        }
        _ => 0,
    }
}

fn push_datum(lua: &Lua, datum: &Datum) {
    let stack = lua.stack;
    match datum {
        Datum::Nil => stack.push_nil(),
        Datum::Boolean(flag) => stack.push_boolean(*flag),
        Datum::Integer(number) => stack.push_integer(*number),
        Datum::Number(number) => stack.push_number(*number),
        Datum::Text(text) | Datum::Described(text) => stack.push_text(text),
        Datum::Cell(cell) => lua.push_cell(*cell),
        Datum::List(items) => {
            stack.push_list(items.len(), items.iter(), |item| push_datum(lua, item))
        }
        Datum::Record(entries) => {
            let table = stack.push_table();
            for (name, value) in entries.iter() {
                push_datum(lua, value);
                stack.set(table, name);
            }
        }
    }
}
