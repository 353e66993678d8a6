//! Does for the app what takes a disk.

use std::path::Path;

use crate::app::{App, Errand};
use crate::host::files::disk::write_atomically;
use crate::host::files::folders::make_folder;
use crate::host::files::workspace::{keep_copy, own_games};

pub(super) fn run_errands(app: &mut App) {
    let in_words = |error: anyhow::Error| format!("{error:#}");
    for errand in app.take_errands() {
        match errand {
            Errand::FindGames => app.offer_games(own_games()),
            Errand::Write(copy) => {
                let folder = keep_copy(&copy).map(|folder| folder.display().to_string());
                app.play_copy(folder.map_err(in_words));
            }
            Errand::SaveLevel { path, text } => {
                let path = Path::new(&path);
                let made = path.parent().map_or(Ok(()), make_folder);
                let saved = made.and_then(|()| write_atomically(path, text.as_bytes()));
                app.note_level_saved(text, saved.map_err(in_words));
            }
        }
    }
}
