//! Scrubbing, going on from the past, a what-if, and the memory that an hour's play takes.

use std::time::{Duration, Instant};

use super::{peak_memory, report};
use crate::grid::Direction;
use crate::project::Recipe;
use crate::test_support::{TestGame, recipe};
use crate::world::KeySet;

const TEN_MINUTES: u64 = 10 * 60 * 8;

/// `peaceful` lets random keys play for as long as is wanted.
fn steered_by_keys(ticks: u64) -> TestGame {
    let mut game =
        TestGame::with("wrap peaceful expire mine.lua", &[("mine.lua", "game.speed = 8")]);
    for tick in 0..ticks as usize {
        if tick % 3 == 0 {
            game.tap(KeySet::Arrows, Direction::ALL[tick * tick / 7 % 4]);
        }
        game.wait(1);
    }
    game
}

fn timed(action: impl FnOnce()) -> Duration {
    let began = Instant::now();
    action();
    began.elapsed()
}

#[test]
#[ignore = "a benchmark"]
fn going_on_and_what_if_after_ten_minutes() {
    let mut game = steered_by_keys(TEN_MINUTES);
    let go_on = |_| {
        game.timeline.seek(TEN_MINUTES - 1);
        timed(|| _ = game.wait(1))
    };
    report(
        "going on from the end of ten minutes, with no replay standing by",
        (0..20).map(go_on).collect(),
    );
    let what_if = |speed| {
        game.seek(TEN_MINUTES - 200);
        timed(|| {
            game.save(&format!("game.speed = {speed}"));
            while game.timeline.what_if().is_none_or(|trail| trail.outcome.is_none()) {
                game.timeline.work_while(&|| false).unwrap();
            }
        })
    };
    report("a what-if of 200 ticks, from reading the save", (9..29).map(what_if).collect());
}

#[test]
#[ignore = "a benchmark"]
fn the_wait_after_a_slip() {
    for (side, ticks) in [(20, 6 * TEN_MINUTES), (200, TEN_MINUTES * 6 / 10)] {
        let level = format!("levels {{ {{ width = {side}, height = {side} }} }}");
        let recipe = Recipe { autopilot: true, ..recipe("peaceful mine.lua") };
        let mut game = TestGame::start(recipe, &[("mine.lua", &level)], 1).unwrap();
        let last = game.wait(ticks as usize).timeline.last_tick();
        let slip = |_| {
            timed(|| {
                game.timeline.console("error('a slip')").unwrap_err();
                game.finish_work();
            })
        };
        let what =
            format!("undoing a slip after {last} ticks of the autopilot on {side} by {side}");
        report(&what, (0..5).map(slip).collect());
    }
}

#[test]
#[ignore = "a benchmark"]
fn an_hour_under_the_autopilot() {
    let mut game =
        TestGame::start(Recipe { autopilot: true, ..recipe("wrap peaceful expire") }, &[], 1)
            .unwrap();
    let last = game.wait(6 * TEN_MINUTES as usize).timeline.last_tick();
    let scrub = |step: u64| {
        timed(|| {
            game.timeline.seek(step * 7919 % last);
            std::hint::black_box((game.timeline.snapshot(), game.timeline.future()));
        })
    };
    report(
        &format!("scrubbing in {last} ticks, to a snapshot and its trail"),
        (0..500).map(scrub).collect(),
    );
    game.timeline.seek(last / 2);
    let slice = |_| {
        let began = Instant::now();
        timed(|| _ = game.timeline.work_while(&|| began.elapsed() < Duration::from_millis(10)))
    };
    report("a 10 ms slice of rebuilding under the autopilot", (0..20).map(slice).collect());
    println!("  peak memory so far: {}", peak_memory());
}
