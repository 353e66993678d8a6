//! Runs a file of tests in a VM of its own, so that the rules under test cannot touch it.

use std::time::Duration;

use super::api::{Native, ONE, Outcome, native, run_own};
use super::capture::Allowance;
use super::game::{MAX_STEPS, new_vm};
use super::state::{Lua, State, Store, mistake};
use super::vm::{Budget, Vm};
use super::{Diagnostic, Fault, Occasion, Sources};
use crate::world::Datum;

/// The game's own ticks pass in this time too, each under its own budget.
const BUDGET: Budget = Budget { steps: 2 * MAX_STEPS, time: Duration::from_secs(60) };
/// Which lets one test play about 200,000 ticks.
const STEPS_PER_REQUEST: usize = 200;

static REQUEST: Native = native("request", &["name", "details?"], request);
static FAIL: Native = native("fail", &["message", "help?"], |lua| {
    Err(Diagnostic { help: lua.stack.text(2), ..Diagnostic::error(lua.words(1)?.to_string()) }
        .into())
});

/// The game that a test plays.
pub trait Subject {
    fn request(&mut self, name: &str, details: &Datum) -> Result<Datum, Fault>;
}

pub struct TestFile {
    vm: Vm<State>,
    pub names: Vec<String>,
}

impl TestFile {
    /// Runs the file's top level, which declares the tests.
    pub fn load(path: &str, sources: &Sources, subject: Box<dyn Subject>) -> Result<Self, Fault> {
        let mut vm = new_vm(sources, &Occasion { seed: 0, date: String::new() })?;
        let mut lua = vm.lua();
        lua.subject = Some(subject);
        let kit = lua.stack.stored(Store::Kit);
        [&REQUEST, &FAIL].into_iter().for_each(|native| lua.push_native(native, None));
        let globals = run_own(&mut lua, include_str!("lua/testing.lua"), &[kit, kit + 1, kit + 2])?;
        let source = lua.source_text(path)?;
        lua.stack.allow(BUDGET);
        lua.run_source(path, &source, globals)?;
        let mut names = Vec::new();
        loop {
            lua.stack.truncate(0);
            let name =
                lua.call_kit("test_name", |lua| lua.stack.push_integer(names.len() as i64 + 1))?;
            let Some(name) = lua.stack.text(name) else { break };
            names.push(name);
        }
        Ok(Self { vm, names })
    }

    /// Runs the test at this place in `names`, and gives what it printed and how it went.
    pub fn run(&mut self, place: usize) -> (Vec<String>, Result<(), Fault>) {
        let mut lua = self.vm.lua();
        lua.stack.truncate(0);
        lua.stack.allow(BUDGET);
        let outcome =
            lua.call_kit("run_test", |lua| lua.stack.push_integer(place as i64 + 1)).map(drop);
        (std::mem::take(&mut lua.printed).lines, outcome)
    }
}

fn request(lua: &mut Lua) -> Outcome {
    lua.charge(STEPS_PER_REQUEST)?;
    let (name, details) = (lua.name(1)?, lua.datum(2, &mut Allowance::WHOLE.clone()));
    let subject = lua.subject.as_mut().ok_or_else(|| mistake("there is no game to test"))?;
    let answer = subject.request(&name, &details)?;
    lua.push_datum(&answer);
    ONE
}

impl Lua<'_> {
    fn push_datum(&self, datum: &Datum) {
        let stack = self.stack;
        match datum {
            Datum::Nil => stack.push_nil(),
            Datum::Boolean(flag) => stack.push_boolean(*flag),
            Datum::Integer(number) => stack.push_integer(*number),
            Datum::Number(number) => stack.push_number(*number),
            Datum::Text(text) | Datum::Described(text) => stack.push_text(text),
            Datum::Cell(cell) => self.push_cell(*cell),
            Datum::List(items) => {
                stack.push_list(items.len(), items.iter(), |item| self.push_datum(item))
            }
            Datum::Record(entries) => {
                let table = stack.push_table();
                for (name, value) in entries.iter() {
                    self.push_datum(value);
                    stack.set(table, name);
                }
            }
        }
    }
}
