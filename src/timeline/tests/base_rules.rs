//! The rules and bots that the variants are built from.

use crate::test_support::{TestGame, scene};
use crate::world::Status;

#[test]
fn food_grows_a_snake_at_once_scores_and_comes_back() {
    let mut game = scene("o>F.", &["use 'food'"]);
    assert_eq!(game.wait(1).shows("oo>F").snake(1).score, 1);
}

#[test]
fn food_appears_only_on_free_cells() {
    scene("ooo>. #RM..", &["use('food', { count = 9 })"]).shows("ooo>F #RMFF");
}

#[test]
fn eating_the_last_food_on_a_full_board_wins() {
    let mut game = scene("o>F.", &["use 'food'"]);
    assert_ne!(game.wait(1).snapshot().status, Status::Won);
    assert_eq!(game.wait(1).shows("ooo>").snapshot().status, Status::Won);
}

#[test]
fn no_reverse_refuses_only_a_turn_into_the_neck() {
    scene(".o>.", &["use 'no_reverse'"]).play("L").shows("..o>");
    scene("..>.", &["use 'no_reverse'"]).play("L").shows(".<..");
    scene("..o>", &["use 'no_reverse' use 'wrap'"]).play(".L").shows("o>..");
}

#[test]
fn wrap_joins_all_four_edges() {
    for (keys, end) in
        [("U.", "... ... .^."), ("R.", "... >.. ..."), ("D.", ".v. ... ..."), ("L.", "... ..< ...")]
    {
        scene("... .>. ...", &["use 'wrap'"]).play(keys).shows(end);
    }
}

#[test]
fn one_crash_costs_one_life_and_the_last_ends_the_game() {
    let report = "function on_die(snake) print(game.tick, snake.lives) end";
    let mut game = scene("oo>..", &["use 'lives'", report]);
    game.wait(3).shows("oo>..").wait(5);
    assert_ne!(game.snapshot().status, Status::Lost);
    assert_eq!(game.wait(1).prints("3 2; 6 1; 9 0").snapshot().status, Status::Lost);
}

#[test]
fn expire_fades_food_and_removes_it_at_its_age_but_leaves_other_things() {
    let mut game = scene("FMo>....", &["use('expire', { ticks = 4 })"]);
    let fresh = game.snapshot().things[0].look.colour;
    assert_ne!(game.wait(3).shows("FM...o>.").snapshot().things[0].look.colour, fresh);
    game.wait(1).shows(".M....o>");
}

fn alone(bot: &str) -> TestGame {
    let arena = "variant {} use 'food' use 'no_reverse' levels { { width = 10, height = 10 } }";
    TestGame::with(&format!("mine.lua {bot}"), &[("mine.lua", arena)])
}

#[test]
fn the_random_bot_keeps_to_safe_cells() {
    assert!(alone("random").wait(40).snake(1).alive);
}

#[test]
fn the_greedy_bot_goes_straight_for_food() {
    assert!(alone("greedy").wait(40).snake(1).score >= 3);
}

#[test]
fn the_careful_bot_grows_long_and_lives() {
    let mut game = alone("careful");
    assert!(game.wait(400).snake(1).alive && game.snake(1).score >= 25);
}
