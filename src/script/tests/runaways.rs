//! Scripts that would never end, or would take all the memory, and ordinary ones that look alike.

use std::cell::Cell;
use std::time::Duration;

use crate::script::{Clock, give_test_clock};
use crate::test_support::TestGame;

// Words that only the message of one limit has.
const STEPS: &str = "a loop that never ends";
const HIDDEN_WORK: &str = "a very long chain";
const TIME: &str = "repeats something very slow";
const MEMORY: &str = "the rules can have 64 MB";
const TEXT: &str = "one can have 8 MB";

/// Each is the body of an `on_tick`, with words of the limit that must stop it.
pub const RUNAWAYS: &[(&str, &str)] = &[
    ("while true do end", STEPS),
    ("repeat until false", STEPS),
    ("for _ = 1, math.huge do end", STEPS),
    ("::again:: goto again", STEPS),
    ("local function again() return again() end again()", STEPS),
    ("local t = {} setmetatable(t, { __pairs = pairs }) pairs(t)", STEPS),
    (
        "local t = setmetatable({}, { __index = function(t, n) return n < 90 and t[n + 1] == t[n + 1] end }) print(t[1])",
        STEPS,
    ),
    ("while true do pcall(function() while true do end end) end", STEPS),
    ("return pcall(function() while true do end end)", STEPS),
    ("xpcall(function() while true do end end, function() while true do end end)", STEPS),
    ("xpcall(error, function() while true do end end)", STEPS),
    (
        "local _ <close> = setmetatable({}, { __close = function() while true do end end }) while true do end",
        STEPS,
    ),
    ("table.sort({ 2, 1 }, function() while true do end end)", STEPS),
    ("print(setmetatable({}, { __index = function() while true do end end }).x)", STEPS),
    ("print(setmetatable({}, { __tostring = function() while true do end end }))", STEPS),
    ("print(('x'):gsub('.', function() while true do end end))", STEPS),
    ("add_snake { cells = { at(0, 0) }, brain = function() while true do end end }", STEPS),
    ("while true do space_from(at(0, 0)) end", STEPS),
    ("while true do path(at(0, 0), at(19, 19)) end", STEPS),
    ("while true do is_connected() end", STEPS),
    ("while true do free_cell(100) end", STEPS),
    ("while true do remove(spawn('food')) end", STEPS),
    ("local function again() after(0, again) end again()", STEPS),
    (
        "function on_crash(snake) hit(snake, 'again') return 'pass' end hit(snakes()[1], 'first')",
        STEPS,
    ),
    ("local function fib(n) return n < 2 and n or fib(n - 1) + fib(n - 2) end fib(60)", STEPS),
    ("local s = '' while true do s = s .. 'x' end", STEPS),
    ("local a, b = ('x'):rep(4e6), ('x'):rep(4e6) while a <= b do end", TIME),
    ("local s = ('x'):rep(4e6) while true do s:upper() end", STEPS),
    ("local s = ('x'):rep(4e6) while true do utf8.len(s) end", TIME),
    (
        "local function spin(...) while true do select('#', ...) end end spin(('x'):rep(3e5):byte(1, -1))",
        TIME,
    ),
    ("local t = {} while true do table.insert(t, 1, 0) end", STEPS),
    ("table.move({}, 1, 1e15, 2)", STEPS),
    ("local t = {} for n = 60, 0, -1 do t[1 << n] = n end table.move(t, 1, 1 << 60, 2)", STEPS),
    ("local t = {} for n = 1, 5e4 do t[n] = n end while true do next(t) end", STEPS),
    ("print((''):rep(1e15))", STEPS),
    ("print(('a'):rep(60):find(('a*'):rep(20) .. 'b'))", "pattern"),
    ("print(('a'):rep(1e5):match('(.-)(.-)(.-)b'))", "pattern"),
    ("for _ in ('a'):rep(1e6):gmatch('a-b') do end", "pattern"),
    ("print(('('):rep(1e6):gsub('%b()', ''))", "pattern"),
    ("print(('a'):rep(2e6):find(('a'):rep(1e6) .. 'b', 1, true))", "pattern"),
    ("local each = ('a'):rep(2000):gmatch('a-b') while true do each() end", TIME),
    (
        "local t = {} for _ = 1, 1990 do t = setmetatable({}, { __index = t }) end table.move(t, 1, 5e6, 1, {})",
        HIDDEN_WORK,
    ),
    (
        "local t = {} for i = 1, 1e6 do t[i * ((1 << 20) - 1) * ((1 << 19) - 1)] = 1 end",
        HIDDEN_WORK,
    ),
    ("local t = setmetatable({}, {}) getmetatable(t).__call = t t()", HIDDEN_WORK),
    ("string.find(1111111111111111111, ('1*'):rep(40) .. 'x')", "pattern"),
    ("print((')'):rep(4e6):find((')'):rep(2e6) .. 'x'))", "pattern"),
    ("local function down(n) return 1 + down(n + 1) end down(1)", "`down` calls itself"),
    ("local t = {} while true do t[#t + 1] = {} end", MEMORY),
    ("local t = {} while true do t[#t + 1] = #t end", MEMORY),
    ("local t, s = {}, ('x'):rep(1e4) while true do t[#t + 1] = s .. #t end", MEMORY),
    ("local s = 'x' while true do s = s .. s end", TEXT),
    ("local s = 'x' while true do pcall(function() s = s .. s end) end", TEXT),
    ("print(('x'):rep(1e12))", TEXT),
    ("print(('x'):rep(1e5):gsub('.', ('y'):rep(1e5)))", TEXT),
    (
        "local big = ('y'):rep(1e6) print(('x'):rep(1e5):gsub('.', function() return big end))",
        MEMORY,
    ),
    ("print(string.pack('c2000000000', ''))", MEMORY),
    (
        "local t, big = {}, ('y'):rep(1e6) for n = 1, 1e4 do t[n] = big end print(table.concat(t))",
        TEXT,
    ),
    ("while true do spawn('food', at(0, 0)) end", "too many things"),
    (
        "while true do spawn('food', at(math.random(0, 19), math.random(0, 19))) end",
        "too many things",
    ),
    ("while true do grow(snakes()[1], 1000) end", "too long"),
    ("while true do add_snake {} end", "too many snakes"),
    ("while true do print('hello') end", "print"),
    ("while true do say('hello') end", "too many messages"),
    ("while true do after(5, print) end", "too many timers"),
];

pub fn in_a_tick(body: &str) -> String {
    format!("function on_tick() if game.tick == 3 then\n{body}\nend end")
}

/// Each reading is a tenth of a second after the last, as between slow instructions.
fn racing_clock() -> Duration {
    thread_local!(static READINGS: Cell<u32> = const { Cell::new(0) });
    READINGS.replace(READINGS.get() + 1)
        * Duration::from_millis(if IS_RACING.get() { 100 } else { 0 })
}

thread_local!(static IS_RACING: Cell<bool> = const { Cell::new(false) });

#[test]
fn every_runaway_is_stopped_by_its_limit_on_its_line_and_leaves_the_game_whole() {
    give_test_clock(Clock { now: racing_clock, slowness: || 1.0 });
    let judge = |&(body, words): &(&str, &str)| {
        let mut game = TestGame::of(&in_a_tick(body));
        game.play("..");
        let before = game.snapshot().clone();
        IS_RACING.set(words == TIME);
        let outcome = game.try_play("..");
        IS_RACING.set(false);
        let Err(error) = outcome else { return Some(format!("{body}: was not stopped")) };
        let has_word = error.message.contains(words);
        let is_whole = game.snapshot().tick <= 3
            && game.snapshot().snakes[0].body.len() == before.snakes[0].body.len();
        game.save("-- mended");
        game.play(".");
        (!has_word || !is_whole || error.place().as_deref() != Some("mine.lua:2"))
            .then(|| format!("{body}: {error}"))
    };
    let wrong: Vec<String> = RUNAWAYS.iter().filter_map(judge).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn heavy_but_ordinary_work_is_allowed() {
    for body in [
        "for _ = 1, 200 do space_from(at(0, 0)) path(at(0, 0), at(19, 19)) end",
        "local t = {} for n = 1, 1e4 do t[n] = math.random() end table.sort(t)",
        "local t = {} for n = 1, 1e5 do table.insert(t, n) end assert(#table.concat(t, ',') > 5e5)",
        "local function down(n) return n == 0 and 0 or 1 + down(n - 1) end assert(down(1e4) == 1e4)",
        "local n = 0 for _ in ('some words '):rep(1e4):gmatch('%a+') do n = n + 1 end assert(n == 2e4)",
        "assert((' a b c '):rep(30):match('^%s*(.-)%s*(%a+)%s*(.-)%s*$'))",
        "local s, at = ('x,'):rep(5e4), 0 repeat at = s:find(',', at + 1, true) until not at",
        "local s = '' for _ = 1, 5000 do s = s .. 'x' end",
    ] {
        assert_eq!(TestGame::of(&in_a_tick(body)).play("...").snapshot().tick, 3);
    }
}

#[test]
fn hundreds_of_snakes_find_places_on_the_largest_board() {
    let game = TestGame::of(
        "levels { { width = 1000, height = 1000 } } for n = 1, 300 do player { name = 'S' .. n } end",
    );
    assert!(game.snapshot().snakes.iter().all(|snake| snake.alive));
}

#[test]
fn a_timer_that_fails_with_code_that_has_been_mended_does_not_hold_the_game_up() {
    let rule = |action| format!("function on_start() after(2, function() {action} end) end");
    let mut game = TestGame::of(&rule("error('oops')"));
    game.try_play("..").unwrap_err();
    let notices = game.save(&rule("print('fine')")).notices;
    assert!(notices.iter().any(|notice| notice.contains("has been dropped")), "{notices:?}");
    assert_eq!(game.play("..").snapshot().tick, 3);
}

#[test]
fn a_table_that_is_its_own_way_of_being_called_is_stopped() {
    let deep = "local function down(n) return n > 0 and 1 + down(n - 1) or 0 end down(3000)";
    for (before, call) in [
        ("", "t()"),
        ("", "pcall(t)"),
        ("", "getmetatable(t).__add = t print(t + 1)"),
        (deep, "t()"),
    ] {
        let body = format!(
            "{before} local t = setmetatable({{}}, {{}}) getmetatable(t).__call = t {call}"
        );
        let error = TestGame::error_of(&format!("function on_tick() {body} end"));
        assert_eq!(error.place().as_deref(), Some("mine.lua:1"), "{error}");
    }
}

#[test]
fn a_source_that_lua_would_take_minutes_to_read_is_refused_with_its_file() {
    for source in [
        format!("local x if x then\n{}end", "elseif x then\n".repeat(100_000)),
        format!("local x local y = x\n{}", "and x\n".repeat(100_000)),
    ] {
        let error = TestGame::error_of(&source);
        assert_eq!(error.message, "this file takes Lua too long to read");
        assert!(error.place().unwrap().starts_with("mine.lua:1"), "{:?}", error.place());
    }
}
