//! Finds the mistakes in what is being typed, before the game in progress hears of it.

use std::rc::Rc;

use crate::host::{Disk, today};
use crate::level;
use crate::project::{Diagnostic, Error, Recipe, SeedAndDate, Severity, Sources, paths};
use crate::script::{Engine, ReviewedFile, RulesVersion, Run, review};

/// Enough for the autopilot to turn and to eat. A half-typed line often loads, and fails only then.
const REHEARSED_TICKS: usize = 60;

pub fn check(folder: &str, edited: &str) -> Vec<Diagnostic> {
    let seed_and_date = SeedAndDate::new(1, today());
    let recipe = Recipe { rules: vec![folder.to_owned()], autopilot: true, ..Recipe::default() };
    let sources = Sources::new(Rc::new(Disk));
    let mut found = match RulesVersion::load_with_errors(&recipe, &sources, &seed_and_date) {
        Ok(version) => {
            let loads = version.warnings.iter().all(|it| it.severity == Severity::Warning);
            let failure = loads.then(|| rehearse(&version, &seed_and_date).err()).flatten();
            failure.map(|error| *error).into_iter().chain(version.warnings).collect()
        }
        Err(error) => vec![*error],
    };
    let is_a_map = paths::folder_of(edited).ends_with("/levels")
        && level::EXTENSIONS.contains(&paths::extension(edited).as_str());
    if (paths::is_lua(edited) || is_a_map) && !sources.paths().iter().any(|it| it == edited) {
        let file = ReviewedFile { path: edited.to_owned(), game: Some(folder.to_owned()) };
        let reviewed = review(&[file], Rc::new(Disk), &seed_and_date);
        found.extend(reviewed.into_iter().filter(|it| it.file.as_deref() == Some(edited)));
    }
    found
}

fn rehearse(version: &RulesVersion, seed_and_date: &SeedAndDate) -> Result<(), Error> {
    let mut engine = Engine::start(version, seed_and_date, Run::Live)?;
    for _ in 0..REHEARSED_TICKS {
        if engine.is_over() {
            break;
        }
        engine.tick(&[])?;
        engine.take_output();
    }
    Ok(())
}
