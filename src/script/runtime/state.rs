//! The host's side of a VM: the world, the loaded rules, and whose code is running.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use crate::grid::{Edges, Search};
use crate::project::{Diagnostic, Error, Kept, Memory, Semantics, Sources};
use crate::script::model::{
    DeclaredValue, Handle, LoadPass, Program, RuleDraft, Run, SnakeOrigins, plain_error,
};
use crate::tick::{Hook, RuleSet};
use crate::vm::{self, Budget, Symbol};
use crate::world::{
    Colour, Datum, FieldId, Fields, Key, KindId, Owner, SnakeId, Stream, Text, World,
};

pub type Lua<'vm> = vm::Lua<'vm, State>;

/// Stands for a level's `build`, or the console, where the index of a rule is expected.
pub const THE_LEVEL: usize = usize::MAX;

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
pub struct SymbolMeaning {
    /// By owner.
    pub fields: [Option<FieldId>; 3],
    pub kind: Option<KindId>,
}

#[derive(Default)]
pub struct Timers {
    /// The rule that set each, by its tick and then its number.
    pub waiting: BTreeMap<(u64, i64), usize>,
    /// How many have been set, which gives each its number.
    pub made: i64,
}

/// What `switch` has done.
#[derive(Default)]
pub struct Switches {
    /// By the rule's name, which outlasts a save.
    pub silent: BTreeMap<Text, Silence>,
    /// The running timer belongs to a rule that was silent when it fell due.
    pub is_in_silent_timer: bool,
}

#[derive(Clone)]
pub struct Silence {
    /// The rule that asked for it, unless a level or the console did.
    pub by: Option<Text>,
    /// It has yet to hear `on_level` for this level.
    pub missed_level: bool,
}

/// What hooks have given `tick_on_key` and `key_hint`, which wins over the top of a file. Each comes
/// with the rule that gave it, unless a level or the console did.
#[derive(Default)]
pub struct SenseChanges {
    pub ticks_on_key: Option<(Option<Text>, bool)>,
    /// Oldest first. With no text, the hint is taken away.
    pub key_hints: Vec<(Option<Text>, Key, Option<Text>)>,
}

/// Lines for the terminal.
#[derive(Default)]
pub struct Printed {
    pub lines: Vec<String>,
    pub bytes: usize,
    /// The first few lines of the last tick, each with what printed it, as [`Attribution::by`].
    pub printers: Vec<(String, String)>,
}

/// The random streams that rules draw from.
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
    pub first_values: BTreeMap<(Text, Text), DeclaredValue>,
    /// Fields that `add_snake` declared, with the rule that called it.
    pub late_fields: BTreeMap<Text, Text>,
}

#[derive(Default)]
pub struct State {
    pub world: World,
    pub sources: Sources,
    /// The global functions that are written in Rust, for messages that mention them.
    pub functions: Vec<&'static vm::Native<State>>,
    pub date: Text,
    /// What earlier games kept, as it was when this one began.
    pub memory: Memory,
    /// It is another `Rc` after each change, for as long as anyone holds the last.
    pub kept: Rc<Kept>,
    pub semantics: Semantics,
    /// The last that was run.
    pub console_line: Option<Text>,
    pub program: Rc<Program>,
    pub load_pass: Option<Box<LoadPass>>,
    pub running: Running,
    /// The memory that the baseline takes, which does not count against the rules.
    pub baseline_bytes: usize,
    pub listeners: [RuleSet; Hook::ALL.len()],
    /// Only in a replay that is being looked into: each hook that has run, with its rule's name.
    pub hooks_run: Option<BTreeSet<(Text, usize)>>,
    /// By symbol.
    pub meanings: Vec<SymbolMeaning>,
    pub origins: SnakeOrigins,
    pub timers: Timers,
    pub switches: Switches,
    pub sense_changes: SenseChanges,
    pub chance: Chance,
    pub leftovers: Leftovers,
    /// Every name that a sprite has had, by its [`crate::world::Shape::Own`].
    pub sprite_names: Vec<Text>,
    /// How colours were written, so that `thing.colour == "red"` can be true.
    pub spellings: HashMap<Colour, Text>,
    pub search: Search,
    /// `on_edge`'s answers, cached for as long as the running hook cannot change them.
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
        plain_error(format!("`{native}` failed because of a fault in gridcoil itself"))
    }
}

impl State {
    #[inline(always)]
    pub fn meaning(&self, symbol: Symbol) -> SymbolMeaning {
        const NONE: SymbolMeaning = SymbolMeaning { fields: [None; 3], kind: None };
        *self.meanings.get(symbol.0 as usize).unwrap_or(&NONE)
    }

    pub fn meaning_mut(&mut self, symbol: Symbol) -> &mut SymbolMeaning {
        let index = symbol.0 as usize;
        if self.meanings.len() <= index {
            self.meanings.resize(index + 1, SymbolMeaning::default());
        }
        &mut self.meanings[index]
    }

    pub fn running_rule_name(&self) -> Text {
        let rule = self.program.rules.get(self.running.rule);
        rule.map_or("the level".into(), |rule| rule.name.clone())
    }

    pub fn is_silent(&self, rule: usize) -> bool {
        let rule = self.program.rules.get(rule);
        rule.is_some_and(|rule| self.switches.silent.contains_key(&rule.name))
    }

    pub fn field_named(&self, owner: Owner, name: &str) -> Option<FieldId> {
        self.world.schema[owner as usize].iter().position(|field| *field.name == *name)
    }

    pub fn tick_budget(&self, run: Run) -> Budget {
        run.budget(self.program.largest_area, self.baseline_bytes)
    }

    /// The load that is under way.
    pub fn pass(&mut self) -> Result<&mut LoadPass, Error> {
        let pass = self.load_pass.as_deref_mut();
        pass.ok_or_else(|| plain_error("this works only at the top of a file"))
    }

    /// The declarations of the rule whose top level is running.
    pub fn draft(&mut self) -> Result<&mut RuleDraft, Error> {
        let draft = self.pass()?.open_drafts.last_mut();
        draft.ok_or_else(|| plain_error("only a rule can declare this, not a level"))
    }

    /// A handle as `print` and the inspector show it.
    pub fn handle_text(&self, handle: Handle) -> String {
        let world = &self.world;
        match handle {
            Handle::Cell(cell) => cell.to_string(),
            Handle::Snake(id) => match world.index_of(id) {
                Some(index) => world.snakes()[index].name.to_string(),
                None => "a removed snake".to_owned(),
            },
            Handle::Thing(id) => match world.recent_thing(id) {
                Some(thing) => format!("{} at {}", world.kinds[thing.kind].name, thing.cell()),
                None => "a removed thing".to_owned(),
            },
            other => other.noun().replace('`', ""),
        }
    }

    pub fn fields_of(&self, holder: Handle) -> Option<&Fields> {
        match holder {
            Handle::Snake(id) => Some(&self.world.snakes()[self.world.index_of(id)?].fields),
            Handle::Thing(id) => Some(self.world.recent_thing(id)?.fields()),
            _ => Some(&self.world.fields),
        }
    }
}

/// The game that a test plays.
pub trait Subject {
    fn request(&mut self, name: &str, details: &Datum) -> Result<Datum, Error>;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attribution {
    /// Such as "poison.lua line 21".
    pub by: String,
    /// Such as "hit Green".
    pub what: String,
    /// The snake that it hit or killed.
    pub victim: Option<SnakeId>,
}
