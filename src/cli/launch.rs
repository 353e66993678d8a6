//! From a command line to rules that are ready to play.

use std::rc::Rc;

use super::arguments::GameArguments;
use super::report;
use crate::host::{Disk, today};
use crate::script::{Diagnostic, Edition, Fault, Occasion, Sources};

fn load(game: &GameArguments) -> Result<(Edition, Occasion), Fault> {
    let occasion =
        Occasion { seed: game.seed.unwrap_or(1), date: game.date.clone().unwrap_or_else(today) };
    Ok((Edition::load(&game.recipe(), &Sources::new(Rc::new(Disk)), &occasion)?, occasion))
}

fn check_command_line(game: &GameArguments, edition: &Edition) -> Result<(), Fault> {
    if let Some(complaint) = edition.complaints.first() {
        return Err(complaint.clone().into());
    }
    if game.seed.is_some() && edition.variant.seed.is_some() {
        let title = &edition.variant.title;
        report::to_stderr([Diagnostic::warning(format!(
            "--seed changes nothing, because {title} chooses its own"
        ))]);
    }
    Ok(())
}

/// For a command with no window, which has no chance to wait for a file to be mended.
pub fn ready(game: &GameArguments) -> Result<(Rc<Edition>, Occasion), Fault> {
    let (edition, occasion) = load(game)?;
    check_command_line(game, &edition)?;
    report::to_stderr(&edition.warnings);
    Ok((Rc::new(edition), occasion))
}

/// For a window, where a rule can be mended but the command line cannot.
pub fn check_usage(game: &GameArguments) -> Result<(), Fault> {
    match load(game) {
        Ok((edition, _)) => check_command_line(game, &edition),
        Err(fault) if fault.is_usage => Err(fault),
        Err(_) => Ok(()),
    }
}
