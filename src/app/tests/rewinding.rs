use super::*;

/// The snake has run off the right edge at tick 10, a moment ago.
fn just_dead(rule: &str) -> TestApp {
    let mut app = TestApp::launch(&["mine.lua"], &[("mine.lua", rule)], false).unwrap();
    app.reports();
    app.tap("right");
    app.ticks(10);
    assert_eq!(app.state(), (Phase::Over, 10));
    app
}

fn dead(rule: &str) -> TestApp {
    let mut app = just_dead(rule);
    app.wait(1000);
    app
}

fn watching(played: &TestApp) -> TestApp {
    let mut app = TestApp::with("");
    let recording = played.session().timeline().recording();
    app.app = App::watch(recording, app.files.clone(), &[], next_seed_and_date()).unwrap();
    app.app.command(Command::Pause);
    app.jump(0);
    app
}

#[test]
fn arrows_step_back_from_game_over_and_forward_to_it_again() {
    let mut app = dead("");
    app.tap("left left");
    assert_eq!((app.state(), app.head()), ((Phase::Paused, 8), (18, 10)));
    assert!(app.session().motion().is_at_rest());
    app.tap("right right right");
    assert_eq!(app.state(), (Phase::Over, 10));
}

#[test]
fn a_turn_that_comes_too_late_does_not_rewind() {
    let mut app = just_dead("");
    app.press("left");
    app.wait(2000);
    assert_eq!(app.state(), (Phase::Over, 10));
}

#[test]
fn a_held_arrow_scrubs_ever_faster_until_it_is_let_go() {
    let mut app = TestApp::with("");
    app.tap("up");
    app.ticks(200);
    app.tap("space");
    app.press("left");
    let ticks = [250, 1000, 1000].map(|time| {
        app.wait(time);
        app.snapshot().tick
    });
    assert_eq!(ticks[0], 199);
    assert!(ticks[1] < 190 && ticks[1] - ticks[2] > 2 * (199 - ticks[1]), "{ticks:?}");
    app.release("left");
    app.wait(500);
    assert_eq!(app.snapshot().tick, ticks[2]);
}

#[test]
fn the_page_keys_jump_between_marks_and_home_and_end_to_the_ends() {
    let mut app =
        dead("use('food', { count = 0 }) function on_start() spawn('food', at(14, 10)) end");
    for (key, tick) in [("pageup", 4), ("pageup", 0), ("pagedown", 4), ("end", 10), ("home", 0)] {
        app.tap(key);
        assert_eq!(app.snapshot().tick, tick, "{key}");
    }
}

#[test]
fn space_and_start_go_on_from_the_tick_shown() {
    for command in [Command::GoOn, Command::Start] {
        let mut app = dead("");
        app.tap("left left left");
        app.app.command(command);
        app.tap("up");
        app.ticks(2);
        assert_eq!((app.state(), app.head()), ((Phase::Playing, 9), (17, 8)));
        assert_eq!(app.session().timeline().last_tick(), 9);
    }
}

#[test]
fn a_save_while_rewound_asks_what_if_and_the_answer_is_reported_once() {
    let mut app = dead("");
    app.tap("left left left");
    app.jump(0);
    assert!(app.session().what_if().is_none() && app.session().future().is_some());
    let revision = app.app.revision();
    app.save("mine.lua", "use('wrap')");
    assert!(app.app.revision() > revision);
    app.tap("left");
    app.ticks(2);
    app.assert_reported("what if: alive, score 0");
    app.tap("space");
    app.ticks(6);
    assert_eq!((app.state(), app.head()), ((Phase::Playing, 12), (2, 10)));
}

#[test]
fn rewinding_repeats_nothing_that_a_rule_said_or_printed() {
    let rule = "function on_tick() if game.tick == 8 then say('Look out') print('eight') end end";
    let mut app = dead(rule);
    app.wait(5000);
    app.assert_reported("eight");
    for _ in 0..4 {
        app.tap("left");
        app.jump(5);
    }
    assert!(app.toasts().is_empty() && app.reports().is_empty());
}

#[test]
fn slow_motion_stretches_the_ticks_and_leaves_the_recording_as_it_was() {
    let recorded = |keys, time| {
        let mut app = TestApp::with("");
        app.tap(keys);
        app.wait(time);
        assert_eq!(app.snapshot().tick, 4, "{keys}");
        app.session().timeline().recording().to_text()
    };
    let usual = recorded("up", 500);
    assert_eq!(recorded("f8 up", 1000), usual);
    assert_eq!(recorded("f8 f8 f8 up", 4000), usual);
    assert_eq!(recorded("f8 f8 f8 f8 up", 500), usual);
}

#[test]
fn losing_the_focus_pauses_only_a_game_that_a_person_steers() {
    let launch = |autopilot| TestApp::launch(&["wrap"], &[], autopilot).unwrap();
    let apps = [launch(false), launch(true), watching(&dead(""))];
    for (mut app, phase) in apps.into_iter().zip([Phase::Paused, Phase::Playing, Phase::Playing]) {
        app.app.command(Command::GoOn);
        app.input(KeyInput::FocusLost);
        assert_eq!(app.session().phase(), phase);
    }
}

#[test]
fn a_recording_plays_by_the_clock_ignores_steering_and_stops_at_its_end() {
    let mut app = watching(&dead(""));
    app.tap("space up");
    app.ticks(3);
    assert!(!app.session().motion().is_at_rest());
    app.tap("space");
    app.ticks(3);
    assert_eq!((app.state(), app.head()), ((Phase::Paused, 3), (13, 10)));
    app.tap("space");
    app.ticks(20);
    assert_eq!(app.state(), (Phase::Over, 10));
    app.tap("space");
    app.ticks(1);
    assert_eq!(app.state(), (Phase::Playing, 1));
}

#[test]
fn enter_takes_a_recording_over_from_the_tick_shown() {
    let mut app = watching(&dead(""));
    app.tap("space");
    app.ticks(3);
    app.tap("enter up");
    app.ticks(2);
    assert_eq!((app.state(), app.head()), ((Phase::Playing, 5), (13, 8)));
}

#[test]
fn a_recording_shows_its_edits_only_from_when_they_were_made() {
    let mut played = TestApp::with("game.speed = 8");
    played.tap("up");
    played.ticks(4);
    played.save("mine.lua", "game.speed = 16");
    played.ticks(2);
    let mut app = watching(&played);
    app.tap("right");
    app.jump(5);
    assert!(app.session().what_if().is_none());
    assert_eq!(app.snapshot().speed, 8.0);
}

#[test]
fn a_turn_made_just_before_a_pause_outlasts_a_look_back_but_not_going_on_from_the_past() {
    for (keys, head) in [("left left end", (13, 9)), ("left", (13, 10))] {
        let mut app = TestApp::with("");
        app.tap("right");
        app.ticks(3);
        app.tap(&format!("up space {keys} space"));
        app.ticks(1);
        assert_eq!(app.head(), head, "{keys}");
    }
}
