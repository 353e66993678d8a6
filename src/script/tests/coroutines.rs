//! What a save does to coroutines, and to functions that `load` has made.

use super::reload::{check, edited, notices, said};

/// A coroutine that counts, made by `making`, and taken a step further by `step` in each tick.
fn counting(making: &str, step: &str) -> String {
    format!(
        "local STEP, total, state = 1, 0, {{ n = 0 }}
        local function word() return 'old' end
        local function count(...)
          local held, own, speak = state, 0, word
          while true do
            own, total, held.n = own + 1, total + STEP, held.n + 1
            coroutine.yield(own, speak(), word())
          end
        end
        {making}
        function on_tick() local own, a, b = {step} print(own, total, state.n, a, b) end"
    )
}

#[test]
fn a_coroutine_runs_on_with_the_new_variables_wherever_it_is_held() {
    for (making, step) in [
        ("local co = coroutine.create(count)", "select(2, coroutine.resume(co))"),
        ("co = coroutine.wrap(count)", "co()"),
        ("local all = { coroutine.wrap(count) }", "all[1]()"),
        ("local t = { co = coroutine.create(count) }", "select(2, coroutine.resume(t.co))"),
        ("game.co = coroutine.wrap(count)", "game.co()"),
        ("game.t = { coroutine.create(count) }", "select(2, coroutine.resume(game.t[1]))"),
        (
            "local set = { [coroutine.create(count)] = 1 }",
            "select(2, coroutine.resume((next(set))))",
        ),
        ("function on_start() co = coroutine.wrap(function() pcall(count, state) end) end", "co()"),
    ] {
        let source = counting(making, step);
        let edits = [("= 1, 0", "= 10, 0"), ("old", "new")];
        let printed = said(&mut edited(&source, &edits));
        assert_eq!(printed, "3 12 3 old old, 4 22 4 new new", "{making}");
        assert_eq!(notices(&source, "old", "new"), "", "{making}");
    }
}

#[test]
fn an_edit_to_a_call_that_is_under_way_is_announced() {
    let source = counting("co = coroutine.wrap(count)", "co()");
    let said = notices(&source, "own + 1", "own + 5");
    assert!(said.starts_with("a coroutine is in the middle of `count` in mine.lua"), "{said}");
    check(&source, &[("own + 1", "own + 5")], "3 3 3 old old");
}

#[test]
fn a_coroutine_that_has_not_begun_takes_the_edit() {
    let tick = "function on_tick() if game.tick == 3 then co() end end";
    for making in [
        "local word = 'a' co = coroutine.wrap(function() print(word, 'old') end)",
        "local word = 'a' function on_start() co = coroutine.wrap(function() print(word, 'old') end) end",
    ] {
        let source = format!("{making}\n{tick}");
        check(&source, &[("old", "new")], "a new");
        check(&source, &[("'a'", "'b'")], "b old");
    }
}

#[test]
fn a_loop_with_pairs_goes_on_over_the_merged_table() {
    let source = "local foes = { a = { n = 0 }, b = { n = 0 }, c = { n = 0 } } -- note
        local co = coroutine.wrap(function()
          for _, foe in pairs(foes) do foe.n = foe.n + 1 coroutine.yield() end
        end)
        function on_tick() co() print(foes.c.n) end";
    check(source, &[("note", "remark")], "1");
}

#[test]
fn a_coroutine_whose_old_code_fails_begins_again_once_that_is_mended() {
    let source = "local co = coroutine.wrap(function()
          print('begun') coroutine.yield() coroutine.yield() error('oops')
        end)
        function on_tick() co() end";
    let mut game = edited(source, &[]);
    assert!(game.try_play(".").is_err());
    let saved = game.save(&source.replace("error", "print"));
    assert!(saved.notices.concat().contains("has begun again"), "{:?}", saved.notices);
    assert_eq!(said(game.wait(3)), "begun, oops");
}

#[test]
fn a_coroutine_that_is_added_to_on_start_is_made() {
    let source =
        "local co function on_start() end function on_tick() if co then print(co()) end end";
    check(source, &[("start() ", "start() co = coroutine.wrap(function() return 1 end) ")], "1");
}

#[test]
fn what_is_added_to_on_start_takes_no_step_of_a_running_coroutine() {
    for (making, step) in
        [("wrap(count)", "co()"), ("create(count)", "select(2, coroutine.resume(co))")]
    {
        let making = format!("local co, id = coroutine.{making} function on_start() end");
        let source = counting(&making, step).replace("a, b) end", "id) end");
        let added = format!("start() id = {step} ");
        check(&source, &[("start() ", &added)], "3 3 3 nil");
    }
}

#[test]
fn a_loaded_function_sees_the_new_globals() {
    let source = "STEP, n = 1, 0
        function on_start() add = load('n = n + STEP') end
        function on_tick() add() print(n) end";
    check(source, &[("= 1, 0", "= 10, 0"), ("= 10, 0", "= 100, 0")], "12, 112");
}
