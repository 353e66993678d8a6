//! One state of the rules that is known to load.

use super::check;
use super::game::new_vm;
use super::{Attempt, Diagnostic, Fault, Occasion, Recipe, RuleSummary, Sources, Variant};
use crate::world::Text;

/// A recipe, and every file that it read.
#[derive(Clone, Default)]
pub struct Edition {
    pub recipe: Recipe,
    pub sources: Sources,
    pub variant: Variant,
    /// In the order in which they run.
    pub rules: Vec<RuleSummary>,
    /// The names of the kinds, as declared.
    pub kinds: Vec<Text>,
    pub warnings: Vec<Diagnostic>,
    /// What should stop a launch but not a game under way, where it is only a warning: a named
    /// file that is missing, or a `--set` that does not fit.
    pub complaints: Vec<Diagnostic>,
}

impl Edition {
    /// Tries the rules in a VM of their own. Either way, `sources` learns which files matter.
    pub fn load(recipe: &Recipe, sources: &Sources, occasion: &Occasion) -> Result<Self, Fault> {
        let edition = Self::load_with_errors(recipe, sources, occasion)?;
        match edition.warnings.iter().find(|finding| check::is_error(finding)) {
            Some(error) => Err(error.clone().into()),
            None => Ok(edition),
        }
    }

    /// Leaves the errors that are found by reading the files among the warnings.
    pub(super) fn load_with_errors(
        recipe: &Recipe,
        sources: &Sources,
        occasion: &Occasion,
    ) -> Result<Self, Fault> {
        let mut vm = new_vm(sources, occasion)?;
        let mut lua = vm.lua();
        lua.begin_budget(Attempt::First.budget(0, 0));
        let program = lua.load(recipe, occasion.seed)?;
        let findings = check::findings(&mut lua, &program, sources)?;

        let mut recipe = recipe.clone();
        for rule in &program.summaries {
            for setting in &rule.settings {
                let key = format!("{}.{}", rule.name, setting.name);
                recipe
                    .sliders
                    .retain(|name, slider| *name != key || slider.default == setting.default);
            }
        }
        let kinds = program.kinds.iter().map(|kind| kind.name.clone()).collect();
        let mut warnings = program.warnings;
        warnings.extend(findings);
        warnings.extend(program.complaints.iter().cloned().map(Diagnostic::into_warning));
        let (variant, rules, complaints) = (program.variant, program.summaries, program.complaints);
        Ok(Self { recipe, sources: sources.frozen(), variant, rules, kinds, warnings, complaints })
    }

    /// From a recording: enough to be replayed, with nothing known about its rules.
    pub fn recorded(recipe: Recipe, sources: Sources) -> Self {
        Self { recipe, sources, ..Self::default() }
    }

    /// A recorded edition with its rules described. It ran once, so it is not judged again.
    pub fn reopened(&self, occasion: &Occasion) -> Result<Self, Fault> {
        let loaded = Self::load_with_errors(&self.recipe, &self.sources, occasion)?;
        Ok(Self {
            recipe: self.recipe.clone(),
            sources: self.sources.clone(),
            warnings: Vec::new(),
            ..loaded
        })
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.recipe == other.recipe && self.sources == other.sources
    }
}
