//! From a command line to rules that are ready to play.

use std::rc::Rc;

use super::arguments::GameArguments;
use crate::host::{Disk, terminal, today};
use crate::library::{Recipe, Rules};
use crate::project::{Diagnostic, Error, SeedAndDate, Sources};
use crate::script::RulesVersion;

fn warn_of_unused_seed(game: &GameArguments, version: &RulesVersion) {
    if game.seed.is_some() && version.variant.seed.is_some() {
        let message =
            format!("--seed changes nothing, because {} chooses its own", version.variant.title);
        terminal::report([Diagnostic::warning(message)]);
    }
}

/// For a command with no window, which has no chance to wait for a file to be mended.
pub fn load_rules(game: &GameArguments) -> Result<Rules, Error> {
    let mut recipe = Recipe::new().seed(game.seed.unwrap_or(1)).date(&date(game));
    recipe.inner = game.recipe();
    let rules = recipe.load().map_err(|error| error.0)?;
    warn_of_unused_seed(game, &rules.version);
    terminal::report(rules.warnings());
    Ok(rules)
}

/// For a window, where a rule can be mended but the command line cannot. Gives the paths that the
/// rules read.
pub fn check_usage(game: &GameArguments) -> Result<Vec<String>, Error> {
    let sources = Sources::new(Rc::new(Disk));
    let seed_and_date = SeedAndDate::new(game.seed.unwrap_or(1), date(game));
    match RulesVersion::load(&game.recipe(), &sources, &seed_and_date) {
        Ok(version) => match version.launch_errors.first() {
            Some(error) => return Err(error.clone().into()),
            None => warn_of_unused_seed(game, &version),
        },
        Err(error) if error.is_usage => return Err(error),
        Err(_) => {}
    }
    Ok(sources.paths())
}

fn date(game: &GameArguments) -> String {
    game.date.clone().unwrap_or_else(today)
}
