//! Rebuilding a game from its log: when it is spared, and when it departs from the log.

use crate::test_support::TestGame;
use crate::timeline::live::EngineState;
use crate::timeline::log::{LogEntry, LogEvent};
use crate::timeline::{Recording, Timeline};
use crate::world::{Key, KeyEvent};

const COUNTER: &str = "use 'wrap' use('food', { count = 0 })
    game.total, step_size = 0, 1
    function on_tick() game.total = game.total + step_size end";

/// Puts a line in the log that the live game never ran, so that a replay departs from `tick` on.
pub fn forge_line(timeline: &mut Timeline, tick: u64, line: &str) {
    let entries = &mut timeline.log.entries;
    let index = entries.partition_point(|entry| entry.tick < tick);
    entries.insert(index, LogEntry { tick, event: LogEvent::Console(line.into()) });
}

/// Fifty ticks of `COUNTER`, with `line` forged at tick 20.
fn forged(line: &str) -> TestGame {
    let mut game = TestGame::of(COUNTER);
    forge_line(&mut game.wait(50).timeline, 20, line);
    game
}

fn lose_the_vm(game: &mut TestGame) {
    game.timeline.console("error('a slip')").unwrap_err();
}

fn total(game: &TestGame) -> String {
    game.snapshot().fields[0].1.to_string()
}

fn departure(game: &mut TestGame) -> String {
    game.timeline.take_departure().expect("it should have departed").message
}

/// Its recording plays with no window, which allows no departure, to the state that it shows.
#[track_caller]
fn assert_replays(game: &TestGame) {
    let text = game.timeline.recording().to_text();
    let recording = Recording::from_text("last.coil", &text).unwrap();
    let mut playback = recording.play().unwrap();
    while playback.step().unwrap() {}
    let (replayed, live) = (playback.snapshot(), game.snapshot());
    assert_eq!((replayed.tick, &replayed.fields), (live.tick, &live.fields));
    assert_eq!(replayed.snakes, live.snakes);
}

#[test]
fn a_rebuild_that_misses_a_checksum_says_so_once_and_goes_on_as_it_plays_now() {
    let mut game = forged("step_size = 10");
    lose_the_vm(&mut game);
    game.finish_work();
    assert_eq!(departure(&mut game), "played again, this game goes another way by tick 32");
    assert_eq!(total(game.wait(1)), "330");
    assert_replays(&game);
    assert_eq!(total(game.seek(25)), "70", "the snapshots are of the game as it plays now");

    lose_the_vm(game.seek(51));
    assert_eq!(total(game.wait(1)), "340");
    assert_eq!(game.timeline.take_departure(), None);
}

#[test]
fn a_tick_that_fails_in_a_rebuild_ends_the_log_at_the_tick_before() {
    let mut game = forged("after(5, function() error('not again') end)");
    lose_the_vm(&mut game);
    game.finish_work();
    assert_eq!(departure(&mut game), "played again, this game fails at tick 25: not again");
    assert_eq!(total(&game), "24");
    assert_replays(&game);
}

#[test]
fn an_edit_that_fails_in_a_rebuild_is_cut_off_and_later_saves_still_apply() {
    let mut game = forged("error('not again')");
    game.save(&COUNTER.replace("0, 1", "0, 100"));
    lose_the_vm(game.wait(1));
    assert_eq!(total(game.wait(1)), "119");
    assert_eq!(departure(&mut game), "played again, this game fails at tick 20: not again");
    assert_replays(&game);
}

#[test]
fn a_game_that_ends_sooner_in_a_rebuild_can_be_taken_up_before_that() {
    let mut game = forged("after(5, lose)");
    lose_the_vm(&mut game);
    game.finish_work();
    assert_eq!(departure(&mut game), "played again, this game goes another way by tick 25");
    assert_eq!(game.timeline.last_tick(), 25);
    assert_eq!(total(game.seek(10).wait(30)), "40");
    assert_replays(&game);
}

#[test]
fn a_log_that_cannot_start_begins_again_with_the_latest_rules() {
    let mut game = TestGame::of(COUNTER);
    game.wait(5).save(&COUNTER.replace("0, 1", "0, 100"));
    let mut broken = (*game.timeline.log.first).clone();
    broken.recipe.rules = vec!["absent".to_owned()];
    game.timeline.log.first = broken.into();
    lose_the_vm(&mut game);
    assert_eq!(total(game.wait(2)), "200");
    assert!(departure(&mut game).starts_with("played again, this game fails at tick 0: "));
    assert_replays(&game);
}

#[test]
fn a_key_whose_release_is_cut_off_is_not_held_for_ever() {
    let mut game = TestGame::of(COUNTER);
    let shift = Key::named("shift").unwrap();
    game.timeline.key(KeyEvent::Press(shift));
    game.wait(30).timeline.key(KeyEvent::Release(shift));
    forge_line(&mut game.wait(1).timeline, 20, "error('not again')");
    lose_the_vm(&mut game);
    assert_eq!(game.wait(1).snapshot().keys_down, []);
}

#[test]
fn a_departure_that_is_found_while_rewound_is_mended_there() {
    let mut game = forged("step_size = 10");
    game.seek(40).finish_work();
    assert_eq!(total(&game), "220");
    assert_eq!(departure(&mut game), "played again, this game goes another way by tick 32");
    assert_eq!((game.timeline.shown_tick(), game.timeline.last_tick()), (40, 50));
    assert_eq!(total(game.wait(1)), "230");
    assert_replays(&game);
}

#[test]
fn the_console_works_in_a_past_that_departs() {
    for (line, answer) in [("step_size = 10", "220"), ("error('not again')", "19")] {
        let mut game = forged(line);
        game.timeline.seek(40);
        assert_eq!(game.timeline.console("game.total").unwrap(), [answer]);
    }
}

#[test]
fn a_recording_that_departs_can_be_watched_to_its_end_and_taken_over() {
    let mut game = forged("step_size = 10");
    game.timeline = Timeline::open(game.timeline.recording()).unwrap();
    game.finish_work();
    assert_eq!(departure(&mut game), "played again, this game goes another way by tick 32");
    assert_eq!(total(game.seek(50).wait(1)), "330");
}

#[test]
fn a_console_line_that_does_not_compile_costs_no_replay() {
    let mut game = TestGame::of(COUNTER);
    let error = game.wait(50).timeline.console("game.total = = 1").unwrap_err();
    assert_eq!(error.place().unwrap(), "console:1");
    assert!(matches!(game.timeline.engine_state, EngineState::Ready(_)));

    lose_the_vm(&mut game);
    assert_eq!(game.timeline.work_while(&|| false), Ok(Some(0.02)), "one that runs does");
}

#[test]
fn a_console_line_that_does_not_compile_costs_no_replay_while_rewound() {
    let standby_tick = |game: &TestGame| {
        game.timeline.past.as_ref().unwrap().standby.as_ref().map(|replay| replay.tick())
    };
    let mut game = TestGame::of(COUNTER);
    game.wait(50).seek(30).timeline.seek(40);
    game.timeline.console("game.total = = 1").unwrap_err();
    assert_eq!(standby_tick(&game), Some(30), "it was neither played on nor thrown away");
}
