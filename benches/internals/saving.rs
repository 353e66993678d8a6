//! From the end of a save to the new rules running.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::report;
use crate::app::{App, AppEvent};
use crate::host::Watcher;
use crate::project::{Recipe, SeedAndDate};
use crate::test_support::recipe;

/// The window's own loop, less the drawing.
fn pump(app: &mut App, watcher: &mut Watcher, opened: Instant) {
    sleep(Duration::from_millis(4));
    if watcher.poll(Instant::now()) {
        app.handle(AppEvent::FilesChanged);
    }
    app.advance(&|| opened.elapsed());
}

#[test]
#[ignore = "a benchmark"]
fn save_to_applied() {
    let folder = tempfile::tempdir().unwrap();
    let (file, temporary) = (folder.path().join("mine.lua"), folder.path().join("saving.tmp"));
    let rule = |version: u32| format!("function on_draw() show('version', {version}) end");
    fs::write(&file, rule(0)).unwrap();
    let mut watcher = Watcher::new(folder.path());
    let recipe = Recipe { autopilot: true, ..recipe("wrap lives expire mine.lua") };
    let next_seed_and_date = || SeedAndDate::new(1, String::new());
    let opened = Instant::now();
    let mut app = App::launch(watcher.files(), recipe, next_seed_and_date).unwrap();

    let samples = (1..=40).map(|version| {
        (0..10).for_each(|_| pump(&mut app, &mut watcher, opened));
        if version % 2 == 0 {
            fs::write(&file, rule(version)).unwrap();
        } else {
            fs::write(&temporary, rule(version)).unwrap();
            fs::rename(&temporary, &file).unwrap();
        }
        let saved = Instant::now();
        let shown =
            |app: &App| app.session().unwrap().snapshot().drawing.shown.last().unwrap().1.clone();
        while *shown(&app) != version.to_string() {
            pump(&mut app, &mut watcher, opened);
        }
        saved.elapsed()
    });
    report("save to applied, in place and by rename in turn", samples.collect());
}
