use std::cell::Cell;

use super::*;

#[test]
fn the_game_keeps_to_its_speed_however_often_it_looks_at_the_clock() {
    for speed in [1, 8, 60, 1000] {
        for frame in [1, 4, 50] {
            let mut desk = Desk::with(&format!("game.speed = {speed}"));
            desk.tap("space");
            (0..2000 / frame).for_each(|_| desk.jump(frame));
            assert_eq!(desk.picture().tick, 2 * speed, "{frame} ms a frame");
        }
    }
}

#[test]
fn a_stall_is_worth_one_tick_at_most() {
    let mut desk = Desk::with("game.speed = 50");
    desk.tap("space");
    desk.wait(15);
    desk.jump(60_000);
    desk.wait(15);
    assert_eq!(desk.picture().tick, 1);
    desk.wait(5);
    assert_eq!(desk.picture().tick, 2);
}

#[test]
fn slow_ticks_give_way_to_the_window_and_build_up_no_debt() {
    let mut desk = Desk::with("game.speed = 1000");
    desk.tap("space");
    let slow = Cell::new(desk.now + Duration::from_millis(90));
    desk.app.advance(&|| slow.replace(slow.get() + Duration::from_millis(20)));
    assert_eq!(desk.picture().tick, 1);
    desk.jump(0);
    assert_eq!(desk.picture().tick, 2);
}

#[test]
fn an_idle_app_has_nothing_new_to_show() {
    let mut desk = Desk::with("game.speed = 8");
    for keys in ["x", "space space"] {
        desk.tap(keys);
        let revision = desk.app.revision();
        desk.app.files_changed();
        desk.wait(10_000);
        assert_eq!(desk.app.revision(), revision);
    }
    desk.tap("space");
    desk.ticks(0);
    let revision = desk.app.revision();
    desk.ticks(3);
    assert_eq!(desk.app.revision(), revision + 3);
}

#[test]
fn a_snake_finishes_its_glide_in_a_pause_and_then_all_is_at_rest() {
    let mut desk = Desk::with("game.speed = 10");
    assert!(desk.game().motion().is_at_rest());
    desk.tap("space");
    desk.wait(150);
    assert!((desk.game().motion().progress() - 0.5).abs() < 1e-6);
    desk.tap("space");
    desk.wait(55);
    assert!(desk.game().motion().is_at_rest());
}

#[test]
fn what_a_rule_says_shows_for_a_while() {
    let mut desk = Desk::with("function on_tick() if game.tick <= 2 then say('Hello') end end");
    desk.tap("space");
    desk.ticks(3);
    assert_eq!(desk.toasts(), ["Hello"]);
    desk.wait(3000);
    assert!(desk.toasts().is_empty());
}

#[test]
fn a_talkative_rule_crowds_out_only_itself() {
    let mut desk = Desk::with("game.speed = 8");
    desk.save("mine.lua", "function on_tick() say('tick ' .. game.tick) end");
    desk.tap("space");
    desk.ticks(6);
    assert_eq!(desk.toasts(), ["saved: mine.lua", "tick 4", "tick 5", "tick 6"]);
}
