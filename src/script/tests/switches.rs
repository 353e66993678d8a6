//! Rules that `switch` silences and wakes.

use crate::test_support::{TestGame, recipe};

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
