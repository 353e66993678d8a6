use super::*;

const MEAL: &str = "function on_tick() if game.tick == 2 then sound('pop') sound('pop') end end";

/// Each sound with its tick, over so many ticks.
fn listen(desk: &mut Desk, ticks: u64) -> Vec<(u64, &'static str)> {
    let mut heard = Vec::new();
    for _ in 0..ticks {
        desk.ticks(1);
        let tick = desk.picture().tick;
        heard.extend(desk.app.take_sounds().into_iter().map(|name| (tick, name)));
    }
    heard
}

#[test]
fn a_rule_s_sound_plays_once_and_not_again_in_the_past() {
    let mut desk = Desk::with(MEAL);
    desk.tap("space");
    assert_eq!(listen(&mut desk, 4), [(2, "pop")]);
    for tick in [1, 2, 1] {
        desk.app.command(Command::Rewind(Rewind::To(tick)));
        assert_eq!(listen(&mut desk, 1), []);
    }
    desk.save("mine.lua", "function on_tick() sound('zap') end");
    assert_eq!(listen(&mut desk, 4), []);
    desk.tap("space");
    assert_eq!(listen(&mut desk, 1), [(2, "zap")]);
}

#[test]
fn a_crash_that_ends_the_game_sounds_as_both_and_a_win_as_a_win() {
    let mut desk = Desk::launch(&[], &[], false).unwrap();
    desk.tap("up");
    let heard = listen(&mut desk, 30);
    let end = desk.picture().tick;
    assert!(heard.ends_with(&[(end, "crash"), (end, "lose")]), "{heard:?}");

    let mut desk = Desk::with("function on_tick() win() end");
    desk.tap("up");
    assert_eq!(listen(&mut desk, 3), [(1, "win")]);
}

#[test]
fn nothing_is_heard_while_muted_or_saved_up_for_later() {
    let mut desk = Desk::with(MEAL);
    desk.tap("m space");
    assert_eq!(listen(&mut desk, 3), []);
    desk.tap("m");
    assert_eq!(listen(&mut desk, 1), []);
    desk.tap("n space");
    assert_eq!(listen(&mut desk, 3), [(2, "pop")]);
}
