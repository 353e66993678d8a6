//! What a save does to the rules' own variables, functions and fields.

use crate::test_support::TestGame;

/// Plays `source` for two ticks, then saves each edit in turn, with one tick after each.
#[track_caller]
pub fn edited(source: &str, edits: &[(&str, &str)]) -> TestGame {
    let (mut game, mut source) = (TestGame::of(source), source.to_owned());
    game.wait(2).printed();
    for (from, to) in edits {
        assert!(source.contains(from), "there is no {from} to edit");
        source = source.replace(from, to);
        game.save(&source);
        game.wait(1);
    }
    game
}

/// What has been printed, with spaces between values and commas between lines.
pub fn said(game: &mut TestGame) -> String {
    game.printed().join(", ").replace('\t', " ")
}

#[track_caller]
pub fn check(source: &str, edits: &[(&str, &str)], expected: &str) {
    assert_eq!(said(&mut edited(source, edits)), expected);
}

/// What saving an edit says, after two ticks of `source`.
#[track_caller]
pub fn notices(source: &str, from: &str, to: &str) -> String {
    assert!(source.contains(from), "there is no {from} to edit");
    edited(source, &[]).save(&source.replace(from, to)).notices.join("\n")
}

const COUNTER: &str = "local SPEED = 8
local eaten = 0
function on_tick() eaten = eaten + 1 print(SPEED, eaten) end";

#[test]
fn an_edited_local_applies_while_an_unedited_one_keeps_counting() {
    check(COUNTER, &[("= 8", "= 12"), ("= 12", "= 8")], "12 3, 8 4");
}

#[test]
fn globals_merge_as_locals_do() {
    check(&COUNTER.replace("local ", ""), &[("= 8", "= 12")], "12 3");
}

#[test]
fn an_edited_first_value_wins_over_the_running_one() {
    check(COUNTER, &[("eaten = 0", "eaten = 100"), ("= 8", "= 9")], "8 101, 9 102");
}

#[test]
fn a_variable_keeps_its_value_when_local_is_added_or_taken_away() {
    check(COUNTER, &[("local eaten", "eaten"), ("eaten = 0", "local eaten = 0")], "8 3, 8 4");
}

#[test]
fn a_new_field_and_a_hook_that_uses_it_work_in_one_save() {
    let coins = "every_snake.coins = 0
        function on_move(snake) snake.coins = snake.coins + 1 print(snake.coins) end";
    check("-- empty", &[("-- empty", coins), ("+ 1", "+ 10")], "1, 11");
}

#[test]
fn a_record_merges_key_by_key_at_every_depth() {
    let source = "local t = { step = 1, n = 0, inner = { word = 'a', n = 0 } }
        function on_tick()
          t.n, t.inner.n, t.made = t.n + t.step, t.inner.n + 1, (t.made or 0) + 1
          print(t.n, t.inner.word, t.inner.n, t.made)
        end";
    check(source, &[("step = 1", "step = 10"), ("'a'", "'b'")], "12 a 3 3, 22 b 4 4");
}

#[test]
fn a_list_keeps_its_running_items_until_it_is_edited() {
    let source = "local list = { 7, 8 } -- note
        function on_tick() list[#list + 1] = game.tick print(table.concat(list, ' ')) end";
    check(source, &[("note", "remark"), ("7, 8", "7, 9")], "7 8 1 2 3, 7 9 4");
}

#[test]
fn a_list_that_has_been_used_up_stays_used_up() {
    let source = "local list = { 1, 2, 3, 4, 5 } -- note
        function on_tick() print(table.remove(list, 1), #list) end";
    check(source, &[("note", "remark")], "3 2");
}

#[test]
fn a_list_of_records_is_replaced_whole_when_its_length_changes() {
    let source = "local foes = { { name = 'a', hp = 9 }, { name = 'b', hp = 9 } } -- note
        function on_tick()
          foes[1].hp = foes[1].hp - 1
          print(foes[1].name, foes[1].hp, foes[2].name, foes[2].hp)
        end";
    let edits = [("note", "remark"), ("'b'", "'c'"), ("{ {", "{ { name = 'z', hp = 9 }, {")];
    check(source, &edits, "a 6 b 9, a 5 c 9, z 8 a 9");
}

#[test]
fn a_table_on_the_game_merges_key_by_key() {
    let source = "game.bank = { rate = 1, total = 0 }
        function on_tick() game.bank.total = game.bank.total + game.bank.rate print(game.bank.total) end";
    check(source, &[("rate = 1", "rate = 10"), ("total = 0", "total = 100")], "12, 110");
}

#[test]
fn each_snake_keeps_its_own_copy_of_a_table() {
    let source = "player { name = 'Two', keys = 'wasd' }
        every_snake.bag = { rate = 1, total = 0 }
        function on_move(s) s.bag.total = s.bag.total + s.bag.rate * s.number print(s.bag.total) end";
    check(source, &[("rate = 1", "rate = 10"), ("total = 0", "total = 100")], "12, 24, 110, 120");
}

#[test]
fn a_running_object_takes_the_edited_methods_of_its_class() {
    let source = "local Pet = {}
        Pet.__index = Pet
        function Pet:speak() self.n = self.n + 1 print('woof', self.n) end
        local pet
        function on_start() pet = setmetatable({ n = 0 }, Pet) end
        function on_tick() pet:speak() end";
    check(source, &[("woof", "miaow"), ("miaow", "moo")], "miaow 3, moo 4");
}

#[test]
fn a_function_held_in_running_state_runs_its_new_text() {
    let source = "local function greet() print('hello') end
        local held = {}
        game.action = false
        function on_start() held.action, game.action = greet, greet end
        function on_tick() held.action() game.action() end";
    check(source, &[("hello", "hi"), ("'hi'", "'yo'")], "hi, hi, yo, yo");
}

#[test]
fn a_timer_runs_the_new_text_of_a_named_function() {
    let source = "local function ring() print('ding') end
        function on_start() after(4, ring) end";
    check(source, &[("ding", "dong"), ("dong", "bong")], "bong");
}

#[test]
fn a_waiting_closure_shares_the_new_variables() {
    let source = "local n = 0 -- a note
        function on_start() after(4, function() n = n + 100 end) end
        function on_tick() n = n + 1 print(n) end";
    check(source, &[("a note", "b note"), ("b note", "c note")], "3, 104");
}

#[test]
fn a_variable_whose_only_use_is_commented_out_keeps_its_value() {
    let source = "local n = 0\nfunction on_tick()\n n = n + 1 print(n)\nend -- a";
    check(source, &[(" n = n", "-- n = n"), ("-- a", "-- b"), ("-- n = n", " n = n")], "3");
}

#[test]
fn a_deleted_hook_is_gone() {
    check(COUNTER, &[("on_tick", "unused"), ("unused", "on_tick")], "8 3");
}

#[test]
fn chance_at_the_top_of_a_file_is_not_taken_for_an_edit() {
    let source = "local first = math.random(1000000)
        local n = first -- note
        function on_tick() n = n + 1 print(n - first) end";
    check(source, &[("note", "remark")], "3");
}

#[test]
fn a_gone_rules_field_names_that_rule_and_comes_back_with_its_value() {
    let coins =
        "every_snake.coins = 0 function on_move(s) s.coins = s.coins + 1 print(s.coins) end";
    let mut game = TestGame::with("purse.lua mine.lua", &[("purse.lua", coins), ("mine.lua", "")]);
    game.wait(2).recipe.switched_off.insert("purse".to_owned());
    game.reload().unwrap();
    game.wait(1).save("function on_tick() local _ = game.snakes[1].coins end");
    let error = game.try_play(".").unwrap_err().to_string();
    assert!(error.contains("purse"), "{error}");
    game.recipe.switched_off.clear();
    game.reload().unwrap();
    assert_eq!(said(game.wait(1)), "1, 2, 3");
}

#[test]
fn a_save_that_does_not_load_leaves_the_old_rules_running() {
    for broken in ["function on_tick(", "error('no')", "use 'nothing'", "function on_tock() end"] {
        let mut game = edited(COUNTER, &[]);
        game.files.write("mine.lua", broken);
        let error = game.reload().unwrap_err().to_string();
        assert!(error.contains("mine.lua"), "{error}");
        game.wait(1).save(&COUNTER.replace("= 8", "= 9"));
        assert_eq!(said(game.wait(1)), "8 3, 9 4");
    }
}

#[test]
fn saves_whose_ticks_fail_cost_nothing_once_a_good_one_comes() {
    let mut game = edited(COUNTER, &[]);
    for first in ["'none'", "{}", "nil"] {
        game.save(&COUNTER.replace("= 0", &format!("= {first}")));
        assert!(game.try_play(".").is_err());
        assert_eq!(game.snapshot().tick, 2);
    }
    game.save(&COUNTER.replace("= 8", "= 9"));
    assert_eq!(said(game.wait(1)), "9 3");
}

#[test]
fn a_save_whose_drawing_fails_leaves_the_game_as_it_was() {
    let mut game = edited(COUNTER, &[]);
    game.files.write("mine.lua", "function on_draw() error('no') end");
    assert!(game.reload().is_err());
    assert_eq!(said(game.wait(1)), "8 3");
}

#[test]
fn an_edit_that_cannot_show_yet_is_announced() {
    let source = "every_snake.length = 3
        function on_start()
          after(50, function() print('late') end)
        end
        function on_tick() print('often') end";
    let notices = |from, to| notices(source, from, to);
    assert_eq!(notices("often", "always"), "");
    assert!(notices("50", "60").contains("on_start"));
    assert!(notices("after(50, function() print('late') end)", "").contains("timer"));
    assert!(notices("= 3", "= 5").contains("next life"));
}

#[test]
fn pointing_a_variable_at_another_table_is_an_edit() {
    let source = "local easy, hard = { gain = 1 }, { gain = 5 }
        local mode = easy
        function on_tick() print(mode.gain, easy.gain, hard.gain) end";
    check(source, &[("= easy", "= hard"), ("gain = 5", "gain = 6")], "5 1 5, 6 1 6");
}

#[test]
fn locals_that_share_a_name_keep_their_own_values() {
    let source = "local a, b
        do local n = 0 a = function() n = n + 1 return n end end
        do local n = 0 b = function() n = n + 10 return n end end
        function on_tick() print(a(), b()) end";
    check(source, &[("+ 10", "+ 100"), ("+ 1 ", "+ 2 ")], "3 120, 5 220");
}

#[test]
fn a_vanished_table_comes_back_with_its_contents() {
    let source = "local t = { n = 0 }\nfunction on_tick()\n t.n = t.n + 1 print(t.n)\nend -- a";
    check(source, &[(" t.n = t", "-- t.n = t"), ("-- a", "-- b"), ("-- t.n = t", " t.n = t")], "3");
}

#[test]
fn a_table_keyed_by_cells_merges_key_by_key() {
    let source = "local worth = { [at(1, 1)] = 0, [at(2, 2)] = 5 }
        function on_tick() worth[at(1, 1)] = worth[at(1, 1)] + 1 print(worth[at(1, 1)], worth[at(2, 2)]) end";
    check(source, &[("= 5", "= 6")], "3 6");
}

#[test]
fn an_edited_function_in_a_list_of_records_does_not_reset_the_list() {
    let source = "local powers = { { uses = 0, act = function() return 'zap' end } }
        function on_tick() local p = powers[1] p.uses = p.uses + 1 print(p.uses, p.act()) end";
    check(source, &[("zap", "pow")], "3 pow");
}

#[test]
fn a_function_in_each_snakes_table_runs_its_new_text() {
    let source = "every_snake.pet = { n = 0, speak = function() return 'woof' end }
        function on_move(s) s.pet.n = s.pet.n + 1 print(s.pet.n, s.pet.speak()) end";
    check(source, &[("woof", "moo"), ("moo", "baa")], "3 moo, 4 baa");
}

#[test]
fn a_field_that_comes_back_keeps_its_value_unless_it_was_edited_meanwhile() {
    for (field, read) in [
        ("game.x = 0", "game.x"),
        ("game.x = { n = 0 }", "game.x.n"),
        ("every_snake.x = { n = 0 }", "game.snakes[1].x.n"),
    ] {
        let source = format!("{field} function on_tick() {read} = {read} + 1 print({read}) end");
        let away = [(&*source, "-- a"), ("-- a", "-- b")];
        check(&source, &[away[0], away[1], ("-- b", &source)], "3");
        check(&source, &[away[0], away[1], ("-- b", &source.replace("= 0", "= 50"))], "51");
    }
}

#[test]
fn a_table_that_the_game_has_replaced_still_takes_edits() {
    let source = "local t = { rate = 1, n = 0 }
        function on_tick() t = { rate = t.rate, n = t.n + t.rate } print(t.n) end";
    check(source, &[("rate = 1", "rate = 10"), ("rate = 10", "rate = 100")], "12, 112");
}
