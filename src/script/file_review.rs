//! Checks files that are not being played: rules, modules, levels and tests.

use std::rc::Rc;

use super::check::{Purpose, apparent_purpose, has_tests, is_error, is_in_lib};
use super::engine::Engine;
use super::load::{not_a_rule, source_text};
use super::model::Run;
use super::rules_version::RulesVersion;
use super::setup::new_vm;
use crate::project::{
    Diagnostic, Error, Files, Overlay, Recipe, SeedAndDate, Sources, built_in, paths,
};
use crate::world::Text;

pub struct ReviewedFile {
    pub path: String,
    /// The folder that it was found in, if it was not named itself.
    pub game: Option<String>,
}

/// Every diagnostic in the files, each once.
pub fn review(
    documents: &[ReviewedFile],
    files: Rc<dyn Files>,
    seed_and_date: &SeedAndDate,
) -> Vec<Diagnostic> {
    let sources = Sources::new(files.clone());
    let purposes: Vec<_> =
        documents.iter().map(|it| purpose(it, &sources, seed_and_date)).collect();
    let rules = documents.iter().zip(&purposes).filter(|(_, it)| matches!(it, Ok(Purpose::Rule)));
    let rules = rules.map(|(document, _)| document.path.clone()).collect();
    let review = Review { documents, rules, files, seed_and_date };
    let mut diagnostics = Vec::new();
    for (document, purpose) in documents.iter().zip(purposes) {
        let found = match purpose {
            Ok(Purpose::Test) => Vec::new(),
            Ok(Purpose::Module) if is_library(document) => review.library(document),
            Ok(purpose) => review.in_best_game(document, purpose).unwrap_or_else(|it| vec![*it]),
            Err(error) if is_library(document) && document.game.is_some() => {
                vec![error.into_warning()]
            }
            Err(error) => vec![*error],
        };
        for diagnostic in found {
            let text = |it: &Diagnostic| it.clone().into_warning().to_string();
            match diagnostics.iter().position(|it| text(it) == text(&diagnostic)) {
                Some(index) if is_error(&diagnostic) => diagnostics[index] = diagnostic,
                Some(_) => {}
                None => diagnostics.push(diagnostic),
            }
        }
    }
    diagnostics
}

/// A `lib` above the game's own folder does not count.
fn is_library(document: &ReviewedFile) -> bool {
    let game = document.game.as_deref().unwrap_or_default();
    is_in_lib(document.path.strip_prefix(game).unwrap_or(&document.path))
}

/// Fails for a file that cannot be read, or that is not Lua although its name says so.
fn purpose(
    document: &ReviewedFile,
    sources: &Sources,
    seed_and_date: &SeedAndDate,
) -> Result<Purpose, Error> {
    let path = document.path.as_str();
    let mut vm = new_vm(sources, seed_and_date, Default::default())?;
    let mut lua = vm.lua();
    let source = source_text(sources, path)?.to_string();
    if paths::is_lua_txt(path) {
        return Err(not_a_rule(path).into_warning().into());
    }
    if !paths::is_lua(path) {
        return Ok(Purpose::Level);
    }
    lua.begin_budget(Run::Live.budget(0, 0));
    lua.compile(path, &source, None)?;
    Ok(match paths::file_name(paths::folder_of(path)) {
        "lib" => Purpose::Module,
        _ if is_library(document) && document.game.is_some() => Purpose::Module,
        "levels" => Purpose::Level,
        paths::TESTS_FOLDER => Purpose::Test,
        _ if has_tests(&source) => Purpose::Test,
        _ => apparent_purpose(&source).unwrap_or(Purpose::Rule),
    })
}

struct Review<'a> {
    documents: &'a [ReviewedFile],
    rules: Vec<String>,
    files: Rc<dyn Files>,
    seed_and_date: &'a SeedAndDate,
}

impl Review<'_> {
    /// A rule that requires the file reports its errors. Until one does they stop nothing, and one
    /// part of a library may not even load without the others.
    fn library(&self, document: &ReviewedFile) -> Vec<Diagnostic> {
        let found = match self.in_best_game(document, Purpose::Module) {
            Ok(found) => found,
            Err(_) if document.game.is_some() => Vec::new(),
            Err(error) => vec![*error],
        };
        found.into_iter().map(Diagnostic::into_warning).collect()
    }

    /// Nothing says which files are played together, so a file is tried alone, with its folder,
    /// with all the rules and with each. The game that suits it best counts.
    fn in_best_game(
        &self,
        document: &ReviewedFile,
        purpose: Purpose,
    ) -> Result<Vec<Diagnostic>, Error> {
        let weight =
            |found: &[Diagnostic]| (found.iter().filter(|it| is_error(it)).count(), found.len());
        let others: Vec<_> =
            self.rules.iter().filter(|it| **it != document.path).cloned().collect();
        let games = document.game.iter().map(|game| vec![game.clone()]);
        let games = games.chain([others.clone()]).chain(others.into_iter().map(|it| vec![it]));
        let mut best = self.play(document, purpose, Vec::new());
        for rules in games {
            if best.as_ref().is_ok_and(Vec::is_empty) {
                break;
            }
            if let Ok(found) = self.play(document, purpose, rules)
                && best.as_ref().map_or(true, |best| weight(&found) < weight(best))
            {
                best = Ok(found);
            }
        }
        best
    }

    /// Loads a game that has the document in it, and plays it to tick 0.
    fn play(
        &self,
        document: &ReviewedFile,
        purpose: Purpose,
        rules: Vec<String>,
    ) -> Result<Vec<Diagnostic>, Error> {
        let mut recipe = Recipe { rules, ..Recipe::default() };
        let mut files = self.files.clone();
        let path = document.path.as_str();
        match purpose {
            Purpose::Level => recipe.level = Some(path.to_owned()),
            Purpose::Module => {
                let requirer = requirer(path);
                recipe.rules.push(requirer.0.clone());
                files = Rc::new(Overlay { texts: vec![requirer], files });
            }
            _ => recipe.rules.push(path.to_owned()),
        }
        let mut version =
            RulesVersion::load_with_errors(&recipe, &Sources::new(files), self.seed_and_date)?;
        let mut found = std::mem::take(&mut version.warnings);
        let has_errors = found.iter().any(is_error);
        // Each of the other files is reviewed separately.
        let is_ours = |diagnostic: &Diagnostic| {
            let file = diagnostic.file.as_deref().unwrap_or(path);
            file == path || !built_in::owns(file) && self.documents.iter().all(|it| it.path != file)
        };
        // A game that another file's error keeps from starting says little about this one.
        if let Some(error) = found.iter().find(|it| is_error(it))
            && !found.iter().any(|it| is_error(it) && is_ours(it))
        {
            return Err(error.clone().into());
        }
        if !has_errors && purpose != Purpose::Module {
            match Engine::start(&version, self.seed_and_date, Run::Live) {
                Ok(mut engine) => found.extend(engine.take_warnings()),
                Err(error) if error.file.as_deref() == Some(path) => found.push(*error),
                Err(error) => return Err(error),
            }
        }
        found.retain(is_ours);
        Ok(found)
    }
}

/// The path and text of a rule that only requires `module`.
fn requirer(module: &str) -> (String, Text) {
    let beside = (paths::folder_of(module), paths::file_name(module));
    let (root, name) = module.rsplit_once("/lib/").unwrap_or(beside);
    (paths::join(root, "(check).lua"), format!("require {name:?}").into())
}
