//! One state of the rules that is known to load.

use super::engine::new_vm;
use super::{Run, check};
use crate::project::{Diagnostic, Error, Recipe, RuleSummary, SeedAndDate, Sources, Variant};
use crate::world::Text;

/// A recipe, and every file that it read.
#[derive(Clone, Default)]
pub struct RulesVersion {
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

impl RulesVersion {
    /// Tries the rules in a VM of their own. Either way, `sources` learns which files matter.
    pub fn load(
        recipe: &Recipe,
        sources: &Sources,
        seed_and_date: &SeedAndDate,
    ) -> Result<Self, Error> {
        let version = Self::load_with_errors(recipe, sources, seed_and_date)?;
        match version.warnings.iter().find(|finding| check::is_error(finding)) {
            Some(error) => Err(error.clone().into()),
            None => Ok(version),
        }
    }

    /// Leaves the errors that are found by reading the files among the warnings.
    pub(super) fn load_with_errors(
        recipe: &Recipe,
        sources: &Sources,
        seed_and_date: &SeedAndDate,
    ) -> Result<Self, Error> {
        let mut vm = new_vm(sources, seed_and_date)?;
        let mut lua = vm.lua();
        lua.begin_budget(Run::Live.budget(0, 0));
        let program = lua.load(recipe, seed_and_date.seed)?;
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

    /// A recorded version with its rules described. It ran once, so it is not judged again.
    pub fn reopened(&self, seed_and_date: &SeedAndDate) -> Result<Self, Error> {
        let loaded = Self::load_with_errors(&self.recipe, &self.sources, seed_and_date)?;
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
