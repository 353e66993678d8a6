use super::*;

const ECHO: &str = "function on_key(key) print(key) end";
const TELL_HELD: &str = "function on_tick() print(held('x')) end";

#[test]
fn the_game_waits_for_a_steering_key_which_also_steers() {
    let mut app = TestApp::with(ECHO);
    app.tap("x");
    app.ticks(8);
    assert_eq!(app.state(), (Phase::Ready, 0));
    app.tap("up");
    app.ticks(1);
    assert_eq!(app.head(), (10, 9));
    assert_eq!(app.reports(), ["up"]);
}

#[test]
fn space_or_enter_starts_the_game_without_steering() {
    for key in ["space", "enter"] {
        let mut app = TestApp::with(ECHO);
        app.tap(key);
        app.ticks(1);
        assert_eq!(app.head(), (11, 10));
        assert!(app.reports().is_empty());
    }
}

#[test]
fn the_autopilot_waits_for_no_key() {
    let rule = "function on_tick() wait_for_key('Ready?') end";
    let mut app = TestApp::launch(&["mine.lua"], &[("mine.lua", rule)], true).unwrap();
    app.ticks(30);
    assert_eq!(app.state(), (Phase::Playing, 30));
}

#[test]
fn two_turns_inside_one_tick_are_taken_in_order_one_a_tick() {
    let mut app = TestApp::with(ECHO);
    app.tap("space up left");
    app.ticks(1);
    assert_eq!(app.head(), (10, 9));
    app.ticks(1);
    assert_eq!((app.head(), app.session().phase()), ((9, 9), Phase::Playing));
}

#[test]
fn a_pause_freezes_steering_and_ageing() {
    let mut app = TestApp::with(ECHO);
    app.tap("space");
    app.ticks(2);
    let age = app.snapshot().things[0].age;
    app.tap("space up down");
    app.ticks(80);
    assert_eq!((app.state(), app.snapshot().things[0].age), ((Phase::Paused, 2), age));
    app.tap("space");
    app.ticks(2);
    assert_eq!(app.head(), (14, 10));
    assert!(app.reports().is_empty());
}

#[test]
fn a_key_that_repeats_while_held_counts_once() {
    let mut app = TestApp::with(ECHO);
    for key in ["space", "space", "x", "x", "x"] {
        app.press(key);
    }
    app.ticks(1);
    assert_eq!(app.reports(), ["x"]);
}

#[test]
fn a_key_let_go_in_a_pause_is_no_longer_held() {
    let mut app = TestApp::with(TELL_HELD);
    app.tap("space");
    app.press("x");
    app.ticks(2);
    app.tap("space");
    app.release("x");
    app.tap("space");
    app.ticks(1);
    assert_eq!(app.reports(), ["true", "true", "false"]);
}

#[test]
fn losing_the_focus_lets_go_of_every_key() {
    let mut app = TestApp::with(TELL_HELD);
    app.tap("space");
    app.press("x");
    app.ticks(1);
    app.input(KeyInput::FocusLost);
    app.tap("space");
    app.ticks(1);
    app.press("x");
    app.ticks(1);
    assert_eq!(app.reports(), ["true", "false", "true"]);
}

#[test]
fn a_rule_can_make_the_game_wait_for_a_key() {
    let rule = "function on_tick() if game.tick == 2 then wait_for_key('Ready?') end end";
    let mut app = TestApp::with(rule);
    app.tap("space");
    app.ticks(9);
    assert_eq!(app.state(), (Phase::Waiting, 2));
    app.tap("down");
    app.save("mine.lua", &format!("{rule} -- saved before the next tick"));
    app.ticks(1);
    assert_eq!((app.state(), app.head()), ((Phase::Playing, 3), (12, 11)));
}

#[test]
fn a_lost_game_stays_until_a_new_one_is_asked_for_which_has_a_new_seed() {
    for key in ["n", "f2", "enter", "space"] {
        let mut app = TestApp::launch(&[], &[], false).unwrap();
        app.tap("right");
        app.ticks(20);
        app.tap("up");
        app.ticks(5);
        assert_eq!((app.state(), app.session().seed_and_date().seed), ((Phase::Over, 10), 1));
        app.tap(key);
        assert_eq!((app.state(), app.session().seed_and_date().seed), ((Phase::Ready, 0), 2));
    }
}

#[test]
fn the_tools_give_a_command_that_has_only_an_f_key() {
    let mut app = TestApp::with("");
    app.tap("slash down down enter");
    assert!(app.app.console().is_some() && app.app.dialog().is_none());
    app.tap("slash");
    assert!(app.app.dialog().is_none(), "in the console it is a sign of Lua");
}

#[test]
fn a_tool_that_needs_a_game_does_nothing_behind_the_menu() {
    let mut app = TestApp::with("");
    app.tap("escape slash down down enter");
    assert!(app.app.console().is_none());
    assert_eq!(app.toasts(), ["That tool is for a game that is being played"]);
}

#[test]
fn any_key_starts_a_game_with_no_snake_and_its_rules_hear_it() {
    let mut app = TestApp::with("variant {} function on_key(key) win(key) end");
    assert_eq!(app.state(), (Phase::Ready, 0));
    app.tap("x");
    app.ticks(1);
    assert_eq!((app.state(), app.snapshot().message.as_deref()), ((Phase::Over, 1), Some("x")));
}

/// Where the first snake's head is after W and one tick. It starts at (10, 10), heading right.
fn head_after_w(rule: &str) -> (i32, i32) {
    let mut app = TestApp::with(rule);
    app.tap("w");
    app.ticks(1);
    app.head()
}

#[test]
fn wasd_steers_a_person_who_plays_alone_and_rules_hear_the_arrows() {
    for rule in [
        "",
        "use 'greedy'",
        "use 'diagonal' use 'boost' use 'shoot'",
        "function on_key(key) if key == 'x' or 'c' == key then print(1) end end local key = 1",
        "function on_key(key) if key ~= 'x' then return end print(1) end",
        TELL_HELD,
    ] {
        assert_eq!(head_after_w(rule), (10, 9), "{rule}");
    }
    let mut app = TestApp::with("function on_tick() print(held('up')) end");
    app.press("w");
    app.ticks(2);
    app.release("w");
    app.ticks(1);
    assert_eq!(app.reports(), ["true", "true", "false"]);
}

#[test]
fn wasd_is_left_to_any_rule_that_may_want_one_of_them() {
    for rule in [
        ECHO,
        "key_hint('s', 'shoot')",
        "function on_key(key) if key == 'd' then print(1) end end",
        "function on_key(key) if key ~= 'x' then print(1) end end",
        "function on_key() print(1) end",
        "on_key = print",
        "local acts = { a = print } function on_key(k) if acts[k] then acts[k]() end end",
        "function on_tick() print(held 'a') end",
        "local key = 'w' function on_tick() print(held(key)) end",
    ] {
        assert_eq!(head_after_w(rule), (11, 10), "{rule}");
    }
    let mut app = TestApp::with(ECHO);
    app.tap("w");
    app.ticks(1);
    assert_eq!(app.reports(), ["w"]);
}

#[test]
fn wasd_steers_only_the_second_player_when_there_is_one() {
    let mut app = TestApp::with("use 'player2'");
    app.tap("w");
    app.ticks(1);
    let ways = Vec::from_iter(app.snapshot().snakes.iter().map(|snake| snake.direction.name()));
    assert_eq!(ways, ["right", "up"]);
}
