//! Saves in the recordings of earlier releases do what they did then.

use super::moved::{DRAWS, SHOP};
use super::reload::said;
use crate::project::{Recipe, SeedAndDate, Semantics};
use crate::script::load::load_program;
use crate::script::model::FOR_THE_HOST;
use crate::script::reload::{adopt, load_again, merge_in, push_baseline};
use crate::script::runtime::Registry;
use crate::script::setup::new_vm;
use crate::test_support::{FIRST_CLASSIC, TestGame, recipe};

fn older(source: &str) -> TestGame {
    let recipe = Recipe { semantics: Semantics::First, ..recipe("mine.lua") };
    TestGame::start(recipe, &[("mine.lua", source), FIRST_CLASSIC], 1).unwrap()
}

/// What the tick after the save prints.
fn after_saving(source: &str, from: &str, to: &str) -> String {
    let mut game = older(source);
    game.wait(2).printed();
    game.save(&source.replace(from, to));
    said(game.wait(1))
}

#[test]
fn a_list_is_replaced_whole() {
    assert_eq!(after_saving(SHOP, "price = 1", "price = 4"), "life 0 2 4");
}

#[test]
fn what_a_save_adds_has_no_value() {
    let source = "local fuel, foe function on_start() foe = { hp = 1 } end
        function on_tick() print(fuel, foe.pace) end";
    assert_eq!(after_saving(source, "1 }", "1, pace = 2 } fuel = 3"), "nil nil");
}

#[test]
fn a_closure_keeps_its_code() {
    let source = "function on_start() after(3, function() print('old') end) end";
    assert_eq!(after_saving(source, "old", "new"), "old");
}

#[test]
fn a_level_is_followed_by_its_number() {
    let source = "levels { { width = 14, height = 14 } } function on_tick() print(game.width) end";
    assert_eq!(after_saving(source, "{ {", "{ { width = 16, height = 16 }, {"), "16");
}

#[test]
fn a_save_draws_as_a_first_load_does_then_and_now() {
    let added = ("-- above", "local new = roll()");
    let source = DRAWS.replace(added.0, added.1);
    let first_load = said(TestGame::of(&source).wait(1));
    assert_eq!(said(older(&source).wait(1)), first_load);
    assert_eq!(after_saving(DRAWS, added.0, added.1), first_load);
}

/// Tables are hashed by their numbers, so one more made by the host could change a replay.
#[test]
fn a_save_makes_as_many_tables_and_functions_as_it_did() {
    let source =
        format!("variant {{ title = 'Shop' }} player {{ keys = 'arrows' }} {DRAWS} {SHOP}");
    let mut game = older(&source);
    let before = game.timeline.version().clone();
    game.save(&source.replace("price = 1", "price = 4"));
    let after = game.timeline.version();

    let seed_and_date = SeedAndDate::new(1, String::new());
    let mut vm = new_vm(&before.sources, &seed_and_date, Semantics::First).unwrap();
    let mut lua = vm.lua();
    lua.stack.allow(FOR_THE_HOST);
    let program = load_program(&mut lua, &before.recipe, 1).unwrap();
    push_baseline(&mut lua, &program).unwrap();
    lua.stack.pop_into(Registry::Baseline);
    adopt(&mut lua, program).unwrap();
    lua.sources = after.sources.clone();
    let program = load_again(&mut lua, &after.recipe, 1).unwrap();
    merge_in(&mut lua, program, false).unwrap();
    assert_eq!(lua.stack.rank(lua.stack.push_table()), 729);
}
