//! How long the guard takes to stop a runaway script.

use std::time::Instant;

use super::report;
use crate::host::PROCESSOR_CLOCK;
use crate::script::give_test_clock;
use crate::script::tests::runaways::{in_a_tick, runaways};
use crate::test_support::TestGame;

#[test]
#[ignore = "a benchmark"]
fn stopping_a_runaway() {
    give_test_clock(PROCESSOR_CLOCK);
    let time = |(body, _): (&'static str, &str)| {
        let mut game = TestGame::of(&in_a_tick(body));
        game.play("..");
        let began = Instant::now();
        game.try_play("..").unwrap_err();
        (began.elapsed(), body)
    };
    let times: Vec<_> = runaways().map(time).collect();
    report("stopping a runaway", times.iter().map(|time| time.0).collect());
    println!("  the slowest is: {}", times.iter().max().unwrap().1);
}
