//! What a save does to kinds, players and levels.

use super::reload::{edited, said};
use crate::test_support::TestGame;

#[test]
fn edited_keys_of_a_kind_reach_its_things_and_the_others_keep_running() {
    let source = "kind { name = 'gem', count = 1, solid = false, worth = 1, wear = 0 }
        function on_tick()
          local gem = things('gem')[1]
          gem.wear = gem.wear + 1
          print(gem.solid, gem.worth, gem.wear)
        end";
    let edits = [("worth = 1", "worth = 5"), ("false", "true")];
    assert_eq!(said(&mut edited(source, &edits)), "false 5 3, true 5 4");
}

#[test]
fn a_lower_count_removes_the_surplus_and_leaves_the_rest_in_place() {
    let mut game = TestGame::of("kind { name = 'food', count = 6 }");
    let before = game.snapshot().things.clone();
    game.save("kind { name = 'food', count = 2 }");
    assert_eq!(game.snapshot().things.len(), 2);
    assert!(game.snapshot().things.iter().all(|thing| before.contains(thing)));
}

#[test]
fn edited_keys_of_a_player_reach_its_snake_where_it_is() {
    let source = "player { name = 'Two', keys = 'wasd', colour = 'red', gold = 1 }";
    let mut game = edited(source, &[]);
    let before = game.snake(2).clone();
    game.save(&source.replace("red", "blue").replace("wasd", "ijkl").replace('1', "7"));
    let after = game.snake(2);
    assert_eq!((after.id, &after.body), (before.id, &before.body));
    assert!(after.colour != before.colour && after.keys != before.keys);
    assert_eq!(after.fields[0].1.to_string(), "7");
}

#[test]
fn a_running_speed_lasts_until_the_declared_one_is_edited_or_deleted() {
    let source = "game.speed = 4 function on_tick() game.speed = game.speed + 1 end -- note";
    let speed = |from, to| edited(source, &[(from, to)]).snapshot().speed;
    assert_eq!(speed("note", "remark"), 7.0);
    assert_eq!(speed("= 4", "= 20"), 21.0);
    assert_eq!(speed("game.speed = 4", ""), 9.0);
}

fn mapped(rows: &str) -> String {
    let map = rows.replace(' ', "\n");
    format!(
        "variant {{ title = 'Map' }} player {{ name = 'One', keys = 'arrows' }} kind {{ name = 'gem' }}
        levels {{ {{ map = [[\n{map}\n]], legend = {{ g = 'gem' }} }} }}"
    )
}

#[test]
fn a_map_edit_applies_the_changed_cells_except_under_a_snake() {
    let mut game = TestGame::of(&mapped("#......g ..>..... ........"));
    game.wait(2).shows("#......G ..oo>... ........");
    game.save(&mapped(".......# ..>#.... g......."));
    game.shows(".......# ..oo>... G.......");
    game.wait(2).shows(".......# ....oo>. G.......");
}

#[test]
fn a_new_size_restarts_the_level() {
    let mut game = TestGame::of(&mapped("#....... ..>..... ........"));
    game.wait(2).save(&mapped("#...... ..>.... ......."));
    game.shows("#...... oo>.... .......");
}

#[test]
fn the_current_level_is_followed_by_name_through_an_edit_of_the_list() {
    let rule =
        "levels { 'one', 'two' } function on_tick() if game.tick == 1 then next_level() end end";
    let level = "return { width = 15, height = 15 }";
    let files = [("mod/a.lua", rule), ("mod/levels/one.lua", level), ("mod/levels/two.lua", level)];
    let mut game = TestGame::with("mod", &files);
    let body = game.wait(3).snake(1).body.clone();
    assert_eq!(game.snapshot().level, 2);
    game.files.write("mod/a.lua", &rule.replace("'one', 'two'", "'two', 'one'"));
    game.reload().unwrap();
    assert_eq!((game.snapshot().level, &game.snake(1).body), (1, &body));
}

#[test]
fn a_deleted_key_goes_back_to_its_default() {
    let source = "kind { name = 'gem', count = 1, solid = true, text = 'g' }
        player { name = 'Two', keys = 'wasd', move_every = 2 }
        function on_tick()
          local gem = things('gem')[1]
          print(gem and gem.solid, gem and gem.text, game.snakes[2].move_every)
        end";
    let edits = [(", solid = true, text = 'g'", ""), (", move_every = 2", ""), (", count = 1", "")];
    assert_eq!(said(&mut edited(source, &edits)), "false nil 2, false nil 1, nil nil 1");
}

#[test]
fn a_shared_first_value_reaches_all_but_those_that_declare_their_own() {
    let source = "every_snake.gold = 1 every_thing.points = 2
        player { name = 'Two', keys = 'wasd', gold = 50 }
        function on_tick() print(game.snakes[1].gold, game.snakes[2].gold, things()[1].points) end";
    let edits = [("gold = 1", "gold = 7"), ("points = 2", "points = 3"), (", gold = 50", "")];
    assert_eq!(said(&mut edited(source, &edits)), "7 50 2, 7 50 3, 7 7 3");
}

#[test]
fn players_and_bots_all_get_colours_of_their_own() {
    let game = TestGame::with("player2 player3 greedy careful random", &[]);
    let colours: std::collections::HashSet<_> =
        game.snapshot().snakes.iter().map(|it| it.colour).collect();
    assert_eq!(colours.len(), 6);
}

#[test]
fn a_variant_gives_its_medals_or_has_those_of_the_game_that_it_uses_or_the_usual_ones() {
    let medals = |source| TestGame::of(source).timeline.version().medals;
    let own = medals("variant {} medal_scores { 2, 4, 8 } use 'goo'");
    let won = [-1, 1, 2, 7, 8, 99].map(|score| own.won_by(score).map_or("", |it| it.name()));
    assert_eq!(won, ["", "", "Bronze", "Silver", "Gold", "Gold"]);
    assert_eq!(medals("variant { title = 'Mine' } use 'goo'").0, [20, 50, 100]);
    assert_eq!(medals("variant { title = 'Mine' }").0, [10, 25, 50]);
}

#[test]
fn medals_that_are_not_three_rising_whole_scores_are_explained() {
    for (medals, words) in [
        ("10", "a list of three scores"),
        ("{ 10, 20 }", "must list three scores, and this lists 2"),
        ("{ gold = 50 }", "must list three scores, and this lists 0"),
        ("{ 1, 2, 3, 4 }", "this lists 4"),
        ("{ 1, 'two', 3 }", "must be a whole number"),
        ("{ 1, 2, 3.5 }", "must be a whole number"),
        ("{ 0, 2, 3 }", "must be a whole number from 1"),
        ("{ 50, 25, 10 }", "higher than the last, but they are 50, 25 and 10"),
        ("{ 5, 5, 10 }", "higher than the last"),
    ] {
        let error = TestGame::error_of(&format!("medal_scores({medals})"));
        assert!(error.message.contains(words) && error.line == Some(1), "{medals}: {error}");
    }
}

#[test]
fn every_built_in_variant_has_medals_of_its_own() {
    for variant in crate::project::built_in::Shelf::Variants.contents() {
        assert!(variant.text.contains("\nmedal_scores { "), "{}", variant.name);
    }
}
