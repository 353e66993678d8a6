//! `gridcoil play`.

use std::path::Path;

use super::arguments::WindowArguments;
use crate::app::{App, Command, Restyle};
use crate::host::{self, Watcher};
use crate::script::{Occasion, Recipe};

/// Plays in a window until it is closed. Without a `seed`, each new game has its own.
pub fn play(
    recipe: Recipe,
    seed: Option<u64>,
    date: Option<String>,
    window: &WindowArguments,
) -> anyhow::Result<()> {
    let occasions = move || Occasion {
        seed: seed.unwrap_or_else(host::random_seed),
        date: date.clone().unwrap_or_else(host::today),
    };
    let watcher = Watcher::new(Path::new("."));
    let mut app = App::launch(watcher.files(), recipe, occasions).map_err(|usage| *usage)?;
    if window.projector {
        app.command(Command::Restyle(Restyle::Projector));
    }
    host::show_in_window(app, watcher)
}
