//! The host's side of a VM: the world, the loaded rules, and whose code is running.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::explain::{compile_error, explain};
use super::load::Loader;
use super::program::{Given, Program, Shelved};
use super::roles::Roles;
use super::{Attribution, Subject};
use crate::grid::{Edges, Search};
use crate::project::{Diagnostic, Error, Sources};
use crate::tick::{Hook, RuleSet};
use crate::vm::{self, Slot, Stack, Symbol};
use crate::world::{Colour, FieldId, KindId, Owner, Stream, Text, World};

pub type Lua<'vm> = vm::Lua<'vm, State>;

/// Stands for a level's `build` where the place of a rule is expected.
pub const THE_LEVEL: usize = usize::MAX;

/// Lua values that the host keeps out of the scripts' reach.
#[derive(Clone, Copy)]
pub enum Store {
    /// The host's own Lua functions.
    Kit = 1,
    /// The list that [`Shelved`] points into, and the same for the load before.
    Shelf,
    OldShelf,
    /// This load's variables and their first values.
    Baseline,
    /// Fields that hold tables or functions, by owner and then by name.
    Kept,
    /// By snake id.
    Brains,
    /// By timer number.
    Timers,
    /// The globals of the first rule; those of the others follow.
    Globals,
}

/// What the running code is allowed to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Declaring,
    Playing,
    Thinking,
    Drawing,
    AnsweringEdge,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Running {
    pub mode: Mode,
    pub rule: usize,
}

/// What a symbol names, besides any meaning that it has in the API.
#[derive(Clone, Copy, Debug, Default)]
pub struct Meaning {
    /// By owner.
    pub fields: [Option<FieldId>; 3],
    pub kind: Option<KindId>,
}

#[derive(Default)]
pub struct Timers {
    /// The rule that set each, by its tick and then its number.
    pub waiting: BTreeMap<(u64, i64), usize>,
    pub made: i64,
}

/// Lines for the terminal.
#[derive(Default)]
pub struct Printed {
    pub lines: Vec<String>,
    pub bytes: usize,
}

#[derive(Default)]
pub struct Chance {
    /// By the rule's name.
    pub streams: BTreeMap<Text, Stream>,
    /// `on_draw` has its own, so that drawing more often can never change a game.
    pub drawing: Option<Stream>,
}

/// What reloads must remember about declarations that are no longer in any file.
#[derive(Default)]
pub struct Leftovers {
    /// First values of fields, by their holder and name.
    pub first_values: BTreeMap<(Text, Text), Given>,
    /// Fields that `add_snake` declared, with the rule that called it.
    pub late_fields: BTreeMap<Text, Text>,
}

#[derive(Default)]
pub struct State {
    pub world: World,
    pub sources: Sources,
    pub date: Text,
    pub program: Rc<Program>,
    pub loader: Option<Box<Loader>>,
    pub running: Running,
    /// The memory that the note of first values takes, which does not count against the rules.
    pub baseline_bytes: usize,
    pub listeners: [RuleSet; Hook::ALL.len()],
    /// By symbol.
    pub meanings: Vec<Meaning>,
    pub roles: Roles,
    pub timers: Timers,
    pub chance: Chance,
    pub leftovers: Leftovers,
    /// How colours were written, so that `thing.colour == "red"` can be true.
    pub spellings: HashMap<Colour, Text>,
    pub search: Search,
    /// `on_edge`'s answers, kept for as long as the running hook cannot change them.
    pub edges: Option<Rc<Edges>>,
    pub printed: Printed,
    /// Of the last tick, reload or console line.
    pub attributions: Vec<Attribution>,
    /// In the VM of a test file: the game that it plays.
    pub subject: Option<Box<dyn Subject>>,
    /// Found while playing, and not yet passed on.
    pub warnings: Vec<Diagnostic>,
}

impl vm::Host for State {
    type Error = Error;

    fn message(error: &Error) -> &str {
        &error.message
    }

    fn panic_error(native: &str) -> Error {
        mistake(format!("`{native}` failed because of a fault in gridcoil itself"))
    }
}

pub fn mistake(message: impl Into<String>) -> Error {
    Diagnostic::error(message).into()
}

pub fn mistake_with_help(message: impl Into<String>, help: impl Into<String>) -> Error {
    Diagnostic::error(message).with_help(help).into()
}

impl State {
    #[inline(always)]
    pub fn meaning(&self, symbol: Symbol) -> Meaning {
        *self.meanings.get(symbol.0 as usize).unwrap_or(&Meaning { fields: [None; 3], kind: None })
    }

    pub fn meaning_mut(&mut self, symbol: Symbol) -> &mut Meaning {
        let index = symbol.0 as usize;
        if self.meanings.len() <= index {
            self.meanings.resize(index + 1, Meaning::default());
        }
        &mut self.meanings[index]
    }

    pub fn running_rule_name(&self) -> Text {
        self.program
            .rules
            .get(self.running.rule)
            .map_or("the level".into(), |rule| rule.name.clone())
    }

    pub fn field_named(&self, owner: Owner, name: &str) -> Option<FieldId> {
        self.world.schema[owner as usize].iter().position(|field| *field.name == *name)
    }
}

impl Stack<'_> {
    #[inline]
    pub fn stored(self, store: Store) -> Slot {
        self.fetch(store as u8)
    }

    /// Pushes a value from one of the two shelves.
    pub fn push_shelved(self, shelf: Store, value: Shelved) -> Slot {
        let shelf = self.stored(shelf);
        self.get_index(shelf, value.0);
        self.keep_only_top(shelf)
    }

    /// Keeps the value in `slot` for as long as the current load lasts.
    pub fn shelve(self, slot: Slot) -> Shelved {
        let shelf = self.stored(Store::Shelf);
        let place = self.length(shelf) as i64 + 1;
        // A hole would spoil the count.
        if self.is_nil(slot) {
            self.push_boolean(true)
        } else {
            self.push_copy(slot)
        }
        self.set_index(shelf, place);
        self.truncate(shelf - 1);
        Shelved(place)
    }
}

impl Lua<'_> {
    /// Calls the function in `function`, and puts any failure into plain words.
    #[inline(always)]
    pub fn run(&mut self, handler: Slot, function: Slot) -> Result<(), Error> {
        self.call(handler, function).map_err(|failure| explain(*failure, &self.sources))
    }

    /// Pushes a user's `source` as a function, with the table in `globals`.
    pub fn compile(&self, path: &str, source: &str, globals: Option<Slot>) -> Result<Slot, Error> {
        self.stack
            .compile(Some(path), source, globals)
            .map_err(|it| compile_error(path, source, it))
    }

    /// Calls one of the host's own Lua functions with what `push_arguments` pushes, and leaves its
    /// result on the stack.
    pub fn call_kit(
        &mut self,
        name: &str,
        push_arguments: impl FnOnce(&Self),
    ) -> Result<Slot, Error> {
        let handler = self.push_handler();
        let function = self.stack.get(self.stack.stored(Store::Kit), name);
        push_arguments(self);
        self.run(handler, function)?;
        Ok(self.stack.keep_only_top(handler))
    }

    /// Counts work against the tick's budget.
    #[inline]
    pub fn charge(&self, steps: usize) -> Result<(), Error> {
        // The guard's own account of the breach replaces this message.
        if self.stack.charge(steps as u64) { Ok(()) } else { Err(mistake("this takes too long")) }
    }
}
