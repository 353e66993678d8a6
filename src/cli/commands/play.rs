//! `gridcoil play`.

use std::path::Path;

use crate::app::{App, Command, Restyle};
use crate::cli::arguments::{GameArguments, WindowArguments};
use crate::cli::launch;
use crate::host::{self, Destination, Format, Watcher, next_seed_and_date, terminal};
use crate::project::Diagnostic;

/// Plays in a window until it is closed.
pub fn play(game: &GameArguments, window: &WindowArguments) -> anyhow::Result<()> {
    let inputs = launch::check_usage(game)?;
    let record =
        game.record.as_ref().map(|path| Destination::new(path, Format::Recording, &inputs));
    let record = record.transpose()?;
    let watcher = Watcher::new(Path::new("."));
    let next_seed_and_date = next_seed_and_date(game.seed, game.date.clone());
    let mut app =
        App::launch(watcher.files(), game.recipe(), next_seed_and_date).map_err(|usage| *usage)?;
    let shown = show(&mut app, watcher, window);
    // A window that never opened must not cost anyone an older recording of that name.
    if let Some(record) =
        record.filter(|_| shown.is_ok() || app.live().recording_revision().is_some())
    {
        match app.live().recording() {
            Some(recording) => record.write(recording.to_text().as_bytes())?,
            None => terminal::report([Diagnostic::warning("there was no game to record")]),
        }
    }
    shown
}

/// Opens a window on the menu.
pub fn menu() -> anyhow::Result<()> {
    let watcher = Watcher::new(Path::new("."));
    let mut app = App::at_menu(watcher.files(), next_seed_and_date(None, None));
    show(&mut app, watcher, &WindowArguments::default())
}

pub fn show(app: &mut App, watcher: Watcher, window: &WindowArguments) -> anyhow::Result<()> {
    if window.projector {
        app.command(Command::Restyle(Restyle::Projector));
    }
    host::show_in_window(app, watcher)
}
