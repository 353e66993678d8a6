//! Records, levels and draws keep their identity when a save edits or moves those beside them.

use super::reload::{check, edited, notices, said};
use crate::test_support::TestGame;

pub const SHOP: &str = "local GOODS = {
      { name = 'life', price = 2, bought = 0 },
      { name = 'slow', price = 1, bought = 0 },
    }
    local chosen
    function on_start() GOODS[1].bought = 3 chosen = GOODS[1] end
    function on_tick() print(GOODS[1].name, GOODS[1].bought, chosen.price, GOODS[2].price) end";

#[test]
fn an_edited_record_is_merged_where_it_stands() {
    check(
        SHOP,
        &[("price = 1", "price = 4"), ("price = 2", "price = 5")],
        "life 3 2 4, life 3 5 4",
    );
    let swap = (
        "2, bought = 0 },\n      { name = 'slow', price = 1",
        "1, bought = 0 }, { name = 'slow', price = 2",
    );
    check(SHOP, &[swap], "life 3 1 2");
}

#[test]
fn records_that_change_places_are_not_mixed_up() {
    let swap = (
        "'life', price = 2, bought = 0 },\n      { name = 'slow', price = 1",
        "'slow', price = 1, bought = 0 }, { name = 'life', price = 9",
    );
    check(SHOP, &[swap], "slow 0 2 9");
}

#[test]
fn a_record_takes_its_edit_wherever_the_game_has_moved_it() {
    let source = SHOP
        .replace("chosen = GOODS[1]", "chosen = GOODS[1] table.insert(GOODS, 1, { name = 'new' })");
    check(&source, &[("price = 2", "price = 5")], "new nil 5 5");
}

#[test]
fn each_snakes_copy_of_a_list_is_merged_record_by_record() {
    let source = "every_snake.kit = { { power = 1, used = 0 }, { power = 2, used = 0 } }
        function on_move(s) s.kit[2].used = s.kit[2].used + 1 print(s.kit[2].power, s.kit[2].used) end";
    check(source, &[("power = 2", "power = 7"), ("power = 1", "power = 3")], "7 3, 7 4");
}

#[test]
fn putting_another_named_table_in_a_list_is_an_edit_of_the_list() {
    let source = "local easy, hard = { gain = 1 }, { gain = 5 }
        local modes = { easy }
        function on_tick() print(modes[1].gain, easy.gain, hard.gain) end";
    check(source, &[("{ easy }", "{ hard }")], "5 1 5");
}

/// The level after the save, and whether the snake stayed where it was.
#[track_caller]
fn after_editing_levels(before: &str, level: usize, after: &str) -> (usize, bool) {
    let rule = |levels: &str| {
        let list =
            if levels.is_empty() { String::new() } else { format!("levels {{\n{levels}\n}}") };
        format!(
            "local function size(n) return {{ width = n, height = n }} end\n{list}
            function on_tick() if game.level < {level} and game.tick < 3 then next_level() end end"
        )
    };
    let plain = ("mod/levels/plain.lua", "return { width = 20, height = 20 }");
    let mut game = TestGame::with("mod", &[("mod/a.lua", &rule(before)), plain]);
    let body = game.wait(4).snake(1).body.clone();
    game.files.write("mod/a.lua", &rule(after));
    game.reload().unwrap();
    (game.snapshot().level, game.snake(1).body == body)
}

#[test]
fn the_player_stays_on_their_level_when_others_come_and_go() {
    for (before, level, after, expected) in [
        ("size(14)", 1, "size(16), size(14)", 2),
        ("size(14), size(15)", 2, "size(15)", 1),
        ("size(14), size(15), size(16)", 2, "size(15), size(16), size(14)", 1),
        ("size(14), size(14)", 2, "size(16), size(14), size(14)", 3),
        ("size(14)", 1, "size(14), size(14)", 1),
        ("size(14)", 1, "size(16), { name = 'A', width = 14, height = 14 }", 2),
    ] {
        assert_eq!(after_editing_levels(before, level, after), (expected, true), "{after}");
    }
    assert_eq!(after_editing_levels("size(14), size(15)", 2, "size(14), size(17)"), (2, false));
}

#[test]
fn levels_of_one_size_are_told_apart_by_their_build() {
    let built = |x| {
        format!(
            "{{ width = 14, height = 14, build = function() set_wall(at({x}, 0), true) end }},\n"
        )
    };
    assert_eq!(after_editing_levels(&built(1), 1, &(built(2) + &built(1))), (2, true));
    assert!(notices(&format!("levels {{ {} }}", built(1)), "at(1", "at(2").contains("`build`"));
}

#[test]
fn a_first_map_of_the_same_size_keeps_the_snake() {
    let map = format!("{{ name = 'A', map = [[\n{}]] }}", "#...................\n".repeat(20));
    for levels in ["'plain'", &map] {
        assert_eq!(after_editing_levels("", 1, levels), (1, true));
        assert_eq!(after_editing_levels(levels, 1, ""), (1, true));
    }
    assert_eq!(after_editing_levels("'plain'", 1, &map), (1, false));
}

pub const DRAWS: &str = "local function roll() return math.random(1000000) end
    -- above
    local a = roll()
    local list = {}
    for n = 1, 3 do
      -- inside
      list[n] = math.random(1000000)
    end
    local b = pick(shuffle { 1, 2, 3, 4, 5, 6, 7, 8, 9 })
    function on_tick() print(a, list[1], list[3], b) end";

#[test]
fn a_new_draw_at_the_top_of_a_file_leaves_the_others_as_they_were() {
    let first = said(TestGame::of(DRAWS).wait(1));
    let edits = [
        ("-- above", "local new = roll()\n"),
        ("-- inside", "local _ = math.random()"),
        ("local a = roll()", "local more = roll()\nlocal a = roll() + 0"),
        ("local new = roll()", ""),
    ];
    check(DRAWS, &edits, &[&*first; 4].join(", "));
}

#[test]
fn an_added_draw_keeps_its_value_and_an_edited_seed_changes_them_all() {
    let source = "math.randomseed(1)\nb = 0\nlocal a = math.random(1 << 40)\nfunction on_tick() print(a, b) end";
    let edits = [("b = 0", "b = math.random(1 << 40)"), ("b =", "\nb ="), ("seed(1)", "seed(2)")];
    let printed = edited(source, &edits).printed();
    assert_eq!(printed[0], printed[1]);
    let seeded = edits.iter().fold(source.to_owned(), |text, (from, to)| text.replace(from, to));
    assert_eq!(TestGame::of(&seeded).wait(1).printed()[0], printed[2]);
}
