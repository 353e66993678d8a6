//! What must be known about a whole file before any one line of it can be judged.

use std::collections::BTreeSet;

use super::syntax::Span;

#[derive(Default)]
pub struct Survey {
    pub globals_set: BTreeSet<String>,
    pub globals_read: BTreeSet<String>,
    pub local_names: BTreeSet<String>,
    /// Locals, by where they are declared.
    pub locals_read: BTreeSet<Span>,
    pub locals_reassigned: BTreeSet<Span>,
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
    /// Whether globals may be read and set without being named.
    pub fn reaches_globals(&self) -> bool {
        let is_named = |name| self.globals_read.contains(name) || self.globals_set.contains(name);
        ["_G", "_ENV", "rawset"].into_iter().any(is_named) || self.local_names.contains("_ENV")
    }

    pub fn catches_errors(&self) -> bool {
        self.globals_read.contains("pcall") || self.globals_read.contains("xpcall")
    }
}
