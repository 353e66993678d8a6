//! Scripts that would never end, or would take all the memory, and ordinary ones that look alike.

use std::cell::Cell;
use std::time::Duration;

use crate::script::{Clock, give_test_clock};
use crate::test_support::TestGame;

/// Words that only the time limit's message has.
const TIME: &str = "repeats something very slow";

/// Each is the body of an `on_tick`, with words of the limit that must stop it. The page's tests
/// read the same file.
pub fn runaways() -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = include_str!("../../../tests/runaways.tsv").lines();
    rows.map(|row| row.split_once('\t').map(|(words, body)| (body, words)).unwrap())
}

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
    let judge = |(body, words): (&str, &str)| {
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
    let wrong: Vec<String> = runaways().filter_map(judge).collect();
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
    let stuck = || {
        let mut game = TestGame::of(&rule("error('oops')"));
        game.try_play("..").unwrap_err();
        game
    };
    let mut game = stuck();
    game.save(&rule("print('fine')"));
    game.play("..").prints("fine");

    let mut game = stuck();
    let notices = game.save("function on_start() end").notices;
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
