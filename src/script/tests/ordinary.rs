//! What a pupil finds in a Lua tutorial, and the idioms of popular libraries.

use crate::project::{Recipe, Semantics};
use crate::test_support::{TestGame, recipe};

#[track_caller]
fn prints(source: &str, expected: &str) {
    TestGame::of(source).prints(expected);
}

#[track_caller]
fn with_files(files: &[(&str, &str)]) -> String {
    TestGame::with("game", files).printed().join("; ").replace('\t', " ")
}

#[test]
fn a_global_that_is_tested_reads_as_nil_and_a_misspelt_one_is_still_an_error() {
    prints("count = (count or 0) + 1 print(count, type(unpack), not love)", "1 nil true");
    let error = TestGame::error_of("count = count or 0\nfunction on_tick() print(cuont) end");
    assert_eq!((error.line, error.message.contains("cuont")), (Some(2), true));
    let mut game = TestGame::of("");
    assert_eq!(game.timeline.console("gold or 5").unwrap(), ["5"]);
    assert!(game.timeline.console("gold + 5").unwrap_err().message.contains("nothing called"));
}

#[test]
fn a_library_may_read_any_absent_global() {
    let library = "local clock, M = os, {} function M.has() return clock, common end return M";
    let rule = "print(require('kit').has())";
    assert_eq!(with_files(&[("game/a.lua", rule), ("game/lib/kit.lua", library)]), "nil nil");
}

#[test]
fn tables_functions_and_coroutines_are_keys_in_the_order_of_their_making() {
    prints(
        "local a, b, c, d = {}, function() end, coroutine.create(print), {}
         local set, by_pairs, by_next = { [d] = 'd', [b] = 'b', z = 'z', [c] = 'c', [a] = 'a' }, '', ''
         for _, name in pairs(set) do by_pairs = by_pairs .. name end
         for _, name in next, set do by_next = by_next .. name end
         print(by_pairs, by_next)",
        "zabcd zabcd",
    );
}

#[test]
fn an_object_keeps_its_number_and_its_place_through_a_save() {
    let source = "local first, set = {}, {}
        function on_start() set[first], set[{}] = 1, 2 end
        function on_tick() print(first, select(2, next(set))) end";
    let mut game = TestGame::of(source);
    let before = game.wait(1).printed();
    game.save(&format!("{source} -- a comment"));
    assert_eq!(game.wait(1).printed(), before);
    assert!(before[0].starts_with("table: 1") && before[0].ends_with("\t1"), "{before:?}");
    assert_eq!(TestGame::of(source).wait(1).printed(), before);
    prints(
        "print(tostring({}) ~= tostring({}), tostring(print):match('^function: %d+$') ~= nil)",
        "true true",
    );
}

#[test]
fn next_goes_through_a_large_table_and_empties_one_within_a_tick() {
    prints(
        "local t, sum = {}, 0
         for n = 1, 30000 do t['k' .. n] = n end
         for _, n in next, t do sum = sum + n end
         while next(t) do local key, n = next(t) t[key], sum = nil, sum + n end
         print(sum)",
        "900030000",
    );
}

#[test]
fn next_agrees_with_a_plain_search_whatever_is_added_or_taken_away_meanwhile() {
    prints(
        "local tables, checked = {}, 0
         for n = 1, 40 do tables[n] = {} end
         for round = 1, 20000 do
           local t = tables[math.random(round % 5000 < 4000 and 2 or 40)]
           local key, act = math.random(40), math.random(12)
           if act == 1 then t[key] = true
           elseif act == 2 then rawset(t, key, true)
           elseif act == 3 then t[key] = nil
           elseif act == 4 and #t < 40 then table.insert(t, true)
           else
             local from, wanted = act > 6 and key or nil, nil
             for each = 40, (from or 0) + 1, -1 do wanted = t[each] and each or wanted end
             assert(next(t, from) == wanted, round)
             checked = checked + 1
           end
         end
         print(checked > 10000)",
        "true",
    );
}

#[test]
fn a_coroutine_plays_across_ticks_and_uses_the_api() {
    let mut game = TestGame::of(
        "local script = coroutine.wrap(function()
           for n = 1, 2 do grow(snakes()[1], 1) print(n, pcall(coroutine.yield)) end
         end)
         function on_tick() script() end",
    );
    game.wait(3).prints("1 true; 2 true");
    let error = game.try_play(".").unwrap_err();
    assert!(error.message.contains("dead coroutine") && error.line == Some(4), "{error}");
}

#[test]
fn a_mistake_in_a_coroutine_is_told_at_its_own_line_with_its_help() {
    for resume in ["coroutine.wrap(act)()", "assert(coroutine.resume(coroutine.create(act)))"] {
        let error = TestGame::error_of(&format!(
            "local function act()\nspawn('food', game.tick)\nend\nfunction on_tick() {resume} end"
        ));
        assert_eq!(error.line, Some(2), "{error}");
        assert!(error.help.as_deref().unwrap().contains("at(x, y)"), "{error}");
    }
}

#[test]
fn load_runs_text_in_the_globals_of_its_own_rule() {
    let files = [
        ("game/a.lua", "gold = 1 load('gold = gold + (bonus or 4)')() print(gold)"),
        (
            "game/b.lua",
            "local function run(text) return load(text) end print(run('return gold')())",
        ),
        ("game/c.lua", "print(load('return x', 'x', 't', { x = 7 })(), load('1 +'))"),
    ];
    let broken = r#"nil [string "1 +"]:1: unexpected symbol near '1'"#;
    assert_eq!(with_files(&files), format!("5; nil; 7 {broken}"));
    let error = TestGame::error_of("function on_tick()\nload('error(1)', '@other.lua')()\nend");
    assert_eq!(error.place().as_deref(), Some("mine.lua:2"));
}

#[test]
fn a_rule_s_own_variable_called_load_lasts_through_a_save() {
    let source =
        "function on_start() load = 0 end function on_tick() load = load + 1 print(load) end";
    let mut game = TestGame::of(source);
    game.wait(2).save(&format!("{source} -- a comment"));
    game.wait(1).prints("1; 2; 3");
}

#[test]
fn a_function_put_in_string_is_a_method_for_that_rule_and_for_whoever_requires_it() {
    let files = [
        (
            "game/a.lua",
            "require 'loud' function string:twice() return self .. self end print(('a'):twice():shout())",
        ),
        ("game/b.lua", "print(('a').twice, ('a').shout)"),
        ("game/lib/loud.lua", "function string.shout(text) return text:upper() .. '!' end"),
    ];
    assert_eq!(with_files(&files), "AA!; nil nil");
}

#[test]
fn the_table_functions_honour_len() {
    prints(
        "local items = { 3, 1 }
         local list = setmetatable({}, { __index = items, __newindex = items, __len = function() return #items end })
         table.insert(list, 1, 2) table.sort(list)
         print(table.concat(list), table.remove(list, 1), table.unpack(list))",
        "123 1 2 3",
    );
}

#[test]
fn numbers_as_text_random_bits_and_a_first_line_for_the_shell_are_as_in_lua() {
    prints(
        "#!/usr/bin/lua
         print(('a'):rep('2'), ('abc'):find('c', '2'), math.random('1'), table.concat({ 1, 2 }, '', '2'))
         print(math.abs(math.random(0)) > 1 << 32)",
        "aa 3 1 2; true",
    );
}

#[test]
fn require_names_the_module_finds_its_init_and_gives_lua_s_own_libraries() {
    let files = [
        ("game/a.lua", "print(require('maze').part, require 'empty', require 'math' == math)"),
        ("game/lib/maze/init.lua", "return { part = require((...) .. '.part') }"),
        ("game/lib/maze/part.lua", "return table.concat({ ... }, ' ')"),
        ("game/lib/empty.lua", "local _"),
    ];
    assert_eq!(with_files(&files), "maze.part game/lib/maze/part.lua true true");
}

#[test]
fn an_older_recording_keeps_the_lua_that_it_was_made_with() {
    let source = "print({}, pcall(pairs, { [{}] = 1 }), pcall(math.random, 0), rawget(_G, 'load'))";
    let recipe = Recipe { semantics: Semantics::First, ..recipe("mine.lua") };
    let printed = TestGame::start(recipe, &[("mine.lua", source)], 1).unwrap().printed();
    assert_eq!(printed, ["table\tfalse\tfalse\tnil"]);
}
