//! Seconds, jumps between levels, danger, piles, and games with no snake.

use crate::project::{Recipe, Semantics};
use crate::test_support::{TestGame, recipe, run};
use crate::world::Status;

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
