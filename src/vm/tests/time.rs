use std::cell::Cell;
use std::time::Duration;

use super::{Clock, CompileError, Limit, SMALL, TestVm};

/// It spends half of the steps, and so reads the clock a hundred times.
const LEGAL: &str = "for _ = 1, 100000 do end";

thread_local!(static READINGS: Cell<u64> = const { Cell::new(0) });

fn next_reading() -> u64 {
    READINGS.replace(READINGS.get() + 1)
}

fn taking<const MILLISECONDS: u64>() -> Duration {
    Duration::from_millis(next_reading() * MILLISECONDS)
}

#[test]
fn slow_instructions_are_stopped_by_the_clock() {
    let mut vm = TestVm::with_clock(Clock { now: taking::<50>, slowness: || 1.0 });
    assert_eq!(vm.stop(LEGAL), (Some(Limit::Time), Some(1)));
}

#[test]
fn a_computer_ten_times_slower_gets_ten_times_as_long() {
    TestVm::with_clock(Clock { now: taking::<50>, slowness: || 10.0 }).run(LEGAL);
    let mut slower_still = TestVm::with_clock(Clock { now: taking::<200>, slowness: || 10.0 });
    assert_eq!(slower_still.stop(LEGAL).0, Some(Limit::Time));
}

#[test]
fn a_clock_that_jumps_an_hour_stops_nothing() {
    let now = || Duration::from_secs(if next_reading() < 50 { 0 } else { 3600 });
    TestVm::with_clock(Clock { now, slowness: || 1.0 }).run(LEGAL);
    assert!(READINGS.get() > 50);
}

#[test]
fn each_budget_has_the_whole_time_again() {
    let mut vm = TestVm::with_clock(Clock { now: taking::<8>, slowness: || 1.0 });
    vm.run(LEGAL);
    vm.run(LEGAL);
}

#[test]
fn a_short_run_never_reads_the_clock() {
    TestVm::with_clock(Clock { now: taking::<1>, slowness: || 1.0 }).run("");
    assert_eq!(READINGS.get(), 1, "only the compiler does");
}

#[test]
fn the_clock_stops_the_compiler_too() {
    let mut vm = TestVm::with_clock(Clock { now: taking::<100>, slowness: || 1.0 });
    let stack = vm.vm.lua().stack;
    stack.allow(SMALL);
    let error = stack.compile(None, &"x = 1 ".repeat(1000), None);
    assert!(matches!(error, Err(CompileError::Stopped { limit: Limit::Time, .. })), "{error:?}");
}

#[test]
fn the_clock_is_read_inside_a_library_call_that_runs_no_instruction() {
    for call in [
        "math.max(table.unpack(many))",
        "string.char(table.unpack(many))",
        "utf8.char(table.unpack(many))",
        "string.pack(('n'):rep(#many), table.unpack(many))",
        "string.format(('%s'):rep(#many), table.unpack(many))",
        "string.gsub(('x'):rep(#many), '.', string.upper)",
        "table.move(setmetatable({}, { __index = rawget }), 1, #many, 1, {})",
    ] {
        let mut vm = TestVm::with_clock(Clock { now: taking::<250>, slowness: || 1.0 });
        vm.run("many = { string.byte(('1'):rep(10000), 1, -1) }");
        assert_eq!(vm.stop(call), (Some(Limit::Time), Some(1)), "{call}");
    }
}
