//! Switching rules, seconds, jumps between levels, danger, piles, and games with no snake.

use crate::project::{Recipe, Semantics};
use crate::test_support::{TestGame, recipe, run};
use crate::world::Status;

const STARS: &str = "kind { name = 'star', count = 2 }
    function on_level() print('level', game.level) end
    function on_key(key) print('key', key) end";

/// `other` is the rule `other.lua`, which `mine.lua` uses, on a board with no end.
fn with_other(other: &str, mine: &str) -> TestGame {
    let mine = format!("use 'wrap' use 'other' {mine}");
    TestGame::with("mine.lua", &[("mine.lua", &mine), ("other.lua", other)])
}

fn switch(game: &mut TestGame, on: bool) -> Vec<String> {
    game.timeline.console(&format!("switch('other', {on})")).unwrap()
}

fn stars(game: &TestGame) -> usize {
    game.snapshot().things.iter().filter(|thing| &*thing.kind == "star").count()
}

#[test]
fn a_silent_rule_hears_nothing_and_has_no_stock_until_it_wakes() {
    let mut game = with_other(STARS, "");
    game.prints("level 1");
    switch(&mut game, false);
    game.play("U");
    assert_eq!((stars(&game), game.printed()), (0, vec![]));
    assert_eq!(switch(&mut game, true), [""; 0]);
    game.play("L").prints("key left");
    assert_eq!(stars(&game), 2);
}

#[test]
fn a_rule_that_wakes_hears_once_of_a_level_that_it_missed() {
    let mine = "levels { 'open', 'open', 'open' }
        function on_start() switch('other', false) end
        function on_level() switch('other', game.level == 3) end
        function on_tick()
          if game.tick == 2 then switch('other', true) print('woken') end
          if game.tick == 3 then switch('other', false) go_to_level(3) end
        end";
    with_other(STARS, mine).wait(5).prints("woken; level 1; level 3");
}

#[test]
fn a_silent_rule_s_timers_run_but_those_that_they_set_wait() {
    let other = "local function ring() print(game.tick) after(3, ring) end
        function on_level() after(3, ring) end";
    let mut game = with_other(other, "");
    switch(game.wait(1), false);
    game.wait(19).prints("3");
    switch(&mut game, true);
    game.wait(6).prints("23; 26");
}

#[test]
fn a_rule_can_silence_itself_for_a_while() {
    let source = "function on_tick()
        print(game.tick) switch('mine', false) after(3, function() switch('mine', true) end) end";
    TestGame::of(source).wait(7).prints("1; 4; 7");
}

#[test]
fn silence_outlasts_a_save_and_a_rewind_but_not_the_rule_that_asked_for_it() {
    let mine = "function on_start() switch('other', false) end";
    let mut game =
        TestGame::with("other.lua mine.lua", &[("mine.lua", mine), ("other.lua", STARS)]);
    game.wait(1).files.write("other.lua", &STARS.replace("count = 2", "count = 3"));
    game.recipe = recipe("wrap other.lua mine.lua");
    game.reload().unwrap();
    game.play("U").timeline.console("error('forces a replay')").unwrap_err();
    game.finish_work();
    assert_eq!((stars(game.play("L")), game.printed()), (0, vec![]));
    game.recipe = recipe("wrap other.lua");
    game.reload().unwrap();
    assert_eq!(stars(game.prints("level 1")), 3);
}

#[test]
fn a_rule_that_is_not_in_use_is_warned_of_on_saving_and_refused_in_play() {
    let source = "use 'wrap' function on_tick() switch('warp', false) end";
    let warnings = TestGame::of(source).timeline.version().warnings.clone();
    assert!(warnings[0].message.contains("no rule called `warp`"), "{warnings:?}");
    assert_eq!(TestGame::error_of(source).message, warnings[0].message);
}

#[test]
fn seconds_are_whole_ticks_at_the_present_speed() {
    let source = "print(seconds(2)) game.speed = 10 print(seconds(2))
        function on_start() game.speed = 3 print(seconds(1.5), seconds(0.01), seconds(0)) end";
    TestGame::of(source).prints("16; 20; 5 1 0");
}

#[test]
fn values_out_of_range_are_refused_with_the_range() {
    for (call, words) in [
        ("go_to_level(2)", "from 1 to 1"),
        ("seconds(-1)", "from 0 to 1000000"),
        ("mark_danger(at(0, 0), 0)", "from 1 to"),
        ("switch('food')", "true or false"),
    ] {
        let error = TestGame::error_of(&format!("function on_tick() print({call}) end"));
        assert!(error.message.contains(words), "{error}");
    }
}

#[test]
fn danger_lasts_for_its_longest_mark_and_ends_with_the_level() {
    let source = "local a, b = at(0, 0), at(1, 0)
        function on_start() mark_danger(a) mark_danger(b, 9) mark_danger(b) mark_danger(at(-1, 0)) end
        function on_tick()
          print(is_dangerous(a), is_dangerous(b))
          if game.tick == 2 then restart_level() end
        end";
    TestGame::of(source).wait(3).prints("true true; false true; false false");
}

#[test]
fn things_at_lists_a_pile_oldest_first() {
    let code = "spawn('mud', at(3, 0)) local pile = things_at(at(3, 0))
        print(#pile, pile[1].kind, pile[2].kind, #things_at(at(-1, 0)))";
    run("oo>F", code).prints("2 food mud 0");
}

#[test]
fn a_legend_symbol_holds_several_kinds_and_follows_an_edit() {
    let source = |pile: &str| {
        format!(
            "variant {{}} kind {{ name = 'goal' }} kind {{ name = 'box' }}
             levels {{ {{ map = '.B.', legend = {{ B = {pile} }} }} }}"
        )
    };
    let kinds = |game: &TestGame| {
        Vec::from_iter(game.snapshot().things.iter().map(|thing| thing.kind.to_string()))
    };
    let mut game = TestGame::of(&source("{ 'goal', 'box' }"));
    assert_eq!(kinds(&game), ["goal", "box"]);
    game.save(&source("'goal'"));
    assert_eq!(kinds(&game), ["goal"]);
    for (pile, words) in
        [("{}", "1 to 4 kinds"), ("{ 'box', 'wall' }", "only kinds"), ("{ 'bx' }", "no such kind")]
    {
        let error = TestGame::error_of(&source(pile));
        assert!(error.message.contains(words), "{error}");
    }
}

#[test]
fn a_game_with_no_snake_runs_until_a_verdict_but_not_in_an_older_recording() {
    let source = "variant {} function on_tick() if game.tick == 5 then win() end end";
    let mut game = TestGame::of(source);
    assert_eq!(game.wait(4).snapshot().status, Status::Playing);
    assert_eq!(game.wait(1).snapshot().status, Status::Won);

    let older = Recipe { semantics: Semantics::First, ..recipe("mine.lua") };
    let mut game = TestGame::start(older, &[("mine.lua", source)], 1).unwrap();
    assert_eq!(game.wait(1).snapshot().status, Status::Lost);
}

#[test]
fn removing_the_last_snake_still_loses() {
    let mut game = TestGame::of("function on_tick() remove(game.snakes[1]) end");
    assert_eq!(game.wait(1).snapshot().status, Status::Lost);
}

#[test]
fn a_rule_s_own_variables_win_over_the_newer_functions() {
    let source = "local things_at = 7
        function go_to_level() return things_at end
        function on_tick() seconds = (seconds or 0) + 1 switch = not switch print(seconds, switch) end";
    let mut game = TestGame::of(source);
    game.wait(1).save(&format!("{source} -- seconds (edited)"));
    game.wait(1).prints("1 true; 2 false");
    let answer = game.timeline.console("seconds + things_at + go_to_level()").unwrap();
    assert_eq!(answer, ["16"]);
}
