//! Which games keep anything, and which get it back.

use super::*;
use crate::project::Memory;
use crate::timeline::Recording;

const COUNTER: &str = "function on_tick() keep('ticks', remember('ticks', 0) + 1) end
    function on_draw() show('Ticks', remember('ticks', 0)) end";

fn shown(app: &TestApp) -> &str {
    &app.snapshot().drawing.shown[0].1
}

/// Closes the window, and gives each game and value that it asked to have stored.
fn stored(app: &mut TestApp) -> Vec<String> {
    app.app.handle(AppEvent::Closing);
    app.take(|effect| match effect {
        Effect::StoreMemory { game, kept } => {
            Some(format!("{game}: {}", kept["mine.ticks"].clone()?))
        }
        _ => None,
    })
}

fn memory(ticks: &str) -> Memory {
    Memory::from([("mine.ticks".to_owned(), ticks.into())])
}

#[test]
fn a_new_game_remembers_the_last_and_the_disk_is_not_written_at_every_tick() {
    let mut app = TestApp::with(COUNTER);
    app.tap("up");
    app.ticks(5);
    app.tap("n");
    assert_eq!(shown(&app), "5");
    assert_eq!(stored(&mut app), ["mine.lua, wrap: 1", "mine.lua, wrap: 5"]);
}

#[test]
fn a_recording_has_only_its_own_game_s_memory_and_keeps_nothing_even_if_taken_over() {
    let mut app = TestApp::with(COUNTER);
    let games = [("mine.lua, wrap".into(), memory("40")), ("mine.lua".into(), memory("987654321"))];
    app.reply(Reply::Memories(games.into()));
    app.tap("up");
    app.ticks(2);
    let text = app.session().timeline().recording().to_text();
    assert!(!text.contains("987654321"));

    let recording = Recording::from_text("a.coil", &text).unwrap();
    let watch = |files: Rc<MemoryFiles>| App::watch(recording, files, &[], next_seed_and_date());
    let mut watcher = TestApp::among(&[], watch).unwrap();
    watcher.reply(Reply::Memories([("mine.lua, wrap".into(), memory("7"))].into()));
    watcher.ticks(4);
    assert_eq!(shown(&watcher), "42");
    watcher.tap("enter");
    watcher.ticks(2);
    assert!(watcher.session().timeline().has_played());
    watcher.tap("n");
    assert_eq!(shown(&watcher), "0");
    watcher.tap("up");
    watcher.ticks(2);
    assert_eq!(stored(&mut watcher), [""; 0]);
}

#[test]
fn the_autopilot_a_what_if_and_a_game_that_never_began_keep_nothing() {
    let mut piloted = TestApp::launch(&["mine.lua"], &[("mine.lua", COUNTER)], true).unwrap();
    piloted.ticks(3);
    assert_eq!((stored(&mut piloted).len(), shown(&piloted)), (0, "3"));

    let mut unplayed = TestApp::with("function on_start() keep('ticks', 1) end");
    unplayed.ticks(3);
    assert_eq!(stored(&mut unplayed), [""; 0]);

    let mut app = TestApp::with("function on_tick() end");
    app.tap("up");
    app.ticks(3);
    app.app.command(Command::Rewind(Rewind::To(1)));
    app.save("mine.lua", COUNTER);
    app.ticks(3);
    assert!(app.session().what_if().is_some());
    assert_eq!(stored(&mut app), [""; 0]);
}
