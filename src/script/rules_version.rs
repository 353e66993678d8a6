//! One state of the rules that is known to load.

use super::check::{self, is_error};
use super::load::load_program;
use super::model::{Program, Run};
use super::setup::new_vm;
use crate::project::{
    Diagnostic, Error, Medals, Recipe, RuleSummary, SeedAndDate, Sources, Variant, paths,
};
use crate::world::Text;

/// A recipe, and every file that it read.
#[derive(Clone, Default)]
pub struct RulesVersion {
    pub recipe: Recipe,
    pub sources: Sources,
    pub variant: Variant,
    pub medals: Medals,
    /// In the order in which they run.
    pub rules: Vec<RuleSummary>,
    /// The names of the kinds, as declared.
    pub kinds: Vec<Text>,
    /// Whether the levels draw things, so that no other level could stand in.
    pub needs_its_levels: bool,
    pub warnings: Vec<Diagnostic>,
    /// What should stop a launch but not a game under way, where it is only a warning: a named
    /// file that is missing, or a `--set` that does not fit.
    pub launch_errors: Vec<Diagnostic>,
}

impl RulesVersion {
    /// Tries the rules in a VM of their own. Either way, `sources` learns which files matter.
    pub fn load(
        recipe: &Recipe,
        sources: &Sources,
        seed_and_date: &SeedAndDate,
    ) -> Result<Self, Error> {
        let version = Self::load_with_errors(recipe, sources, seed_and_date)?;
        match version.warnings.iter().find(|diagnostic| is_error(diagnostic)) {
            Some(error) => Err(error.clone().into()),
            None => Ok(version),
        }
    }

    /// Leaves the errors that are found by reading the files among the warnings.
    pub fn load_with_errors(
        recipe: &Recipe,
        sources: &Sources,
        seed_and_date: &SeedAndDate,
    ) -> Result<Self, Error> {
        let mut vm = new_vm(sources, seed_and_date, recipe.semantics)?;
        let mut lua = vm.lua();
        lua.begin_budget(Run::Live.budget(0, 0));
        let program = load_program(&mut lua, recipe, seed_and_date.seed)?;
        let diagnostics = check::diagnostics(&mut lua, &program)?;

        // A slider is forgotten once its setting's default has been edited.
        let mut recipe = recipe.clone();
        for rule in &program.summaries {
            for setting in &rule.settings {
                let key = format!("{}.{}", rule.name, setting.name);
                if recipe.sliders.get(&key).is_some_and(|it| it.default != setting.default) {
                    recipe.sliders.remove(&key);
                }
            }
        }
        let kinds = program.kinds.iter().map(|kind| kind.name.clone()).collect();
        let needs_its_levels = program.levels.iter().any(|it| !it.level.things.is_empty());
        let mut warnings = program.warnings;
        warnings.extend(diagnostics);
        let is_in_a_lesson = |file: &String| sources.is_lesson(paths::folder_of(file));
        warnings.retain(|it| !(it.is_about_a_stub && it.file.as_ref().is_some_and(is_in_a_lesson)));
        warnings.extend(program.launch_errors.iter().cloned().map(Diagnostic::into_warning));
        let Program { variant, medals, summaries: rules, launch_errors, .. } = program;
        let sources = sources.frozen();
        Ok(Self {
            recipe,
            sources,
            variant,
            medals,
            rules,
            kinds,
            needs_its_levels,
            warnings,
            launch_errors,
        })
    }

    /// From a recording: enough to be replayed, with nothing known about its rules.
    pub fn recorded(recipe: Recipe, sources: Sources) -> Self {
        Self { recipe, sources, ..Self::default() }
    }

    /// A recorded version with its rules described. It ran once, so it is not judged again.
    pub fn reopened(&self, seed_and_date: &SeedAndDate) -> Result<Self, Error> {
        let loaded = Self::load_with_errors(&self.recipe, &self.sources, seed_and_date)?;
        let Self { recipe, sources, .. } = self.clone();
        Ok(Self { recipe, sources, warnings: Vec::new(), ..loaded })
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.recipe == other.recipe && self.sources == other.sources
    }
}
