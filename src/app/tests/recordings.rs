use super::*;

/// Watches twenty ticks of `mine.lua`, on a desk that has only these files.
fn watch(further: &[&str], texts: &[(&str, &str)]) -> Desk {
    let mut played = Desk::with(
        "function on_draw() show('From', 'the recording') end
        function on_tick() if game.tick == 3 then sound('pop') end end",
    );
    played.tap("up");
    played.ticks(20);
    let mut desk = Desk::launch(&[], texts, false).unwrap();
    let further: Vec<String> = further.iter().map(|rule| rule.to_string()).collect();
    let occasion = played.game().occasion().clone();
    let (recording, files) = (played.app.recording().unwrap(), desk.files.clone());
    desk.app = App::watch(recording, files, &further, move || occasion.clone()).unwrap();
    desk.jump(0);
    desk
}

fn shown(desk: &Desk) -> Vec<String> {
    desk.picture().drawing.shown.iter().map(|(_, value)| value.to_string()).collect()
}

#[test]
fn a_recording_plays_at_once_and_watching_it_is_not_playing_it() {
    let mut desk = watch(&[], &[]);
    desk.ticks(5);
    assert_eq!((desk.picture().tick, desk.game().timeline().last_tick()), (5, 20));
    desk.ticks(40);
    assert_eq!(desk.picture().tick, 20);
    assert!(desk.app.progress().is_none());
}

#[test]
fn a_new_game_after_a_recording_has_its_rules_and_not_those_on_the_disk() {
    let mut desk = watch(&[], &[("mine.lua", "error('the wrong one')")]);
    desk.tap("f2");
    assert_eq!((desk.app.refusal(), shown(&desk)), (None, vec!["the recording".to_owned()]));
}

#[test]
fn saving_a_further_rule_asks_what_if() {
    let mut desk = watch(&["idea.lua"], &[("idea.lua", "-- soon")]);
    desk.ticks(5);
    desk.app.command(Command::Pause);
    desk.save("idea.lua", "function on_draw() show('And', 'an idea') end");
    desk.ticks(1);
    assert_eq!(shown(&desk), ["the recording", "an idea"]);
    let timeline = desk.game().timeline();
    assert!(timeline.what_if().is_some() && timeline.last_tick() == 20);
}

#[test]
fn a_further_rule_with_a_recorded_name_takes_its_place() {
    let mut desk = watch(&["mine.lua"], &[("mine.lua", "function on_draw() show('A', 'new') end")]);
    desk.app.command(Command::Pause);
    desk.ticks(1);
    assert_eq!(shown(&desk), ["new"]);
}

#[test]
fn a_recording_is_heard_as_it_is_watched_and_goes_on_without_a_count() {
    let mut desk = watch(&[], &[]);
    desk.ticks(2);
    desk.tap("space space");
    assert_eq!((desk.game().count_in(), desk.app.take_sounds()), (None, vec![]));
    desk.ticks(1);
    assert_eq!(desk.app.take_sounds(), ["pop"]);
}
