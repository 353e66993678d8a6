use super::*;

#[test]
fn start_plays_pause_holds_and_start_goes_on() {
    let mut app = TestApp::with("");
    for (command, state) in [
        (Command::Start, (Phase::Playing, 2)),
        (Command::Pause, (Phase::Paused, 2)),
        (Command::Start, (Phase::Playing, 4)),
    ] {
        app.app.command(command);
        app.ticks(2);
        assert_eq!(app.state(), state);
    }
}

#[test]
fn stop_ends_the_game_and_leaves_a_new_one_waiting_even_under_the_autopilot() {
    for autopilot in [false, true] {
        let mut app = TestApp::launch(&["wrap"], &[], autopilot).unwrap();
        app.app.command(Command::Start);
        app.ticks(3);
        app.app.command(Command::Stop);
        app.ticks(3);
        assert_eq!((app.state(), app.session().seed_and_date().seed), ((Phase::Ready, 0), 2));
    }
}

#[test]
fn start_after_the_end_plays_a_new_game() {
    let mut app = TestApp::with("function on_tick() if game.tick == 3 then lose() end end");
    app.app.command(Command::Start);
    app.ticks(5);
    assert_eq!(app.state(), (Phase::Over, 3));
    app.app.command(Command::Start);
    app.ticks(1);
    assert_eq!((app.state(), app.session().seed_and_date().seed), ((Phase::Playing, 1), 2));
}

#[test]
fn a_wait_is_not_ended_by_a_late_turn_a_held_key_or_shift() {
    let mut app = TestApp::with("function on_tick() if game.tick == 2 then wait_for_key() end end");
    app.press("up");
    app.ticks(2);
    app.tap("left");
    app.ticks(8);
    app.press("up");
    app.tap("shift ctrl");
    assert_eq!(app.state(), (Phase::Waiting, 2));
    app.tap("left");
    assert_eq!(app.state(), (Phase::Playing, 2));
}
