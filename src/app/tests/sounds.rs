use super::*;

const MEAL: &str = "function on_tick() if game.tick == 2 then sound('pop') sound('pop') end end";

/// Each sound with its tick, over so many ticks.
fn listen(app: &mut TestApp, ticks: u64) -> Vec<(u64, &'static str)> {
    let mut heard = Vec::new();
    for _ in 0..ticks {
        app.ticks(1);
        let tick = app.snapshot().tick;
        heard.extend(app.sounds().into_iter().map(|name| (tick, name)));
    }
    heard
}

#[test]
fn a_rule_s_sound_plays_once_and_not_again_in_the_past() {
    let mut app = TestApp::with(MEAL);
    app.tap("space");
    assert_eq!(listen(&mut app, 4), [(2, "pop")]);
    for tick in [1, 2, 1] {
        app.app.command(Command::Rewind(Rewind::To(tick)));
        assert_eq!(listen(&mut app, 1), []);
    }
    app.save("mine.lua", "function on_tick() sound('zap') end");
    assert_eq!(listen(&mut app, 4), []);
    app.tap("space");
    assert_eq!(listen(&mut app, 1), [(2, "zap")]);
}

#[test]
fn a_crash_that_ends_the_game_sounds_as_both_and_a_win_as_a_win() {
    let mut app = TestApp::launch(&[], &[], false).unwrap();
    app.tap("up");
    let heard = listen(&mut app, 30);
    let end = app.snapshot().tick;
    assert!(heard.ends_with(&[(end, "crash"), (end, "lose")]), "{heard:?}");

    let mut app = TestApp::with("function on_tick() win() end");
    app.tap("up");
    assert_eq!(listen(&mut app, 3), [(1, "win")]);
}

#[test]
fn nothing_is_heard_while_muted_or_saved_up_for_later() {
    let mut app = TestApp::with(MEAL);
    app.tap("m space");
    assert_eq!(listen(&mut app, 3), []);
    app.tap("m");
    assert_eq!(listen(&mut app, 1), []);
    app.tap("n space");
    assert_eq!(listen(&mut app, 3), [(2, "pop")]);
}

#[test]
fn a_tune_is_heard_as_it_was_last_saved_and_can_replace_a_built_in_sound() {
    let rule = |notes| {
        format!(
            "tune {{ name = 'jig', notes = '{notes}' }} tune {{ name = 'win', notes = 'A4' }}
            function on_tick() if game.tick < 3 then sound('jig') else win() end end"
        )
    };
    let mut app = TestApp::with(&rule("C4"));
    app.tap("up");
    app.ticks(1);
    app.save("mine.lua", &rule("Db4"));
    app.ticks(2);
    let pitches = app.take(|effect| match effect {
        Effect::PlaySound(Sound::Tune(tune)) => tune.notes[0].pitch,
        _ => None,
    });
    assert_eq!(pitches, [60, 61, 69]);
}
