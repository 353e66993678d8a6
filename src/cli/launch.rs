//! From a command line to rules that are ready to play.

use std::rc::Rc;

use super::arguments::GameArguments;
use crate::host::{Disk, terminal, today};
use crate::script::{Diagnostic, Edition, Fault, Occasion, Sources};

fn load(game: &GameArguments, sources: &Sources) -> Result<(Edition, Occasion), Fault> {
    let occasion =
        Occasion { seed: game.seed.unwrap_or(1), date: game.date.clone().unwrap_or_else(today) };
    Ok((Edition::load(&game.recipe(), sources, &occasion)?, occasion))
}

fn check_command_line(game: &GameArguments, edition: &Edition) -> Result<(), Fault> {
    if let Some(complaint) = edition.complaints.first() {
        return Err(complaint.clone().into());
    }
    if game.seed.is_some() && edition.variant.seed.is_some() {
        let title = &edition.variant.title;
        terminal::report([Diagnostic::warning(format!(
            "--seed changes nothing, because {title} chooses its own"
        ))]);
    }
    Ok(())
}

/// For a command with no window, which has no chance to wait for a file to be mended.
pub fn ready(game: &GameArguments) -> Result<(Rc<Edition>, Occasion), Fault> {
    let (edition, occasion) = load(game, &Sources::new(Rc::new(Disk)))?;
    check_command_line(game, &edition)?;
    terminal::report(&edition.warnings);
    Ok((Rc::new(edition), occasion))
}

/// For a window, where a rule can be mended but the command line cannot. Gives the paths that the
/// rules read.
pub fn check_usage(game: &GameArguments) -> Result<Vec<String>, Fault> {
    let sources = Sources::new(Rc::new(Disk));
    match load(game, &sources) {
        Ok((edition, _)) => check_command_line(game, &edition)?,
        Err(fault) if fault.is_usage => return Err(fault),
        Err(_) => {}
    }
    Ok(sources.paths())
}
