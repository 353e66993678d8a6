//! `gridcoil edit`: a level, painted with the mouse.

use std::path::Path;

use anyhow::bail;

use super::play;
use crate::app::editor::Editor;
use crate::app::{App, AppEvent, OpenedMap, Reply};
use crate::cli::arguments::{GameArguments, WindowArguments};
use crate::cli::launch;
use crate::host::{self, Watcher, terminal};
use crate::project::paths;

pub fn edit(level: &str, rules: Vec<String>, window: &WindowArguments) -> anyhow::Result<()> {
    let OpenedMap { path, draft, notice } = host::open_level(level)?;
    launch::check_usage(&GameArguments { rules: rules.clone(), ..GameArguments::default() })?;
    let folder = std::path::absolute(&path)?.with_file_name("");
    let place = format!("changes are saved as {} in {}", paths::file_name(&path), folder.display());
    let watcher = Watcher::new(Path::new("."));
    let mut app =
        App::edit(watcher.files(), (path, draft), rules, host::next_seed_and_date(None, None));
    for notice in notice.into_iter().chain([place]) {
        app.handle(AppEvent::Reply(Reply::Note(notice)));
    }
    play::show(&mut app, watcher, window)?;
    if let Some((text, why)) = app.editor().and_then(Editor::unsaved_level) {
        terminal::print(text);
        bail!("the level above was not saved, because {why}");
    }
    Ok(())
}
