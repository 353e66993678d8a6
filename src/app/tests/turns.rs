//! Clicks, the keys that rules ask for, and games that wait for each key.

use super::*;
use crate::grid::Cell;
use crate::timeline::Recording;

const LISTENER: &str = "function on_key(key) print(game.tick, key) end
    function on_click(cell) print(game.tick, cell) end";

fn taking_turns(more: &str) -> TestApp {
    TestApp::with(&format!("tick_on_key(true) {LISTENER} {more}"))
}

#[test]
fn a_click_starts_the_game_and_is_replayed_but_is_not_heard_in_a_pause() {
    let mut app = TestApp::with(LISTENER);
    app.app.command(Command::Click(Cell::new(3, 4)));
    app.app.command(Command::Click(Cell::new(20, 4)));
    app.ticks(1);
    app.tap("space");
    app.app.command(Command::Click(Cell::new(5, 5)));
    app.tap("space");
    app.ticks(2);
    assert_eq!(app.reports(), ["1\t(3, 4)"]);

    let text = app.session().timeline().recording().to_text();
    let recording = Recording::from_text("a.coil", &text).unwrap();
    let mut playback = recording.play().unwrap();
    playback.step().unwrap();
    assert_eq!(playback.printed(), ["1\t(3, 4)"]);
}

#[test]
fn a_click_does_nothing_in_a_game_that_has_no_such_hook() {
    let mut app = TestApp::with("on_click = 5 function on_tick() print(on_click) end");
    app.app.command(Command::Click(Cell::new(3, 4)));
    app.ticks(2);
    assert_eq!(app.state(), (Phase::Ready, 0));
}

#[test]
fn a_hinted_key_goes_to_the_rules_until_the_hint_is_taken_out() {
    let mut app = TestApp::with(&format!("key_hint('n', 'nudge') {LISTENER}"));
    app.tap("n");
    app.ticks(1);
    assert_eq!(app.reports(), ["1\tn"]);
    app.save("mine.lua", LISTENER);
    app.tap("n");
    assert_eq!(app.state(), (Phase::Ready, 0));
}

#[test]
fn each_key_and_click_has_a_tick_to_itself_and_time_alone_has_none() {
    let mut app = taking_turns("");
    app.tap("up up shift x left");
    app.app.command(Command::Click(Cell::new(1, 2)));
    app.tap("down");
    app.wait(2000);
    let heard = ["1\tup", "2\tup", "3\tshift", "3\tx", "4\tleft", "5\t(1, 2)", "6\tdown"];
    assert_eq!(app.reports(), heard);
    assert_eq!(app.state(), (Phase::Playing, 6));

    app.save("mine.lua", LISTENER);
    app.ticks(2);
    assert_eq!(app.snapshot().tick, 8);
}

#[test]
fn backspace_undoes_moves_even_the_one_that_ended_the_game() {
    let mut app = taking_turns("function on_tick() if game.tick == 3 then lose() end end");
    let (x, y) = app.head();
    app.tap("up up up");
    app.wait(10);
    assert_eq!(app.state(), (Phase::Over, 3));
    app.tap("backspace backspace right");
    app.wait(10);
    assert_eq!((app.state(), app.head()), ((Phase::Playing, 2), (x + 1, y - 1)));
    app.tap("backspace backspace backspace");
    app.wait(10);
    assert_eq!((app.state(), app.head()), ((Phase::Playing, 0), (x, y)));
}

#[test]
fn a_hook_can_let_the_clock_run_and_one_undo_takes_all_that_back() {
    let mut app = taking_turns("function on_tick() tick_on_key(game.tick >= 4) end");
    app.tap("up");
    app.wait(2000);
    assert_eq!(app.snapshot().tick, 4);
    app.tap("backspace");
    app.wait(500);
    assert_eq!(app.state(), (Phase::Playing, 0));
}

#[test]
fn the_autopilot_does_not_wait_for_keys() {
    let files = [("mine.lua", "tick_on_key(true)")];
    let mut app = TestApp::launch(&["mine.lua"], &files, true).unwrap();
    app.ticks(3);
    assert_eq!(app.snapshot().tick, 3);
}
