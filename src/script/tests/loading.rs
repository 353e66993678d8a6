//! Which files make a game, and what their settings come to.

use std::rc::Rc;

use super::reload::said;
use crate::project::{Entry, Files, MemoryFiles, SeedAndDate, SettingValue, Slider, Sources};
use crate::script::RulesVersion;
use crate::test_support::{TestGame, recipe};

#[test]
fn an_edited_module_reloads_and_keeps_its_state() {
    let module = "local M, n = {}, 0 function M.count() n = n + 1 return n end return M";
    let rule = "local tally = require 'tally' function on_tick() print(tally.count()) end";
    for path in ["mod/lib/tally.lua", "mod/tally.lua"] {
        let mut game = TestGame::with("mod/mine.lua", &[("mod/mine.lua", rule), (path, module)]);
        game.wait(2).files.write(path, &module.replace("+ 1", "+ 10"));
        game.reload().unwrap();
        assert_eq!(said(game.wait(1)), "1, 2, 12");
    }
}

#[test]
fn a_folders_files_come_and_go_in_name_order() {
    let mut game = TestGame::with("mod", &[("mod/b.lua", "function on_tick() print('b') end")]);
    let newcomer = "kind { name = 'gem', count = 2 } player { name = 'Two', keys = 'wasd' }
        function on_start() print('start') end
        function on_level() print('level') end
        function on_tick() print('a') end";
    let census = |game: &TestGame| (game.snapshot().things.len(), game.snapshot().snakes.len());
    game.wait(1).files.write("mod/a.lua", newcomer);
    game.reload().unwrap();
    assert_eq!(census(&game), (3, 2));
    game.wait(1).files.delete("mod/a.lua");
    game.reload().unwrap();
    assert_eq!(census(&game), (1, 1));
    assert_eq!(said(game.wait(1)), "b, start, level, a, b, b");
}

#[test]
fn a_users_file_replaces_the_built_in_of_its_name_until_it_is_deleted() {
    let files = [("mod/a.lua", ""), ("mod/food.lua", "kind { name = 'cake', count = 1 }")];
    let kinds = |game: &TestGame| -> Vec<String> {
        game.snapshot().things.iter().map(|thing| thing.kind.to_string()).collect()
    };
    let mut game = TestGame::with("mod", &files);
    assert_eq!(kinds(&game), ["cake"]);
    game.files.delete("mod/food.lua");
    game.reload().unwrap();
    assert_eq!(kinds(&game), ["food"]);
}

#[test]
fn a_used_rule_runs_once_and_ahead_of_its_user() {
    let rule = |name| format!("use 'base' function on_tick() print('{name}') end");
    let base = "function on_tick() print('base') end";
    let files = [("a.lua", &*rule("a")), ("b.lua", &*rule("b")), ("base.lua", base)];
    assert_eq!(said(TestGame::with("b.lua a.lua", &files).wait(1)), "base, b, a");
}

const DIAL: &str = "local n = setting('n', 1, 0, 9) function on_tick() print(n) end";

fn slide(game: &mut TestGame, name: &str, default: i64, value: i64) {
    let [default, value] = [default, value].map(SettingValue::Integer);
    game.recipe.sliders.insert(name.to_owned(), Slider { value, default });
    game.reload().unwrap();
}

#[test]
fn a_slider_beats_set_which_beats_the_last_use_which_beats_the_default() {
    let mut game = TestGame::with("dial.lua mine.lua", &[("dial.lua", DIAL), ("mine.lua", "")]);
    game.wait(1).save("use('dial', { n = 2 })");
    game.wait(1).save("use('dial', { n = 2 }) use('dial', { n = 3 })");
    game.wait(1).recipe.settings.insert("dial.n".to_owned(), "4".to_owned());
    game.reload().unwrap();
    slide(game.wait(1), "dial.n", 1, 5);
    assert_eq!(said(game.wait(1)), "1, 2, 3, 4, 5");
}

#[test]
fn a_slider_outlasts_a_save_until_its_default_is_edited() {
    let mut game = TestGame::of(DIAL);
    slide(&mut game, "mine.n", 1, 5);
    game.save(&format!("{DIAL} -- note"));
    game.wait(1).save(&DIAL.replace("'n', 1", "'n', 2"));
    assert_eq!(said(game.wait(1)), "5, 2");
}

#[test]
fn an_edited_default_that_is_still_overridden_is_announced() {
    let mut overriding = recipe("mine.lua");
    overriding.settings.insert("mine.n".to_owned(), "4".to_owned());
    let mut game = TestGame::start(overriding, &[("mine.lua", DIAL)], 1).unwrap();
    let notices = game.save(&DIAL.replace("'n', 1", "'n', 2")).notices;
    assert!(notices.concat().contains("mine.n"), "{notices:?}");
    assert_eq!(said(game.wait(1)), "4");
}

#[test]
fn sliders_and_switches_reach_the_rules_that_a_variant_uses() {
    let mut game = TestGame::of("");
    slide(&mut game, "food.count", 1, 5);
    assert_eq!(game.snapshot().things.len(), 5);
    game.recipe.switched_off.insert("food".to_owned());
    game.reload().unwrap();
    assert_eq!(game.snapshot().things.len(), 0);
    game.recipe.switched_off.clear();
    game.reload().unwrap();
    assert_eq!(game.snapshot().things.len(), 5);
}

#[test]
fn where_case_is_ignored_no_file_is_taken_for_two() {
    struct AnyCase(Rc<MemoryFiles>);
    impl Files for AnyCase {
        fn read(&self, path: &str) -> Entry {
            self.0.read(&path.to_lowercase())
        }
    }
    let files = Rc::new(MemoryFiles::default());
    files.write("game/box.lua", "use 'Ghost' levels { 'box' }");
    files.write("game/ghost.lua", "game.speed = 3");
    let seed_and_date = SeedAndDate::new(1, String::new());
    let version =
        RulesVersion::load(&recipe("game"), &Sources::new(Rc::new(AnyCase(files))), &seed_and_date)
            .unwrap();
    assert_eq!(
        version.rules.iter().filter(|rule| rule.path.to_lowercase() == "game/ghost.lua").count(),
        1
    );
    assert_eq!(version.warnings, []);
}

#[test]
fn a_file_named_without_its_ending_wins_over_a_built_in_that_the_first_release_lacked() {
    let files = [("ghost.lua", "print('mine')"), ("wrap.lua", "print('not meant')")];
    assert_eq!(TestGame::with("ghost wrap", &files).printed(), ["mine"]);
}
