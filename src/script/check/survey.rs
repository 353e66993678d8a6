//! What must be known about a whole file before any one line of it can be judged.

use std::collections::{BTreeMap, BTreeSet};

use super::syntax::Span;
use super::types::ValueType;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variable {
    /// By where it is declared.
    Local(Span),
    Global(String),
    /// A declared field, by its owner's index.
    Field(usize, String),
}

#[derive(Default)]
pub struct Survey {
    pub globals_set: BTreeSet<String>,
    /// Those that are set other than from their own value, as `n = n + 1` does.
    pub globals_given: BTreeSet<String>,
    pub globals_read: BTreeSet<String>,
    pub local_names: BTreeSet<String>,
    /// Locals, by where they are declared.
    pub locals_read: BTreeSet<Span>,
    pub locals_reassigned: BTreeSet<Span>,
    /// Locals that are not read after the last line that sets them, with that line's name for them.
    pub locals_left_unread: BTreeMap<Span, Span>,
    /// The one type of all that a variable is set to.
    assigned: BTreeMap<Variable, ValueType>,
    /// Variables that certainly start with a value.
    initialised: BTreeSet<Variable>,
    /// Names that are set after a dot or given to `spawn`.
    pub fields_written: BTreeSet<String>,
    /// A table of the file's own has a key `kind`.
    pub has_own_kind_keys: bool,
    /// What `hit` and `kill` are given. `None` stands for any that is worked out.
    pub causes: BTreeSet<Option<String>>,
    /// Libraries that the file adds to, or passes around.
    pub libraries_changed: BTreeSet<String>,
    /// Such as `math.pow`, where it is looked at and not called.
    pub members_tested: BTreeSet<String>,
    /// Kinds that a `.kind` is compared with.
    pub kinds_compared: BTreeSet<String>,
    /// The keys given to `add_snake`.
    pub snake_fields: BTreeSet<String>,
    /// `add_snake` is given keys that are not written out.
    pub adds_unknown_fields: bool,
    /// Another setting might declare other kinds and fields.
    pub declares_conditionally: bool,
}

impl Survey {
    pub fn assign(&mut self, variable: Variable, ty: ValueType) {
        let so_far = self.assigned.entry(variable).or_insert(ty);
        if *so_far != ty {
            *so_far = ValueType::Unknown;
        }
    }

    pub fn initialise(&mut self, variable: Variable, ty: ValueType) {
        self.initialised.insert(variable.clone());
        self.assign(variable, ty);
    }

    /// A field of this name is set on something, which may be of any owner.
    pub fn assign_field(&mut self, name: &str, ty: ValueType) {
        for owner in 0..3 {
            self.assign(Variable::Field(owner, name.to_owned()), ty);
        }
    }

    /// What the variable holds throughout the game.
    pub fn type_of(&self, variable: &Variable) -> ValueType {
        let ty = self.assigned.get(variable).filter(|_| self.initialised.contains(variable));
        ty.copied().unwrap_or(ValueType::Unknown)
    }

    /// Whether globals may be read and set without being named.
    pub fn reaches_globals(&self) -> bool {
        let is_named = |name| self.globals_read.contains(name) || self.globals_set.contains(name);
        ["_G", "_ENV", "rawset"].into_iter().any(is_named) || self.local_names.contains("_ENV")
    }

    /// Text that is loaded shares the file's globals, and may set or use any of them.
    pub fn loads_text(&self) -> bool {
        self.globals_read.contains("load")
    }

    pub fn catches_errors(&self) -> bool {
        self.globals_read.contains("pcall") || self.globals_read.contains("xpcall")
    }
}
