use super::{Budget, CompileError, Limit, SMALL, TestVm};

const CHAIN: &str =
    "local t = {} for _ = 1, 1000 do t = setmetatable({}, { __index = t, __newindex = t }) end";
const CALLS_ITSELF: &str = "local t = setmetatable({}, {}) getmetatable(t).__call = t";

#[test]
fn each_runaway_is_stopped_by_its_own_limit_on_its_own_line_and_pcall_cannot_hold_on() {
    for (before, runaway, limit) in [
        ("", "while true do end", Limit::Steps),
        ("local function again() return again() end", "again()", Limit::Steps),
        ("local t = {}", "while true do t[#t + 1] = { 1, 2, 3, 4 } end", Limit::Memory),
        ("local s = 'x'", "while true do s = s .. s end", Limit::Memory),
        ("", "string.rep('x', 3e6)", Limit::Memory),
        (CHAIN, "table.move(t, 1, 1e9, 1, {})", Limit::HiddenWork),
        (CHAIN, "table.move({}, 1, 1e9, 1, t)", Limit::HiddenWork),
        (CHAIN, "while not t.x do end", Limit::HiddenWork),
        (CALLS_ITSELF, "t()", Limit::HiddenWork),
        ("local t = {}", "for i = 1, 5000 do t[i * 4095 * 2048] = 1 end", Limit::HiddenWork),
    ] {
        let line = if before.contains("again") { 1 } else { 2 };
        let held = format!("while true do pcall(function() {runaway} end) end");
        for source in [format!("{before}\n{runaway}"), format!("{before}\n{held}")] {
            assert_eq!(TestVm::new().stop(&source), (Some(limit), Some(line)), "{source}");
        }
    }
}

#[test]
fn a_long_string_and_deep_calls_have_limits_of_their_own() {
    let mut vm = TestVm::new();
    vm.budget = Budget { steps: 2_000_000, memory: 64 << 20, ..SMALL };
    assert_eq!(vm.stop("local s = ('x'):rep(5e6)\nreturn s .. s"), (Some(Limit::Text), Some(2)));
    let endless = "local function down() return 1 + down() end down()";
    assert_eq!(vm.stop(endless), (Some(Limit::Depth), Some(1)));
}

#[test]
fn steps_are_counted_from_the_first_instruction_of_every_budget() {
    let mut vm = TestVm::new();
    for _ in 0..3 {
        vm.run("for _ = 1, 199000 do end");
    }
    assert_eq!(vm.stop("for _ = 1, 202000 do end").0, Some(Limit::Steps));
}

#[test]
fn garbage_does_not_count_as_memory() {
    let churn = "local kept = ('x'):rep(9e5) for n = 1, 5000 do local _ = kept:sub(1, 900) end return #kept";
    assert_eq!(TestVm::new().run(churn), "Integer(900000)");
}

#[test]
fn large_tables_of_ordinary_keys_are_not_taken_for_collisions() {
    for key in ["i", "5000 - i", "i * 1000", "i + 0.5", "'k' .. i", "{}"] {
        TestVm::new().run(&format!("local t = {{}} for i = 1, 4999 do t[{key}] = i end"));
    }
}

#[test]
fn a_source_that_would_keep_the_compiler_busy_is_refused() {
    let compile = |source: String| {
        let mut vm = TestVm::new();
        let stack = vm.vm.lua().stack;
        stack.allow(SMALL);
        stack.compile(None, &source, None).map_err(|error| match error {
            CompileError::Stopped { limit, .. } => limit,
            CompileError::Syntax(message) => panic!("{message}"),
        })
    };
    for (start, piece, end) in
        [("if x then", " elseif x then", " end"), ("y = x", " and x", ""), ("y = x", " or x", "")]
    {
        assert_eq!(compile(format!("{start}{}{end}", piece.repeat(500))), Ok(1));
        assert_eq!(compile(format!("{start}{}{end}", piece.repeat(5000))), Err(Limit::HiddenWork));
    }
}
