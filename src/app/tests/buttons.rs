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
