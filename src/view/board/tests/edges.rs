//! Edges that wrap, and edges that kill.

use super::*;
use crate::test_support::TestGame;
use crate::view::board::edges::exits;

const SMALL: &str = "levels { { width = 5, height = 4 } } use('food', { count = 0 })";

/// `o` for each cell with a way off the board, and `#` for a wall.
fn assert_open(game: &TestGame, drawing: &str) {
    let snapshot = game.snapshot();
    let symbol = |(cell, is_wall): (Cell, &bool)| match is_wall {
        _ if exits(snapshot).any(|exit| exit.0 == cell) => 'o',
        true => '#',
        false => '.',
    };
    let found = String::from_iter(snapshot.size.cells().zip(snapshot.walls.iter()).map(symbol));
    assert_eq!(found, drawing.replace(' ', ""));
}

#[test]
fn only_the_edges_that_on_edge_answers_for_are_open() {
    assert_open(&TestGame::of(SMALL), "..... ..... ..... .....");
    assert_open(&TestGame::of(&format!("{SMALL} use 'wrap'")), "ooooo o...o o...o ooooo");
    let one_way = "function on_edge(cell) if cell.x < 0 then return at(4, cell.y) end end";
    assert_open(&TestGame::of(&format!("{SMALL} {one_way}")), "o.... o.... o.... o....");
}

#[test]
fn a_gap_in_a_walled_border_is_open_unless_it_leads_into_a_wall() {
    let map = "xx.xx\n.>...\nx...x\nxxxxx\n";
    let files = [("mine.lua", "levels { 'gaps' } use 'wrap'"), ("levels/gaps.txt", map)];
    assert_open(&TestGame::with("mine.lua", &files), "##.## o...o #...# #####");
}

#[test]
fn the_edges_follow_a_save_a_switch_and_a_rewind() {
    let mut game = TestGame::of(SMALL);
    game.play("U");
    game.save(&format!("{SMALL} use 'wrap' function on_tick() switch('wrap', game.tick > 2) end"));
    assert_open(&game, "ooooo o...o o...o ooooo");
    assert_open(game.play("L"), "..... ..... ..... .....");
    assert_open(game.play("D"), "ooooo o...o o...o ooooo");
    assert_open(game.seek(2), "..... ..... ..... .....");
}

#[test]
fn a_door_that_a_meal_opens_shows_and_a_mistake_in_it_waits_for_the_step_that_meets_it() {
    let door = |answer| {
        let mut game = TestGame::of(&format!(
            "{SMALL} function on_start() spawn('food', step(snakes()[1].head, 'up')) end
            function on_edge(cell)
              if cell.x == 5 and game.snakes[1].score > 0 then return {answer} end
            end"
        ));
        assert_open(&game, "..... ..... ..... .....");
        game.play("U");
        game
    };
    assert_open(&door("at(0, cell.y)"), "....o ....o ....o ....o");
    for mistake in ["error('oops')", "(function() while true do end end)()"] {
        let mut game = door(mistake);
        game.play("RR");
        assert!(game.try_play("R").is_err());
    }
}

#[test]
fn the_border_is_broken_where_an_edge_wraps_in_both_themes() {
    for theme in [Theme::DARK, Theme::LIGHT] {
        let border = |rules: &str| {
            let game = TestGame::of(&format!("{SMALL} {rules}"));
            let shot =
                Shot::with(&mut BoardView::default(), &Scene::still(game.snapshot(), &theme), 40);
            let cell = shot.at.rect(Cell::new(2, 0));
            [2, cell.width / 2].map(|along| shot.canvas.pixel(cell.x + along, cell.y - 1))
        };
        assert_eq!(border(""), [theme.wall; 2]);
        assert_eq!(border("use 'wrap'"), [theme.floor, theme.accent]);
    }
}
