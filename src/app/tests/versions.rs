//! What a save changed, and going back to the version before it.

use super::*;
use crate::script::Entry;

const SLOW: &str = "-- Pace\nSPEED = 8\n\ngame.speed = SPEED\n";
const FAST: &str = "-- Pace\nSPEED = 12\n\ngame.speed = SPEED\n";

fn after_a_save() -> Desk {
    let mut desk = Desk::with(SLOW);
    desk.tap("up");
    desk.ticks(3);
    desk.save("mine.lua", FAST);
    desk
}

fn card(desk: &Desk) -> Vec<String> {
    let Some(changes) = desk.app.changes() else { return Vec::new() };
    let lines = changes.lines.iter().map(|line| {
        let sign = if line.is_added { '+' } else { '-' };
        format!("{}:{} {sign} {}", line.file, line.number, line.text)
    });
    lines.chain(changes.values.clone()).collect()
}

fn running(desk: &Desk) -> (f64, bool) {
    (desk.picture().speed, desk.app.is_earlier_version_running())
}

#[test]
fn a_save_shows_its_lines_and_values_for_a_few_seconds() {
    let mut desk = after_a_save();
    desk.wait(3000);
    assert_eq!(
        card(&desk),
        ["mine.lua:2 - SPEED = 8", "mine.lua:2 + SPEED = 12", "SPEED 8 → 12", "game.speed 8 → 12"]
    );
    desk.wait(4000);
    assert_eq!(desk.app.changes(), None);
}

#[test]
fn one_key_goes_back_and_forward_in_the_same_game_and_leaves_the_file_alone() {
    let mut desk = after_a_save();
    desk.tap("f4");
    assert_eq!((running(&desk), desk.state()), ((8.0, true), (Phase::Playing, 3)));
    assert_eq!(card(&desk)[2], "SPEED 12 → 8");
    assert_eq!(desk.files.read("mine.lua"), Entry::File(FAST.into()));
    desk.tap("f4");
    assert_eq!((running(&desk), desk.state()), ((12.0, false), (Phase::Playing, 3)));
}

#[test]
fn the_earlier_version_lasts_through_a_new_game_and_a_refused_save_but_not_a_good_one() {
    let mut desk = after_a_save();
    desk.tap("f4 f2");
    assert_eq!(running(&desk), (8.0, true));
    desk.save("mine.lua", "game.speed = = 3");
    desk.tap("f4");
    assert_eq!((running(&desk), desk.app.changes()), ((8.0, true), None));
    assert!(desk.app.refusal().is_some());
    desk.save("mine.lua", "game.speed = 3");
    assert_eq!(running(&desk), (3.0, false));
    desk.tap("f4");
    assert_eq!(running(&desk), (8.0, true));
}

#[test]
fn before_any_save_the_key_says_that_there_is_nothing_to_go_back_to() {
    let mut desk = Desk::with(SLOW);
    desk.tap("f4");
    assert_eq!(running(&desk), (8.0, false));
    assert!(desk.toasts()[0].starts_with("No earlier version"));
}

#[test]
fn in_the_past_a_save_shows_its_values_and_the_console_answers_for_the_tick_shown() {
    let mut desk = after_a_save();
    desk.ticks(2);
    desk.tap("space left");
    desk.save("mine.lua", SLOW);
    assert_eq!(card(&desk)[2..], ["SPEED 12 → 8", "game.speed 12 → 8"]);
    desk.tap("home f3");
    desk.ask("game.tick");
    assert_eq!(desk.app.console().unwrap().remarks()[1], Remark::Answer("0".into()));
}

#[test]
fn the_lesson_panel_says_so_while_the_running_rules_differ_from_the_files() {
    let mut desk = after_a_save();
    let says_so = |desk: &Desk| format!("{:?}", desk.app.panel_rows()).contains("differ from");
    desk.tap("tab f4");
    assert!(says_so(&desk));
    desk.tap("f4");
    assert!(!says_so(&desk));
}
