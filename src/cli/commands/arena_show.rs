//! `gridcoil arena --show`: a tournament that has been played, in a window.

use std::path::Path;

use super::play;
use crate::app::App;
use crate::app::arena::{Arena, Match};
use crate::classroom::Tournament;
use crate::cli::arguments::WindowArguments;
use crate::cli::output::arena_sheets::Played;
use crate::host::{self, Watcher};
use crate::project::Error;

/// Returns when the window is closed. The recordings are in `folder`.
pub fn show(
    tournament: &Tournament,
    outcomes: &[Result<Played, Error>],
    folder: &Path,
    projector: bool,
) -> anyhow::Result<()> {
    let names = tournament.contestants.iter().map(|bot| bot.name.clone()).collect();
    let matches = outcomes.iter().zip(1..).filter_map(|(outcome, number)| {
        let Played { bout, recording } = outcome.as_ref().ok()?;
        let recording = folder.join(recording).to_string_lossy().into_owned();
        Some(Match { number, bout: bout.clone(), recording })
    });
    let arena = Arena::new(names, matches.collect());
    let watcher = Watcher::new(Path::new("."));
    let mut app = App::at_arena(watcher.files(), arena, host::next_seed_and_date(None, None));
    play::show(&mut app, watcher, &WindowArguments { projector })
}
