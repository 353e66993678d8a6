//! What a save changed, and going back to the version before it.

use super::*;
use crate::project::Entry;

const SLOW: &str = "-- Pace\nSPEED = 8\n\ngame.speed = SPEED\n";
const FAST: &str = "-- Pace\nSPEED = 12\n\ngame.speed = SPEED\n";

fn after_a_save() -> TestApp {
    let mut app = TestApp::with(SLOW);
    app.tap("up");
    app.ticks(3);
    app.save("mine.lua", FAST);
    app
}

fn card(app: &TestApp) -> Vec<String> {
    let Some(changes) = app.app.live().changes() else { return Vec::new() };
    let lines = changes.lines.iter().map(|line| {
        let sign = if line.is_added { '+' } else { '-' };
        format!("{}:{} {sign} {}", line.file, line.number, line.text)
    });
    lines.chain(changes.values.clone()).collect()
}

fn running(app: &TestApp) -> (f64, bool) {
    (app.snapshot().speed, app.app.live().is_earlier_version_running())
}

#[test]
fn a_save_shows_its_lines_and_values_for_a_few_seconds() {
    let mut app = after_a_save();
    app.wait(3000);
    assert_eq!(
        card(&app),
        ["mine.lua:2 - SPEED = 8", "mine.lua:2 + SPEED = 12", "SPEED 8 → 12", "game.speed 8 → 12"]
    );
    app.wait(4000);
    assert_eq!(app.app.live().changes(), None);
}

#[test]
fn one_key_goes_back_and_forward_in_the_same_game_and_leaves_the_file_alone() {
    let mut app = after_a_save();
    app.tap("f4");
    assert_eq!((running(&app), app.state()), ((8.0, true), (Phase::Playing, 3)));
    assert_eq!(card(&app)[2], "SPEED 12 → 8");
    assert_eq!(app.files.read("mine.lua"), Entry::File(FAST.into()));
    app.tap("f4");
    assert_eq!((running(&app), app.state()), ((12.0, false), (Phase::Playing, 3)));
}

#[test]
fn the_earlier_version_lasts_through_a_new_game_and_a_refused_save_but_not_a_good_one() {
    let mut app = after_a_save();
    app.tap("f4 f2");
    assert_eq!(running(&app), (8.0, true));
    app.save("mine.lua", "game.speed = = 3");
    app.tap("f4");
    assert_eq!((running(&app), app.app.live().changes()), ((8.0, true), None));
    assert!(app.app.live().load_error().is_some());
    app.save("mine.lua", "game.speed = 3");
    assert_eq!(running(&app), (3.0, false));
    app.tap("f4");
    assert_eq!(running(&app), (8.0, true));
}

#[test]
fn before_any_save_the_key_says_that_there_is_nothing_to_go_back_to() {
    let mut app = TestApp::with(SLOW);
    app.tap("f4");
    assert_eq!(running(&app), (8.0, false));
    assert!(app.toasts()[0].starts_with("No earlier version"));
}

#[test]
fn in_the_past_a_save_shows_its_values_and_the_console_answers_for_the_tick_shown() {
    let mut app = after_a_save();
    app.ticks(2);
    app.tap("space left");
    app.save("mine.lua", SLOW);
    assert_eq!(card(&app)[2..], ["SPEED 12 → 8", "game.speed 12 → 8"]);
    app.tap("home f3");
    app.ask("game.tick");
    assert_eq!(app.app.console().unwrap().remarks()[1], Remark::Answer("0".into()));
}

#[test]
fn the_lesson_panel_says_so_while_the_running_rules_differ_from_the_files() {
    let mut app = after_a_save();
    let says_so = |app: &TestApp| format!("{:?}", app.panel_rows()).contains("differ from");
    app.tap("tab f4");
    assert!(says_so(&app));
    app.tap("f4");
    assert!(!says_so(&app));
}
