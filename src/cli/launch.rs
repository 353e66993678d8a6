//! From a command line to rules that are ready to play.

use std::rc::Rc;

use super::arguments::GameArguments;
use crate::host::{Disk, terminal, today};
use crate::project::{Diagnostic, Error, SeedAndDate, Sources};
use crate::script::RulesVersion;

fn load(game: &GameArguments, sources: &Sources) -> Result<(RulesVersion, SeedAndDate), Error> {
    let seed_and_date =
        SeedAndDate { seed: game.seed.unwrap_or(1), date: game.date.clone().unwrap_or_else(today) };
    Ok((RulesVersion::load(&game.recipe(), sources, &seed_and_date)?, seed_and_date))
}

fn check_command_line(game: &GameArguments, version: &RulesVersion) -> Result<(), Error> {
    if let Some(complaint) = version.launch_errors.first() {
        return Err(complaint.clone().into());
    }
    if game.seed.is_some() && version.variant.seed.is_some() {
        let title = &version.variant.title;
        terminal::report([Diagnostic::warning(format!(
            "--seed changes nothing, because {title} chooses its own"
        ))]);
    }
    Ok(())
}

/// For a command with no window, which has no chance to wait for a file to be mended.
pub fn ready(game: &GameArguments) -> Result<(Rc<RulesVersion>, SeedAndDate), Error> {
    let (version, seed_and_date) = load(game, &Sources::new(Rc::new(Disk)))?;
    check_command_line(game, &version)?;
    terminal::report(&version.warnings);
    Ok((Rc::new(version), seed_and_date))
}

/// For a window, where a rule can be mended but the command line cannot. Gives the paths that the
/// rules read.
pub fn check_usage(game: &GameArguments) -> Result<Vec<String>, Error> {
    let sources = Sources::new(Rc::new(Disk));
    match load(game, &sources) {
        Ok((version, _)) => check_command_line(game, &version)?,
        Err(error) if error.is_usage => return Err(error),
        Err(_) => {}
    }
    Ok(sources.paths())
}
