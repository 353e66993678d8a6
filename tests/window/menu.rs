use std::fs;

use crate::display::SCREEN_WIDTH;
use crate::harness::Window;

/// Scores 7 and ends, whoever plays.
const QUICK: &str = r#"variant { title = "Quick" }
player { name = "Green", keys = "arrows" }
function on_tick()
  game.snakes[1].score = 7
  if game.tick == 2 then lose() end
end"#;

/// Places in a new window.
const YOURS: (usize, usize) = (290, 82);
const SECOND_CARD: (usize, usize) = (500, 150);
const START: (usize, usize) = (200, 688);

const SNAKE: u32 = 0x3fb950;

fn open() -> Option<Window> {
    Window::open("", &[("quick.lua", QUICK)])
}

fn wait_for_the_score(window: &Window) {
    let scores = || window.stored("scores.json");
    let scores: serde_json::Value = window.wait_for("a score", scores).parse().unwrap();
    let best = Vec::from_iter(scores["best"].as_object().unwrap());
    assert!(best.len() == 1 && best[0].0.starts_with("quick") && best[0].1 == 7, "{best:?}");
}

#[test]
fn arrows_and_enter_lead_from_the_menu_through_a_game_to_a_saved_score() {
    let Some(window) = open() else { return };
    window.keys("Left Return Up");
    wait_for_the_score(&window);
}

#[test]
fn the_mouse_leads_from_the_menu_through_a_game_to_a_saved_score() {
    let Some(window) = open() else { return };
    window.click(YOURS);
    window.click(SECOND_CARD);
    window.click(START);
    wait_for_the_score(&window);
}

#[test]
fn edit_these_rules_says_where_the_copy_is_and_reloads_it() {
    let Some(window) = open() else { return };
    window.keys("Down Return Up Right Right Return");
    let folder = window.wait_for_lines("note: the rules are now in ", 1).remove(0);
    assert!(folder.ends_with("gridcoil/games/my_classic"), "{folder}");
    fs::write(format!("{folder}/extra.lua"), "function on_start() print('hello') end").unwrap();
    window.wait_for_lines("hello", 1);
}

#[test]
fn a_map_is_drawn_from_the_menu_and_then_has_a_card_that_plays_it() {
    let Some(window) = Window::open("", &[]) else { return };
    window.keys_within_one_frame("Tab Tab Return Left");
    let map = window.wait_for("the map", || window.stored("maps/my_map.txt"));
    assert_eq!(map.lines().last().unwrap().len(), 19);
    window.keys("Escape");
    let is_in_the_card = |(at, pixel): (usize, &u32)| at % SCREEN_WIDTH > 320 && *pixel == SNAKE;
    window.wait_until("its preview", || window.pixels().iter().enumerate().any(is_in_the_card));
    window.click(SECOND_CARD);
    window.keys("Up");
    let last_game = || window.stored("last.coil");
    assert!(window.wait_for("a game", last_game).contains("my_map.txt"));
}
