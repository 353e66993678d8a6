use super::*;

/// Watches twenty ticks of `mine.lua`, in an app that has only these files.
fn watch(further: &[&str], texts: &[(&str, &str)]) -> TestApp {
    let mut played = TestApp::with(
        "function on_draw() show('From', 'the recording') end
        function on_tick() if game.tick == 3 then sound('pop') end end",
    );
    played.tap("up");
    played.ticks(20);
    let mut app = TestApp::launch(&[], texts, false).unwrap();
    let further: Vec<String> = further.iter().map(|rule| rule.to_string()).collect();
    let seed_and_date = played.session().seed_and_date().clone();
    let (recording, files) = (played.app.live().recording().unwrap(), app.files.clone());
    app.app = App::watch(recording, files, &further, move || seed_and_date.clone()).unwrap();
    app.jump(0);
    app
}

fn shown(app: &TestApp) -> Vec<String> {
    app.snapshot().drawing.shown.iter().map(|(_, value)| value.to_string()).collect()
}

#[test]
fn a_recording_plays_at_once_and_watching_it_is_not_playing_it() {
    let mut app = watch(&[], &[]);
    app.ticks(5);
    assert_eq!((app.snapshot().tick, app.session().timeline().last_tick()), (5, 20));
    app.ticks(40);
    assert_eq!(app.snapshot().tick, 20);
    assert!(app.app.live().recording_revision().is_none());
}

#[test]
fn a_new_game_after_a_recording_has_its_rules_and_not_those_on_the_disk() {
    let mut app = watch(&[], &[("mine.lua", "error('the wrong one')")]);
    app.tap("f2");
    assert_eq!(
        (app.app.live().load_error(), shown(&app)),
        (None, vec!["the recording".to_owned()])
    );
}

#[test]
fn saving_a_further_rule_asks_what_if() {
    let mut app = watch(&["idea.lua"], &[("idea.lua", "-- soon")]);
    app.ticks(5);
    app.app.command(Command::Pause);
    app.save("idea.lua", "function on_draw() show('And', 'an idea') end");
    app.ticks(1);
    assert_eq!(shown(&app), ["the recording", "an idea"]);
    let timeline = app.session().timeline();
    assert!(timeline.what_if().is_some() && timeline.last_tick() == 20);
}

#[test]
fn a_further_rule_with_a_recorded_name_takes_its_place() {
    let mut app = watch(&["mine.lua"], &[("mine.lua", "function on_draw() show('A', 'new') end")]);
    app.app.command(Command::Pause);
    app.ticks(1);
    assert_eq!(shown(&app), ["new"]);
}

#[test]
fn a_recording_is_heard_as_it_is_watched_and_goes_on_without_a_count() {
    let mut app = watch(&[], &[]);
    app.ticks(2);
    app.tap("space space");
    assert_eq!((app.session().count_in(), app.sounds()), (None, vec![]));
    app.ticks(1);
    assert_eq!(app.sounds(), ["pop"]);
}

#[test]
fn the_last_game_is_autosaved_once_a_second_with_one_write_at_a_time_and_at_closing() {
    let saves =
        |app: &mut TestApp| app.take(|it| matches!(it, Effect::Autosave(_)).then_some(())).len();
    let mut app = TestApp::with("");
    app.wait(500);
    assert_eq!(saves(&mut app), 0, "nothing has been played");
    app.tap("up");
    app.ticks(16);
    assert_eq!(saves(&mut app), 1, "the first is unanswered");
    for expected in [1, 0] {
        app.reply(Reply::Autosaved(Ok(())));
        app.ticks(2);
        assert_eq!(saves(&mut app), expected);
    }
    app.app.handle(AppEvent::Closing);
    assert_eq!(saves(&mut app), 1);
}
