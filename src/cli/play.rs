//! `gridcoil play`.

use std::path::Path;

use crate::app::App;
use crate::host::{self, Watcher};
use crate::script::{Occasion, Recipe};

/// Plays in a window until it is closed. Without a `seed`, each new game has its own.
pub fn play(recipe: Recipe, seed: Option<u64>, date: Option<String>) -> anyhow::Result<()> {
    let occasions = move || Occasion {
        seed: seed.unwrap_or_else(host::random_seed),
        date: date.clone().unwrap_or_else(host::today),
    };
    let watcher = Watcher::new(Path::new("."));
    let app = App::launch(watcher.files(), recipe, occasions).map_err(|usage| *usage)?;
    host::show_in_window(app, watcher)
}
