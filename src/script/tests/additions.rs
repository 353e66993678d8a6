//! What a save adds to a starting hook or a constructor gets a value, or the save says why not.

use super::reload::{check, edited, notices, said};
use crate::test_support::TestGame;

fn rule(top: &str, hook: &str, start: &str, tick: &str) -> String {
    format!(
        "local ticks, log = 0, {{ n = 0 }}\n{top}
        function {hook}(snake)\nticks = 0 say('go')\n{start}\nend
        function on_tick()\nticks = ticks + 1 print(ticks, log.n, {tick})\nend"
    )
}

/// What the save says, and what the next tick prints, after `ticks` and `log.n`.
#[track_caller]
fn adding(top: &str, hook: &str, start: &str, tick: &str) -> (String, String) {
    let mut game = edited(&rule("", hook, "", "nil"), &[]);
    let notices = game.save(&rule(top, hook, start, tick)).notices.join("\n");
    let printed = said(game.wait(1));
    let rest = printed.strip_prefix("3 0 ").unwrap_or_else(|| panic!("{start}: {printed}"));
    (notices, rest.to_owned())
}

#[test]
fn a_variable_that_is_added_to_a_starting_hook_gets_its_value() {
    for hook in ["on_start", "on_level", "on_spawn"] {
        for top in ["", "local fuel", "local fuel = 0", "fuel = 0"] {
            assert_eq!(adding(top, hook, "fuel = 100", "fuel"), (String::new(), "100".into()));
        }
    }
}

#[test]
fn the_statements_that_build_a_new_variable_run_with_it() {
    for (top, start, tick, expected) in [
        ("", "local n = 5 local m = n * 2 fuel = m + game.width", "fuel", "30"),
        ("", "full = 9 fuel = full - 1", "full, fuel", "9 8"),
        ("", "ticks, fuel = 0, 7", "fuel", "7"),
        ("", "row = {} for n = 1, 3 do row[n] = n * n end", "#row, row[3]", "3 9"),
        ("", "a = {} b = {} for n = 1, 2 do a[n] = n b[n] = -n end", "a[2], b[2]", "2 -2"),
        ("local row = {}", "table.insert(row, 4)", "row[1]", "4"),
        ("local function fill(t) t.x = 2 end", "box = {} fill(box)", "box.x", "2"),
        ("", "count = 2 for _ = 1, count do grow(game.snakes[1]) end", "count", "2"),
        ("", "if game.level == 1 then fuel = 1 else fuel = 2 end", "fuel", "1"),
        ("local boss", "if game.level < 3 then return end boss = 1", "boss", "nil"),
        ("local function reset(n) ticks = 0 fuel = n end", "reset(6)", "fuel", "6"),
        ("", "log.fuel = 3", "log.fuel", "3"),
        ("", "roll = math.random(4, 4) home = free_cell()", "roll, inside(home)", "4 true"),
        ("", "act = function() return ticks end", "act()", "3"),
        ("every_snake.fuel = 0", "game.snakes[1].fuel = 5", "game.snakes[1].fuel", "5"),
        ("game.fuel = 0", "game.fuel = 5 game.fuel = game.fuel + 1", "game.fuel", "6"),
    ] {
        assert_eq!(adding(top, "on_start", start, tick).1, expected, "{start}");
    }
}

#[test]
fn each_living_snake_gets_what_is_added_to_on_spawn() {
    let both =
        |field: &str| [1, 2].map(|n| field.replace('@', &format!("game.snakes[{n}]"))).join(",");
    for (top, start, read) in [
        ("every_snake.fuel = 0", "snake.fuel = snake.number * 10", "@.fuel"),
        ("every_snake.bag = false", "snake.bag = { snake.number * 10 }", "@.bag[1]"),
        ("local fuel = {}", "fuel[snake] = snake.number * 10", "fuel[@]"),
    ] {
        let two = "player { name = 'Two', keys = 'wasd' }";
        let mut game = edited(&rule(two, "on_spawn", "", "nil"), &[]);
        let saved = game.save(&rule(&format!("{two} {top}"), "on_spawn", start, &both(read)));
        assert_eq!((saved.notices, said(game.wait(1))), (vec![], "3 0 10 20".into()));
    }
}

#[test]
fn a_value_that_cannot_be_had_without_changing_the_game_is_asked_for() {
    let counter = "local fuel local function count() log.n = log.n + 1 ticks = 50 return 1 end";
    for (top, start) in [
        ("local fuel", "fuel = spawn('food', free_cell())"),
        ("local fuel", "fuel = {} for n = 1, 2 do fuel[n] = spawn('food', free_cell()) end"),
        ("local fuel, it", "it = spawn('food', free_cell()) fuel = { it }"),
        ("local fuel", "fuel = log.missing.key"),
        (counter, "fuel = count()"),
    ] {
        let (notices, printed) = adding(top, "on_start", start, "fuel, #things()");
        assert!(
            notices.contains("write `fuel = ...` at the top of mine.lua"),
            "{start}: {notices}"
        );
        assert_eq!(printed, "nil 1", "{start}");
    }
}

#[test]
fn a_variable_that_could_not_be_given_a_value_gets_one_from_a_later_save() {
    let source = rule("local fuel", "on_start", "-- here", "fuel");
    let edits =
        [("-- here", "fuel = spawn('food', free_cell())"), ("spawn('food', free_cell())", "5")];
    check(&source, &edits, "3 0 nil, 4 0 5");
}

#[test]
fn a_variable_that_is_already_running_is_left_alone() {
    assert_eq!(adding("", "on_start", "log.n = 9", "1").0.matches("next new game").count(), 1);
    let source = "function on_start() boss = 5 end function on_tick() print(boss) boss = nil end";
    check(source, &[("= 5", "= 6")], "nil");
}

#[test]
fn an_endless_loop_in_what_is_added_refuses_the_save() {
    let mut game = edited(&rule("", "on_start", "", "1"), &[]);
    game.files.write("mine.lua", &rule("", "on_start", "while ticks do fuel = 1 end", "1"));
    assert!(game.reload().unwrap_err().to_string().contains("too long"));
    assert_eq!(said(game.wait(1)), "3 0 1");
}

fn foes(constructor: &str) -> String {
    format!(
        "local PACE, Foe, foes, spot = 2, {{}}, {{}}, nil
        Foe.__index = Foe
        {constructor}
        function on_start() foes[1], foes[2] = make(4), make(5) spot = {{ hp = 1, x = 1, y = 1 }} end
        function on_tick() print(foes[1].pace, foes[2].pace, foes[2].hp, spot.pace) end"
    )
}

const CONSTRUCTORS: [&str; 4] = [
    "function make(hp) return { hp = hp, x = 0, --[[,]] } end",
    "function make(hp) local foe = {} foe.hp = hp foe.x = 0 --[[foe.]] return foe end",
    "function Foe.new(hp) return setmetatable({ hp = hp, --[[,]] }, Foe) end make = Foe.new",
    "function Foe:init(hp) self.hp = hp --[[self.]] end
     function make(hp) local foe = setmetatable({}, Foe) foe:init(hp) return foe end",
];

/// The comment in a constructor, and the field that takes its place.
fn field_for(constructor: &str, value: &str) -> (String, String) {
    let comment =
        &constructor[constructor.find("--").unwrap()..constructor.find("]]").unwrap() + 2];
    (comment.to_owned(), format!("{}pace = {value}", comment.trim_matches(['-', '[', ']', ','])))
}

#[test]
fn a_field_that_is_added_to_a_constructor_reaches_its_objects_and_no_others() {
    for constructor in CONSTRUCTORS {
        let (from, to) = field_for(constructor, "math.max(PACE, 1)");
        check(&foes(constructor), &[(&from, &to)], "2 2 5 nil");
        assert_eq!(notices(&foes(constructor), &from, &to), "");
    }
}

#[test]
fn each_object_gets_a_table_of_its_own() {
    let source = foes(CONSTRUCTORS[0]).replace("foes[1].pace,", "foes[1].pace ==");
    check(&source, &[("--[[,]]", "pace = {}")], "false 5 nil");
}

#[test]
fn a_field_whose_value_came_from_the_call_is_asked_for() {
    for constructor in CONSTRUCTORS {
        let (from, to) = field_for(constructor, "hp * 2");
        check(&foes(constructor), &[(&from, &to)], "nil nil 5 nil");
        assert!(notices(&foes(constructor), &from, &to).contains("`(it.pace or ...)`"));
    }
}

#[test]
fn objects_that_another_constructor_may_have_built_are_not_guessed_at() {
    let source = foes(CONSTRUCTORS[0]).replace(", y = 1", "");
    check(&source, &[("--[[,]]", "pace = 1")], "nil nil 5 nil");
    assert!(notices(&source, "--[[,]]", "pace = 1").contains("has no `pace`"));
}

#[test]
fn a_field_reaches_the_objects_of_a_modules_constructor() {
    let module = "return { new = function() return { hp = 3 } end }";
    let rule = "local foes, foe = require 'foes' function on_start() foe = foes.new() end
        function on_tick() print(foe.pace) end";
    let mut game = TestGame::with("mod", &[("mod/a.lua", rule), ("mod/lib/foes.lua", module)]);
    game.files.write("mod/lib/foes.lua", &module.replace("3", "3, pace = 2"));
    game.reload().unwrap();
    assert_eq!(said(game.wait(1)), "2");
}
