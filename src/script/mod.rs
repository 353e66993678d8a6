//! The Lua side of a game: sandbox, budgets, API, hooks, merge and diagnostics.

pub mod built_in;
mod diagnostic;
mod recipe;
mod sources;

pub use diagnostic::{Diagnostic, Excerpt, Fault, Severity};
pub use recipe::{Occasion, Recipe, RuleSummary, Setting, SettingValue, Variant};
pub use sources::{Entry, Files, MemoryFiles, Sources};

/// One state of the rules that is known to load: a recipe, and every file that it read.
#[derive(Clone)]
pub struct Edition {
    pub recipe: Recipe,
    pub sources: Sources,
    pub variant: Variant,
    /// In the order in which they run.
    pub rules: Vec<RuleSummary>,
    pub warnings: Vec<Diagnostic>,
}

impl Edition {
    /// Tries the rules in a VM of their own. Either way, `sources` learns which files matter.
    pub fn load(_recipe: &Recipe, _sources: &Sources, _occasion: &Occasion) -> Result<Self, Fault> {
        todo!()
    }
}
