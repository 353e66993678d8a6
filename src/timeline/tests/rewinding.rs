//! Going back, going on from the past, asking "what if", the console and the journal.

use crate::grid::Cell;
use crate::project::Recipe;
use crate::test_support::{TestGame, recipe};
use crate::timeline::{Mark, Outcome};
use crate::world::{Key, KeyEvent};

/// No food, so the snake runs from (10, 10) into the right edge at tick 10.
const BARE: &str = "use('food', { count = 0 })";

fn counter(step: u32) -> String {
    format!(
        "use 'wrap'
        local STEP, total, rolls = {step}, 0, ''
        function on_tick() total, rolls = total + STEP, rolls .. math.random(9) end
        function on_draw() show('total', total) show('rolls', rolls) end"
    )
}

fn shown(game: &TestGame, index: usize) -> String {
    game.snapshot().drawing.shown[index].1.to_string()
}

#[test]
fn seeking_shows_an_earlier_tick_and_loses_nothing() {
    let mut game = TestGame::of(&counter(1));
    let at_five = game.wait(5).snapshot().clone();
    let at_twenty = game.wait(15).snapshot().clone();
    assert_eq!(*game.seek(5).snapshot(), at_five);
    assert_eq!(*game.seek(99).snapshot(), at_twenty);
    assert!(!game.timeline.is_rewound() && !game.timeline.is_altered());
}

#[test]
fn going_on_from_the_past_restores_variables_and_chance() {
    let mut game = TestGame::of(&counter(1));
    let first_time = game.wait(8).snapshot().clone();
    game.play("UL.D....").seek(3).wait(5);
    assert_eq!((game.snapshot(), game.timeline.last_tick()), (&first_time, 8));
    assert!(game.timeline.is_altered());
}

#[test]
fn a_rewind_never_undoes_a_save() {
    let mut game = TestGame::of(&counter(1));
    game.wait(10).save(&counter(100));
    game.wait(10).seek(4).wait(2);
    assert_eq!(shown(&game, 0), "204");
}

#[test]
fn a_game_that_is_over_can_be_taken_up_before_the_end() {
    let mut game = TestGame::of(BARE);
    assert!(!game.wait(12).snake(1).alive);
    assert!(game.seek(8).play("U....").snake(1).alive);
}

#[test]
fn a_key_that_was_held_in_the_past_is_not_held_when_the_game_goes_on() {
    let mut game = TestGame::of("function on_draw() show('shift', held('shift')) end");
    game.timeline.key(KeyEvent::Press(Key::named("shift").unwrap()));
    assert_eq!(shown(game.wait(4), 0), "true");
    assert_eq!(shown(game.seek(2).wait(1), 0), "false");
}

#[test]
fn a_save_while_rewound_shows_what_the_same_keys_would_have_done() {
    let mut game = TestGame::of(BARE);
    game.play("......U.R....").seek(5);
    assert!(game.timeline.what_if().is_none());
    game.save(&format!("{BARE} use 'wrap'"));
    game.finish_work();
    let (before, now) = (game.timeline.future().unwrap(), game.timeline.what_if().unwrap().clone());
    assert_eq!(before.outcome.unwrap().to_string(), "died at tick 12, score 0");
    assert_eq!(before.deaths, [Cell::new(20, 8)]);
    assert_eq!(now.outcome.unwrap().to_string(), "alive, score 0");
    assert!(
        now.heads[0].1.starts_with(&before.heads[0].1) && now.heads[0].1.contains(&Cell::new(0, 8))
    );
    assert_eq!(game.timeline.last_tick(), 12, "asking changes nothing");
}

#[test]
fn an_edit_made_while_rewound_shows_at_once_and_a_failing_one_is_an_outcome() {
    let mut game = TestGame::of(BARE);
    game.wait(8)
        .seek(2)
        .save(&format!("{BARE} game.speed = 3 function on_tick() assert(game.tick < 5) end"));
    game.finish_work();
    assert_eq!((game.snapshot().tick, game.snapshot().speed), (2, 3.0));
    assert_eq!(
        game.timeline.what_if().unwrap().outcome.as_ref().unwrap().to_string(),
        "a rule fails at tick 5"
    );
}

#[test]
fn snapshots_that_have_been_dropped_are_rebuilt_from_the_log() {
    let mut game = TestGame::start(Recipe { autopilot: true, ..recipe("wrap") }, &[], 1).unwrap();
    game.timeline.snapshots.most_bytes = 300_000;
    let snapshots: Vec<_> = (0..1500).map(|_| game.wait(1).snapshot().clone()).collect();
    assert!(game.timeline.snapshot_at(101).is_none());
    for tick in [101, 100, 1203, 7, 1499] {
        assert_eq!(*game.seek(tick).snapshot(), snapshots[tick as usize - 1]);
    }
}

#[test]
fn the_console_reads_and_changes_the_game_and_the_rules_own_variables() {
    let mut game = TestGame::of(&counter(1));
    game.wait(3);
    let mut answer = |line| game.timeline.console(line).unwrap().join("|");
    assert_eq!(answer("total"), "3");
    assert_eq!(answer("total = 50"), "");
    assert_eq!(answer("me = game.snakes[1] grow(me, 2) print('grown')"), "grown");
    assert_eq!(answer("{ me.length, me.head }"), "{ 5, (13, 10) }");
    assert_eq!(shown(game.wait(1), 0), "51");
    assert!(game.timeline.journal().marks.contains(&(3, Mark::Edit)));
}

#[test]
fn a_console_line_that_fails_changes_nothing() {
    let mut game = TestGame::of(&counter(1));
    game.wait(3);
    for line in ["total = 50 error('no')", "total = 50 while true do end", "total +="] {
        game.timeline.console(line).unwrap_err();
    }
    assert_eq!(shown(game.wait(1), 0), "4");
}

#[test]
fn a_console_line_in_the_past_is_a_what_if_until_the_game_goes_on() {
    let mut game = TestGame::of(&counter(1));
    game.wait(9).seek(2).timeline.console("total = 70").unwrap();
    assert_eq!((shown(&game, 0), game.timeline.last_tick()), ("70".to_owned(), 9));
    assert_eq!(shown(game.wait(1), 0), "71");
}

#[test]
fn the_journal_says_which_line_killed_whom() {
    let rule = "use 'lives'\nfunction on_tick()\n  if game.tick == 2 then hit(snakes()[1], 'lightning') end\nend";
    let mut game = TestGame::of(&format!("{BARE} {rule}"));
    let journal = game.wait(12).timeline.journal();
    let deaths = journal.causes.iter().filter(|note| !note.text.contains("respawned"));
    let deaths: Vec<_> = deaths.map(|note| format!("{}: {}", note.tick, note.text)).collect();
    assert_eq!(deaths, ["2: mine.lua line 3 killed Green", "12: Green ran into the edge"]);
    assert_eq!(journal.marks, [(2, Mark::Death), (12, Mark::Death)]);
}

#[test]
fn a_future_in_which_another_snake_wins_is_a_death() {
    let rule = "player { name = 'Other', keys = 'wasd' } function on_tick() kill(game.snakes[1]) win('Other wins') end";
    let outcome = Outcome::of(TestGame::of(rule).play(".").snapshot());
    assert_eq!(outcome.to_string(), "died at tick 1, score 0");
}
