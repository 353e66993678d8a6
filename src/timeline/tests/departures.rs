//! Rebuilding a game from its log: when it is spared, and when it departs from the log.

use std::time::Instant;

use super::Trial;
use crate::timeline::live::Machine;
use crate::timeline::log::{Action, Entry};
use crate::timeline::{Recording, Timeline};
use crate::world::{Key, KeyEvent};

const COUNTER: &str = "use 'wrap' use('food', { count = 0 })
    game.total, step_size = 0, 1
    function on_tick() game.total = game.total + step_size end";

/// Puts a line in the log that the live game never ran, so that a replay departs from `tick` on.
pub fn forge_line(timeline: &mut Timeline, tick: u64, line: &str) {
    let entries = &mut timeline.log.entries;
    let index = entries.partition_point(|entry| entry.tick < tick);
    entries.insert(index, Entry { tick, action: Action::Console(line.into()) });
}

/// Fifty ticks of `COUNTER`, with `line` forged at tick 20.
fn forged(line: &str) -> Trial {
    let mut trial = Trial::of(COUNTER);
    forge_line(&mut trial.wait(50).timeline, 20, line);
    trial
}

fn lose_the_vm(trial: &mut Trial) {
    trial.timeline.console("error('a slip')").unwrap_err();
}

fn total(trial: &Trial) -> String {
    trial.picture().fields[0].1.to_string()
}

fn departure(trial: &mut Trial) -> String {
    trial.timeline.take_departure().expect("it should have departed").message
}

/// Its recording plays with no window, which allows no departure, to the state that it shows.
#[track_caller]
fn assert_replays(trial: &Trial) {
    let text = trial.timeline.recording().to_text();
    let recording = Recording::from_text("last.coil", &text).unwrap();
    let mut playback = recording.play().unwrap();
    while playback.step().unwrap() {}
    let (replayed, live) = (playback.picture(), trial.picture());
    assert_eq!((replayed.tick, &replayed.fields), (live.tick, &live.fields));
    assert_eq!(replayed.snakes, live.snakes);
}

#[test]
fn a_rebuild_that_misses_a_checksum_says_so_once_and_goes_on_as_it_plays_now() {
    let mut trial = forged("step_size = 10");
    lose_the_vm(&mut trial);
    trial.finish_work();
    assert_eq!(departure(&mut trial), "played again, this game goes another way by tick 32");
    assert_eq!(total(trial.wait(1)), "330");
    assert_replays(&trial);
    assert_eq!(total(trial.seek(25)), "70", "the pictures are of the game as it plays now");

    lose_the_vm(trial.seek(51));
    assert_eq!(total(trial.wait(1)), "340");
    assert_eq!(trial.timeline.take_departure(), None);
}

#[test]
fn a_tick_that_fails_in_a_rebuild_ends_the_log_at_the_tick_before() {
    let mut trial = forged("after(5, function() error('not again') end)");
    lose_the_vm(&mut trial);
    trial.finish_work();
    assert_eq!(departure(&mut trial), "played again, this game fails at tick 25: not again");
    assert_eq!(total(&trial), "24");
    assert_replays(&trial);
}

#[test]
fn an_edit_that_fails_in_a_rebuild_is_cut_off_and_later_saves_still_apply() {
    let mut trial = forged("error('not again')");
    trial.save(&COUNTER.replace("0, 1", "0, 100"));
    lose_the_vm(trial.wait(1));
    assert_eq!(total(trial.wait(1)), "119");
    assert_eq!(departure(&mut trial), "played again, this game fails at tick 20: not again");
    assert_replays(&trial);
}

#[test]
fn a_game_that_ends_sooner_in_a_rebuild_can_be_taken_up_before_that() {
    let mut trial = forged("after(5, lose)");
    lose_the_vm(&mut trial);
    trial.finish_work();
    assert_eq!(departure(&mut trial), "played again, this game goes another way by tick 25");
    assert_eq!(trial.timeline.last_tick(), 25);
    assert_eq!(total(trial.seek(10).wait(30)), "40");
    assert_replays(&trial);
}

#[test]
fn a_log_that_cannot_start_begins_again_with_the_latest_rules() {
    let mut trial = Trial::of(COUNTER);
    trial.wait(5).save(&COUNTER.replace("0, 1", "0, 100"));
    let mut broken = (*trial.timeline.log.first).clone();
    broken.recipe.rules = vec!["absent".to_owned()];
    trial.timeline.log.first = broken.into();
    lose_the_vm(&mut trial);
    assert_eq!(total(trial.wait(2)), "200");
    assert!(departure(&mut trial).starts_with("played again, this game fails at tick 0: "));
    assert_replays(&trial);
}

#[test]
fn a_key_whose_release_is_cut_off_is_not_held_for_ever() {
    let mut trial = Trial::of(COUNTER);
    let shift = Key::named("shift").unwrap();
    trial.timeline.key(KeyEvent::Press(shift));
    trial.wait(30).timeline.key(KeyEvent::Release(shift));
    forge_line(&mut trial.wait(1).timeline, 20, "error('not again')");
    lose_the_vm(&mut trial);
    assert_eq!(trial.wait(1).picture().keys_down, []);
}

#[test]
fn a_departure_that_is_found_while_rewound_is_mended_there() {
    let mut trial = forged("step_size = 10");
    trial.seek(40).finish_work();
    assert_eq!(total(&trial), "220");
    assert_eq!(departure(&mut trial), "played again, this game goes another way by tick 32");
    assert_eq!((trial.timeline.shown_tick(), trial.timeline.last_tick()), (40, 50));
    assert_eq!(total(trial.wait(1)), "230");
    assert_replays(&trial);
}

#[test]
fn the_console_works_in_a_past_that_departs() {
    for (line, answer) in [("step_size = 10", "220"), ("error('not again')", "19")] {
        let mut trial = forged(line);
        trial.timeline.seek(40);
        assert_eq!(trial.timeline.console("game.total").unwrap(), [answer]);
    }
}

#[test]
fn a_recording_that_departs_can_be_watched_to_its_end_and_taken_over() {
    let mut trial = forged("step_size = 10");
    trial.timeline = Timeline::open(trial.timeline.recording()).unwrap();
    trial.finish_work();
    assert_eq!(departure(&mut trial), "played again, this game goes another way by tick 32");
    assert_eq!(total(trial.seek(50).wait(1)), "330");
}

#[test]
fn a_console_line_that_does_not_compile_costs_no_replay() {
    let mut trial = Trial::of(COUNTER);
    let fault = trial.wait(50).timeline.console("game.total = = 1").unwrap_err();
    assert_eq!(fault.place().unwrap(), "console:1");
    assert!(matches!(trial.timeline.machine, Machine::Ready(_)));

    lose_the_vm(&mut trial);
    assert_eq!(trial.timeline.work_until(Instant::now()), Ok(Some(0.02)), "one that runs does");
}

#[test]
fn a_console_line_that_does_not_compile_costs_no_replay_while_rewound() {
    let standby_tick = |trial: &Trial| {
        trial.timeline.past.as_ref().unwrap().standby.as_ref().map(|replay| replay.tick())
    };
    let mut trial = Trial::of(COUNTER);
    trial.wait(50).seek(30).timeline.seek(40);
    trial.timeline.console("game.total = = 1").unwrap_err();
    assert_eq!(standby_tick(&trial), Some(30), "it was neither played on nor thrown away");
}
