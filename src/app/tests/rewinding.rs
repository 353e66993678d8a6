use super::*;

/// The snake has run off the right edge at tick 10, a moment ago.
fn just_dead(rule: &str) -> Desk {
    let mut desk = Desk::launch(&["mine.lua"], &[("mine.lua", rule)], false).unwrap();
    desk.reports();
    desk.tap("right");
    desk.ticks(10);
    assert_eq!(desk.state(), (Phase::Over, 10));
    desk
}

fn dead(rule: &str) -> Desk {
    let mut desk = just_dead(rule);
    desk.wait(500);
    desk
}

fn watching(played: &Desk) -> Desk {
    let mut desk = Desk::with("");
    let recording = played.game().timeline().recording();
    desk.app.game = Some(Game::watch(recording, &mut desk.app.messages).unwrap());
    desk.jump(0);
    desk
}

#[test]
fn arrows_step_back_from_game_over_and_forward_to_it_again() {
    let mut desk = dead("");
    desk.tap("left left");
    assert_eq!((desk.state(), desk.head()), ((Phase::Paused, 8), (18, 10)));
    assert!(desk.game().motion().is_at_rest());
    desk.tap("right right right");
    assert_eq!(desk.state(), (Phase::Over, 10));
}

#[test]
fn a_turn_that_comes_too_late_does_not_rewind() {
    let mut desk = just_dead("");
    desk.press("left");
    desk.wait(2000);
    assert_eq!(desk.state(), (Phase::Over, 10));
}

#[test]
fn a_held_arrow_scrubs_ever_faster_until_it_is_let_go() {
    let mut desk = Desk::with("");
    desk.tap("up");
    desk.ticks(200);
    desk.tap("space");
    desk.press("left");
    let ticks = [250, 1000, 1000].map(|time| {
        desk.wait(time);
        desk.picture().tick
    });
    assert_eq!(ticks[0], 199);
    assert!(ticks[1] < 190 && ticks[1] - ticks[2] > 2 * (199 - ticks[1]), "{ticks:?}");
    desk.release("left");
    desk.wait(500);
    assert_eq!(desk.picture().tick, ticks[2]);
}

#[test]
fn the_page_keys_jump_between_marks_and_home_and_end_to_the_ends() {
    let mut desk =
        dead("use('food', { count = 0 }) function on_start() spawn('food', at(14, 10)) end");
    for (key, tick) in [("pageup", 4), ("pageup", 0), ("pagedown", 4), ("end", 10), ("home", 0)] {
        desk.tap(key);
        assert_eq!(desk.picture().tick, tick, "{key}");
    }
}

#[test]
fn space_and_start_go_on_from_the_tick_shown() {
    for command in [Command::GoOn, Command::Start] {
        let mut desk = dead("");
        desk.tap("left left left");
        desk.app.command(command);
        desk.tap("up");
        desk.ticks(2);
        assert_eq!((desk.state(), desk.head()), ((Phase::Playing, 9), (17, 8)));
        assert_eq!(desk.game().timeline().last_tick(), 9);
    }
}

#[test]
fn a_save_while_rewound_asks_what_if_and_the_answer_is_reported_once() {
    let mut desk = dead("");
    desk.tap("left left left");
    desk.jump(0);
    assert!(desk.game().what_if().is_none() && desk.game().future().is_some());
    let revision = desk.app.revision();
    desk.save("mine.lua", "use('wrap')");
    assert!(desk.app.revision() > revision);
    desk.tap("left");
    desk.ticks(2);
    desk.assert_reported("what if: alive, score 0");
    desk.tap("space");
    desk.ticks(6);
    assert_eq!((desk.state(), desk.head()), ((Phase::Playing, 12), (2, 10)));
}

#[test]
fn rewinding_repeats_nothing_that_a_rule_said_or_printed() {
    let rule = "function on_tick() if game.tick == 8 then say('Look out') print('eight') end end";
    let mut desk = dead(rule);
    desk.wait(5000);
    desk.assert_reported("eight");
    for _ in 0..4 {
        desk.tap("left");
        desk.jump(5);
    }
    assert!(desk.toasts().is_empty() && desk.reports().is_empty());
}

#[test]
fn slow_motion_stretches_the_ticks_and_leaves_the_recording_as_it_was() {
    let recorded = |keys, time| {
        let mut desk = Desk::with("");
        desk.tap(keys);
        desk.wait(time);
        assert_eq!(desk.picture().tick, 4, "{keys}");
        desk.game().timeline().recording().to_text()
    };
    let usual = recorded("up", 500);
    assert_eq!(recorded("f8 up", 1000), usual);
    assert_eq!(recorded("f8 f8 f8 up", 4000), usual);
    assert_eq!(recorded("f8 f8 f8 f8 up", 500), usual);
}

#[test]
fn losing_the_focus_pauses_only_a_game_that_a_person_steers() {
    let launch = |autopilot| Desk::launch(&["wrap"], &[], autopilot).unwrap();
    let desks = [launch(false), launch(true), watching(&dead(""))];
    for (mut desk, phase) in desks.into_iter().zip([Phase::Paused, Phase::Playing, Phase::Playing])
    {
        desk.app.command(Command::GoOn);
        desk.app.input(Input::FocusLost);
        assert_eq!(desk.game().phase(), phase);
    }
}

#[test]
fn a_recording_plays_by_the_clock_ignores_steering_and_stops_at_its_end() {
    let mut desk = watching(&dead(""));
    desk.tap("space up");
    desk.ticks(3);
    assert!(!desk.game().motion().is_at_rest());
    desk.tap("space");
    desk.ticks(3);
    assert_eq!((desk.state(), desk.head()), ((Phase::Paused, 3), (13, 10)));
    desk.tap("space");
    desk.ticks(20);
    assert_eq!(desk.state(), (Phase::Over, 10));
    desk.tap("space");
    desk.ticks(1);
    assert_eq!(desk.state(), (Phase::Playing, 1));
}

#[test]
fn enter_takes_a_recording_over_from_the_tick_shown() {
    let mut desk = watching(&dead(""));
    desk.tap("space");
    desk.ticks(3);
    desk.tap("enter up");
    desk.ticks(2);
    assert_eq!((desk.state(), desk.head()), ((Phase::Playing, 5), (13, 8)));
}

#[test]
fn a_recording_shows_its_edits_only_from_when_they_were_made() {
    let mut played = Desk::with("game.speed = 8");
    played.tap("up");
    played.ticks(4);
    played.save("mine.lua", "game.speed = 16");
    played.ticks(2);
    let mut desk = watching(&played);
    desk.tap("right");
    desk.jump(5);
    assert!(desk.game().what_if().is_none());
    assert_eq!(desk.picture().speed, 8.0);
}
