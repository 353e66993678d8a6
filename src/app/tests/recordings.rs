use super::*;

/// Watches twenty ticks of `mine.lua`, on a app that has only these files.
fn watch(further: &[&str], texts: &[(&str, &str)]) -> TestApp {
    let mut played = TestApp::with(
        "function on_draw() show('From', 'the recording') end
        function on_tick() if game.tick == 3 then sound('pop') end end",
    );
    played.tap("up");
    played.ticks(20);
    let mut app = TestApp::launch(&[], texts, false).unwrap();
    let further: Vec<String> = further.iter().map(|rule| rule.to_string()).collect();
    let seed_and_date = played.game().seed_and_date().clone();
    let (recording, files) = (played.app.recording().unwrap(), app.files.clone());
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
    assert_eq!((app.snapshot().tick, app.game().timeline().last_tick()), (5, 20));
    app.ticks(40);
    assert_eq!(app.snapshot().tick, 20);
    assert!(app.app.progress().is_none());
}

#[test]
fn a_new_game_after_a_recording_has_its_rules_and_not_those_on_the_disk() {
    let mut app = watch(&[], &[("mine.lua", "error('the wrong one')")]);
    app.tap("f2");
    assert_eq!((app.app.refusal(), shown(&app)), (None, vec!["the recording".to_owned()]));
}

#[test]
fn saving_a_further_rule_asks_what_if() {
    let mut app = watch(&["idea.lua"], &[("idea.lua", "-- soon")]);
    app.ticks(5);
    app.app.command(Command::Pause);
    app.save("idea.lua", "function on_draw() show('And', 'an idea') end");
    app.ticks(1);
    assert_eq!(shown(&app), ["the recording", "an idea"]);
    let timeline = app.game().timeline();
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
    assert_eq!((app.game().count_in(), app.app.take_sounds()), (None, vec![]));
    app.ticks(1);
    assert_eq!(app.app.take_sounds(), ["pop"]);
}
