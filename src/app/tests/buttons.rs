use super::*;

#[test]
fn start_plays_pause_holds_and_start_goes_on() {
    let mut desk = Desk::with("");
    for (command, state) in [
        (Command::Start, (Phase::Playing, 2)),
        (Command::Pause, (Phase::Paused, 2)),
        (Command::Start, (Phase::Playing, 4)),
    ] {
        desk.app.command(command);
        desk.ticks(2);
        assert_eq!(desk.state(), state);
    }
}

#[test]
fn stop_ends_the_game_and_leaves_a_new_one_waiting_even_under_the_autopilot() {
    for autopilot in [false, true] {
        let mut desk = Desk::launch(&["wrap"], &[], autopilot).unwrap();
        desk.app.command(Command::Start);
        desk.ticks(3);
        desk.app.command(Command::Stop);
        desk.ticks(3);
        assert_eq!((desk.state(), desk.game().occasion().seed), ((Phase::Ready, 0), 2));
    }
}

#[test]
fn start_after_the_end_plays_a_new_game() {
    let mut desk = Desk::with("function on_tick() if game.tick == 3 then lose() end end");
    desk.app.command(Command::Start);
    desk.ticks(5);
    assert_eq!(desk.state(), (Phase::Over, 3));
    desk.app.command(Command::Start);
    desk.ticks(1);
    assert_eq!((desk.state(), desk.game().occasion().seed), ((Phase::Playing, 1), 2));
}

#[test]
fn a_wait_is_not_ended_by_a_late_turn_a_held_key_or_shift() {
    let mut desk = Desk::with("function on_tick() if game.tick == 2 then wait_for_key() end end");
    desk.press("up");
    desk.ticks(2);
    desk.tap("left");
    desk.ticks(8);
    desk.press("up");
    desk.tap("shift ctrl");
    assert_eq!(desk.state(), (Phase::Waiting, 2));
    desk.tap("left");
    assert_eq!(desk.state(), (Phase::Playing, 2));
}
