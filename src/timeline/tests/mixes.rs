//! Every built-in rule with every other, under the autopilot.

use crate::grid::{Cell, Direction};
use crate::project::built_in::Shelf;
use crate::project::{Recipe, Semantics};
use crate::test_support::{TestGame, recipe};
use crate::world::{Colour, Event, Snapshot, Status, Stream};

fn names(shelves: &[Shelf]) -> Vec<String> {
    shelves.iter().flat_map(|shelf| shelf.contents()).map(|file| file.name).collect()
}

fn autopiloted(rules: &str, seed: u64) -> TestGame {
    let started = TestGame::start(Recipe { autopilot: true, ..recipe(rules) }, &[], seed);
    started.unwrap_or_else(|error| panic!("{rules} --seed {seed}: {error}"))
}

fn is_wall(snapshot: &Snapshot, cell: Cell) -> bool {
    snapshot.size.index(cell).is_some_and(|index| snapshot.walls[index])
}

/// What is wrong with this tick, if anything.
fn flaw(snapshot: &Snapshot) -> Option<String> {
    let bodies = snapshot.snakes.iter().flat_map(|snake| snake.body.iter().copied());
    if let Some(cell) = bodies
        .chain(snapshot.things.iter().map(|thing| thing.cell))
        .find(|&cell| !snapshot.size.contains(cell))
    {
        return Some(format!("something is off the board, on {cell}"));
    }
    // The boss floats over walls.
    let mut grounded = snapshot.things.iter().filter(|thing| &*thing.kind != "boss");
    if let Some(thing) = grounded.find(|thing| is_wall(snapshot, thing.cell)) {
        return Some(format!("{} is inside the wall on {}", thing.kind, thing.cell));
    }
    let is_open = |cell: Cell| {
        snapshot.size.contains(cell)
            && !is_wall(snapshot, cell)
            && !snapshot.things.iter().any(|thing| thing.solid && thing.cell == cell)
            && !snapshot.snakes.iter().any(|snake| snake.alive && snake.body.contains(&cell))
    };
    let has_room = || {
        snapshot
            .size
            .cells()
            .any(|cell| is_open(cell) && Direction::ALL.iter().any(|&way| is_open(cell.step(way))))
    };
    let died = |id| {
        snapshot
            .events
            .iter()
            .any(|event| matches!(event, Event::Died { snake, .. } if *snake == id))
    };
    // Between rounds, `versus` puts a snake back where it crashed, in grey and standing still.
    let is_a_wreck = |id| {
        let mut paints = snapshot.drawing.paints.iter();
        paints.any(|&(snake, _, colour)| snake == id && colour == Colour::hex(0x808080))
    };
    let mut respawned =
        snapshot.snakes.iter().filter(|it| it.alive && died(it.id) && !is_a_wreck(it.id));
    let leads_on = |cell: Cell| {
        is_open(cell) || !snapshot.size.contains(cell) && is_open(wrapped(snapshot, cell))
    };
    let doomed =
        respawned.find(|snake| !leads_on(snake.body[0].step(snake.direction)) && has_room());
    doomed.map(|snake| format!("{} has respawned facing a crash", snake.name))
}

fn wrapped(snapshot: &Snapshot, cell: Cell) -> Cell {
    Cell::new(cell.x.rem_euclid(snapshot.size.width), cell.y.rem_euclid(snapshot.size.height))
}

/// Reports every mix that goes wrong, not only the first.
fn play_all(mixes: impl IntoIterator<Item = String>, ticks: u64) {
    let play = |(rules, seed): (String, u64)| {
        let mut game = autopiloted(&rules, seed);
        let mut found = flaw(game.snapshot());
        while found.is_none()
            && game.snapshot().tick < ticks
            && game.snapshot().status == Status::Playing
        {
            found = game
                .timeline
                .tick()
                .err()
                .map(|error| error.to_string())
                .or_else(|| flaw(game.snapshot()));
        }
        found.map(|flaw| {
            format!("{rules} --autopilot --seed {seed} --ticks {}: {flaw}", game.snapshot().tick)
        })
    };
    let flaws: Vec<String> = mixes.into_iter().zip(1..).filter_map(play).collect();
    assert!(flaws.is_empty(), "{} mixes went wrong:\n{}", flaws.len(), flaws.join("\n"));
}

#[test]
fn every_rule_plays_on_every_variant() {
    let rules = names(&[Shelf::Rules, Shelf::Bots]);
    let on = |variant: String| rules.iter().map(move |rule| format!("{variant} {rule}"));
    play_all(names(&[Shelf::Variants]).into_iter().flat_map(on), 120);
}

#[test]
fn every_pair_of_rules_plays_together() {
    let rules = names(&[Shelf::Rules, Shelf::Bots]);
    let pairs = (0..rules.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    // Half of the pairs go in one order, and half in the other.
    let order = |(a, b): (usize, usize)| if (a + b) % 2 == 0 { (a, b) } else { (b, a) };
    play_all(pairs.map(order).map(|(a, b)| format!("{} {}", rules[a], rules[b])), 80);
}

#[test]
fn hundreds_of_larger_mixes_play_with_lives_to_lose() {
    let (variants, rules) = (names(&[Shelf::Variants]), names(&[Shelf::Rules, Shelf::Bots]));
    let mut chance = Stream::new(1, "mixes");
    let mix = |_| {
        let mut mix = vec![variants[chance.index(variants.len())].as_str(), "lives"];
        for _ in 0..3 + chance.index(8) {
            mix.push(&rules[chance.index(rules.len())]);
        }
        // Twenty rivals have no room to start on a small board.
        let is_a_crowd = mix[0] == "jungle";
        mix.retain(|rule| !is_a_crowd || *rule != "board_size");
        mix.join(" ")
    };
    play_all(Vec::from_iter((0..300).map(mix)), 120);
}

#[test]
fn every_rule_can_join_a_running_game_and_leave_it_again() {
    for rule in names(&[Shelf::Rules, Shelf::Bots]) {
        let mut game = autopiloted("wrap lives", 1);
        game.wait(30).recipe.rules.push(rule.clone());
        let reload_and_play = |game: &mut TestGame| {
            game.reload()
                .and_then(|_| game.try_play(&".".repeat(30)))
                .unwrap_or_else(|error| panic!("{rule}: {error}"));
            assert_eq!(flaw(game.snapshot()), None, "{rule}");
        };
        reload_and_play(&mut game);
        game.recipe.rules.pop();
        reload_and_play(&mut game);
    }
}

#[test]
fn the_autopilot_averages_a_length_of_100_in_classic() {
    let length = |seed| {
        let mut game = autopiloted("classic", seed);
        while game.snapshot().status == Status::Playing && game.snapshot().tick < 2500 {
            game.wait(1);
        }
        game.snake(1).body.len()
    };
    let lengths: Vec<usize> = (1..=20).map(length).collect();
    assert!(lengths.iter().sum::<usize>() >= 20 * 100, "{lengths:?}");
}

#[test]
fn the_autopilot_finishes_the_first_level_of_campaign() {
    assert!((1..=5).all(|seed| autopiloted("campaign", seed).wait(400).snapshot().level > 1));
}

#[test]
fn every_built_in_can_be_added_to_a_recording_of_the_first_release() {
    for rule in names(&Shelf::OF_RULES) {
        let older = Recipe { autopilot: true, semantics: Semantics::First, ..recipe(&rule) };
        TestGame::start(older, &[], 1).unwrap_or_else(|error| panic!("{rule}: {error}")).wait(40);
    }
}

#[test]
fn every_named_mix_plays_for_a_minute() {
    play_all(names(&[Shelf::Mixes]), 480);
}
