use std::cell::Cell;

use super::*;

#[test]
fn the_game_keeps_to_its_speed_however_often_it_looks_at_the_clock() {
    for speed in [1, 8, 60, 1000] {
        for frame in [1, 4, 50] {
            let mut app = TestApp::with(&format!("game.speed = {speed}"));
            app.tap("space");
            (0..2000 / frame).for_each(|_| app.jump(frame));
            assert_eq!(app.snapshot().tick, 2 * speed, "{frame} ms a frame");
        }
    }
}

#[test]
fn a_stall_is_worth_one_tick_at_most() {
    let mut app = TestApp::with("game.speed = 50");
    app.tap("space");
    app.wait(15);
    app.jump(60_000);
    app.wait(15);
    assert_eq!(app.snapshot().tick, 1);
    app.wait(5);
    assert_eq!(app.snapshot().tick, 2);
}

#[test]
fn slow_ticks_give_way_to_the_window_and_build_up_no_debt() {
    let mut app = TestApp::with("game.speed = 1000");
    app.tap("space");
    let slow = Cell::new(app.now + Duration::from_millis(90));
    app.app.advance(&|| slow.replace(slow.get() + Duration::from_millis(20)));
    assert_eq!(app.snapshot().tick, 1);
    app.jump(0);
    assert_eq!(app.snapshot().tick, 2);
}

#[test]
fn an_idle_app_has_nothing_new_to_show() {
    let mut app = TestApp::with("game.speed = 8");
    for keys in ["x", "space space"] {
        app.tap(keys);
        let revision = app.app.revision();
        app.app.handle(AppEvent::FilesChanged);
        app.wait(10_000);
        assert_eq!(app.app.revision(), revision);
    }
    app.tap("space");
    app.ticks(0);
    let revision = app.app.revision();
    app.ticks(3);
    assert_eq!(app.app.revision(), revision + 3);
}

#[test]
fn a_snake_finishes_its_glide_in_a_pause_and_then_all_is_at_rest() {
    let mut app = TestApp::with("game.speed = 10");
    assert!(app.session().motion().is_at_rest());
    app.tap("space");
    app.wait(150);
    assert!((app.session().motion().progress() - 0.5).abs() < 1e-6);
    app.tap("space");
    app.wait(55);
    assert!(app.session().motion().is_at_rest());
}

#[test]
fn what_a_rule_says_shows_for_a_while() {
    let mut app = TestApp::with("function on_tick() if game.tick <= 2 then say('Hello') end end");
    app.tap("space");
    app.ticks(3);
    assert_eq!(app.toasts(), ["Hello"]);
    app.wait(3000);
    assert!(app.toasts().is_empty());
}

#[test]
fn a_talkative_rule_crowds_out_only_itself() {
    let mut app = TestApp::with("game.speed = 8");
    app.save("mine.lua", "function on_tick() say('tick ' .. game.tick) end");
    app.tap("space");
    app.ticks(6);
    assert_eq!(app.toasts(), ["saved: mine.lua", "tick 4", "tick 5", "tick 6"]);
}
