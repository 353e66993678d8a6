//! Where several snakes begin.

use crate::grid::Cell;
use crate::project::{Recipe, Semantics};
use crate::test_support::{TestGame, recipe};
use crate::world::Status;

fn heads(game: &TestGame) -> Vec<Cell> {
    game.snapshot().snakes.iter().map(|snake| snake.body[0]).collect()
}

/// The tick on which each snake dies, if nobody steers.
fn idle_deaths(mut game: TestGame) -> Vec<u64> {
    while game.snapshot().status == Status::Playing {
        game.wait(1);
    }
    game.snapshot().snakes.iter().filter_map(|snake| snake.died_at).collect()
}

#[test]
fn idle_players_start_as_long_as_each_other_and_crash_together() {
    let variants = ["classic", "box", "goo", "orchard", "survival"].map(|variant| (variant, None));
    let levels = ["maze", "rooms", "pillars", "campaign/2", "campaign/5", "daily/courtyard"];
    for (variant, level) in variants.into_iter().chain(levels.map(|it| ("classic", Some(it)))) {
        for (others, count) in [("player2", 2), ("player2 player3", 3)] {
            let level = level.map(str::to_owned);
            let recipe = Recipe { level, ..recipe(&format!("{variant} {others}")) };
            let game = TestGame::start(recipe.clone(), &[], 1).unwrap();
            let lengths = Vec::from_iter(game.snapshot().snakes.iter().map(|it| it.body.len()));
            assert_eq!(lengths, vec![lengths[0]; count], "{recipe:?}");
            let deaths = idle_deaths(game);
            assert_eq!(deaths, vec![deaths[0]; count], "{recipe:?}");
        }
    }
}

#[test]
fn three_players_stand_alike_around_the_centre() {
    let source = "use 'player2' use 'player3' levels { { width = 12, height = 12 } }
        kind { name = 'food', count = 0 }";
    TestGame::of(source).shows(
        "............
         ........o...
         ........o...
         .oo>....v...
         ............
         ............
         ............
         ............
         ........<oo.
         ............
         ............
         ............",
    );
}

#[test]
fn a_person_among_bots_keeps_the_centre_and_the_bots_have_as_far_to_go() {
    let adding = ["player { name = 'B' }", "function on_start() add_snake { name = 'B' } end"];
    for source in adding {
        let game = TestGame::of(source);
        assert_eq!(heads(&game)[0], Cell::new(10, 10));
        assert_eq!(idle_deaths(game), [10, 10], "{source}");
    }
}

#[test]
fn a_mark_stands_and_nobody_starts_outside_its_walls() {
    let source = "use 'player2' levels { { map = [[
        xxxxxxxxx...........
        x..>....x...........
        x.......x...........
        x.......x...........
        xxxxxxxxx...........
    ]] } }";
    let heads = heads(&TestGame::of(source));
    assert!(heads[0] == Cell::new(3, 1) && heads[1].x < 8, "{heads:?}");
}

#[test]
fn a_new_life_begins_where_the_first_did() {
    let mut game = TestGame::with("player2 player3 lives", &[]);
    let first = heads(&game);
    assert_eq!(heads(game.wait(15)), first);
}

#[test]
fn a_hundred_snakes_are_spread_over_the_board_however_they_are_added() {
    for adding in [
        "for n = 2, 100 do player {} end",
        "function on_start() for n = 2, 100 do add_snake {} end end",
    ] {
        let heads =
            heads(&TestGame::of(&format!("levels {{ {{ width = 200, height = 200 }} }} {adding}")));
        let gaps = (0..100).flat_map(|one| (0..one).map(move |other| (one, other)));
        let least = gaps.map(|(one, other)| heads[one].distance(heads[other])).min();
        assert!(least >= Some(10), "{adding}: {least:?}");
    }
}

#[test]
fn an_older_recording_keeps_its_starts_and_its_lone_heads_still_pass() {
    let older = |source| {
        let recipe = Recipe { semantics: Semantics::First, ..recipe("mine.lua") };
        TestGame::start(recipe, &[("mine.lua", source)], 1).unwrap()
    };
    assert_eq!(idle_deaths(older("use 'player2' use 'player3'")), [10, 15, 5]);
    let passing = "use 'player2' every_snake.length = 1 kind { name = 'food', count = 0 }
        levels { { map = '.><.' } }";
    older(passing).wait(1).shows(".<>.");
}
