use super::*;

const ECHO: &str = "function on_key(key) print(key) end";
const TELL_HELD: &str = "function on_tick() print(held('x')) end";

#[test]
fn the_game_waits_for_a_steering_key_which_also_steers() {
    let mut desk = Desk::with(ECHO);
    desk.tap("x");
    desk.ticks(8);
    assert_eq!(desk.state(), (Phase::Ready, 0));
    desk.tap("up");
    desk.ticks(1);
    assert_eq!(desk.head(), (10, 9));
    assert_eq!(desk.reports(), ["up"]);
}

#[test]
fn space_or_enter_starts_the_game_without_steering() {
    for key in ["space", "enter"] {
        let mut desk = Desk::with(ECHO);
        desk.tap(key);
        desk.ticks(1);
        assert_eq!(desk.head(), (11, 10));
        assert!(desk.reports().is_empty());
    }
}

#[test]
fn the_autopilot_waits_for_no_key() {
    let rule = "function on_tick() wait_for_key('Ready?') end";
    let mut desk = Desk::launch(&["mine.lua"], &[("mine.lua", rule)], true).unwrap();
    desk.ticks(30);
    assert_eq!(desk.state(), (Phase::Playing, 30));
}

#[test]
fn two_turns_inside_one_tick_are_taken_in_order_one_a_tick() {
    let mut desk = Desk::with(ECHO);
    desk.tap("space up left");
    desk.ticks(1);
    assert_eq!(desk.head(), (10, 9));
    desk.ticks(1);
    assert_eq!((desk.head(), desk.game().phase()), ((9, 9), Phase::Playing));
}

#[test]
fn a_pause_freezes_steering_and_ageing() {
    let mut desk = Desk::with(ECHO);
    desk.tap("space");
    desk.ticks(2);
    let age = desk.picture().things[0].age;
    desk.tap("space up down");
    desk.ticks(80);
    assert_eq!((desk.state(), desk.picture().things[0].age), ((Phase::Paused, 2), age));
    desk.tap("space");
    desk.ticks(2);
    assert_eq!(desk.head(), (14, 10));
    assert!(desk.reports().is_empty());
}

#[test]
fn a_key_that_repeats_while_held_counts_once() {
    let mut desk = Desk::with(ECHO);
    for key in ["space", "space", "x", "x", "x"] {
        desk.press(key);
    }
    desk.ticks(1);
    assert_eq!(desk.reports(), ["x"]);
}

#[test]
fn a_key_let_go_in_a_pause_is_no_longer_held() {
    let mut desk = Desk::with(TELL_HELD);
    desk.tap("space");
    desk.press("x");
    desk.ticks(2);
    desk.tap("space");
    desk.release("x");
    desk.tap("space");
    desk.ticks(1);
    assert_eq!(desk.reports(), ["true", "true", "false"]);
}

#[test]
fn losing_the_focus_lets_go_of_every_key() {
    let mut desk = Desk::with(TELL_HELD);
    desk.tap("space");
    desk.press("x");
    desk.ticks(1);
    desk.app.input(Input::FocusLost);
    desk.tap("space");
    desk.ticks(1);
    desk.press("x");
    desk.ticks(1);
    assert_eq!(desk.reports(), ["true", "false", "true"]);
}

#[test]
fn a_rule_can_make_the_game_wait_for_a_key() {
    let rule = "function on_tick() if game.tick == 2 then wait_for_key('Ready?') end end";
    let mut desk = Desk::with(rule);
    desk.tap("space");
    desk.ticks(9);
    assert_eq!(desk.state(), (Phase::Waiting, 2));
    desk.tap("down");
    desk.save("mine.lua", &format!("{rule} -- saved before the next tick"));
    desk.ticks(1);
    assert_eq!((desk.state(), desk.head()), ((Phase::Playing, 3), (12, 11)));
}

#[test]
fn a_lost_game_stays_until_a_new_one_is_asked_for_which_has_a_new_seed() {
    for key in ["n", "f2", "enter"] {
        let mut desk = Desk::launch(&[], &[], false).unwrap();
        desk.tap("right");
        desk.ticks(20);
        desk.tap("space up");
        desk.ticks(5);
        assert_eq!((desk.state(), desk.game().occasion().seed), ((Phase::Over, 10), 1));
        desk.tap(key);
        assert_eq!((desk.state(), desk.game().occasion().seed), ((Phase::Ready, 0), 2));
    }
}
