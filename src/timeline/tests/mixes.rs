//! Every built-in rule with every other, under the autopilot.

use super::{Trial, recipe};
use crate::grid::{Cell, Direction};
use crate::script::Recipe;
use crate::script::built_in::Shelf;
use crate::world::{Event, Picture, Status, Stream};

fn names(shelves: &[Shelf]) -> Vec<String> {
    shelves.iter().flat_map(|shelf| shelf.contents()).map(|file| file.name).collect()
}

fn autopiloted(rules: &str, seed: u64) -> Trial {
    let started = Trial::start(Recipe { autopilot: true, ..recipe(rules) }, &[], seed);
    started.unwrap_or_else(|fault| panic!("{rules} --seed {seed}: {fault}"))
}

fn is_wall(picture: &Picture, cell: Cell) -> bool {
    picture.size.index(cell).is_some_and(|index| picture.walls[index])
}

/// What is wrong with this tick, if anything.
fn flaw(picture: &Picture) -> Option<String> {
    let bodies = picture.snakes.iter().flat_map(|snake| snake.body.iter().copied());
    if let Some(cell) = bodies
        .chain(picture.things.iter().map(|thing| thing.cell))
        .find(|&cell| !picture.size.contains(cell))
    {
        return Some(format!("something is off the board, on {cell}"));
    }
    if let Some(thing) = picture.things.iter().find(|thing| is_wall(picture, thing.cell)) {
        return Some(format!("{} is inside the wall on {}", thing.kind, thing.cell));
    }
    let is_open = |cell: Cell| {
        picture.size.contains(cell)
            && !is_wall(picture, cell)
            && !picture.things.iter().any(|thing| thing.solid && thing.cell == cell)
            && !picture.snakes.iter().any(|snake| snake.alive && snake.body.contains(&cell))
    };
    let has_room = || {
        picture
            .size
            .cells()
            .any(|cell| is_open(cell) && Direction::ALL.iter().any(|&way| is_open(cell.step(way))))
    };
    let died = |id| {
        picture
            .events
            .iter()
            .any(|event| matches!(event, Event::Died { snake, .. } if *snake == id))
    };
    let mut respawned = picture.snakes.iter().filter(|snake| snake.alive && died(snake.id));
    let leads_on = |cell: Cell| {
        is_open(cell) || !picture.size.contains(cell) && is_open(wrapped(picture, cell))
    };
    let doomed =
        respawned.find(|snake| !leads_on(snake.body[0].step(snake.direction)) && has_room());
    doomed.map(|snake| format!("{} has respawned facing a crash", snake.name))
}

fn wrapped(picture: &Picture, cell: Cell) -> Cell {
    Cell::new(cell.x.rem_euclid(picture.size.width), cell.y.rem_euclid(picture.size.height))
}

/// Reports every mix that goes wrong, not only the first.
fn play_all(mixes: impl IntoIterator<Item = String>, ticks: u64) {
    let play = |(rules, seed): (String, u64)| {
        let mut trial = autopiloted(&rules, seed);
        let mut found = flaw(trial.picture());
        while found.is_none()
            && trial.picture().tick < ticks
            && trial.picture().status == Status::Playing
        {
            found = trial
                .timeline
                .tick()
                .err()
                .map(|fault| fault.to_string())
                .or_else(|| flaw(trial.picture()));
        }
        found.map(|flaw| {
            format!("{rules} --autopilot --seed {seed} --ticks {}: {flaw}", trial.picture().tick)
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
        mix.join(" ")
    };
    play_all(Vec::from_iter((0..300).map(mix)), 120);
}

#[test]
fn every_rule_can_join_a_running_game_and_leave_it_again() {
    for rule in names(&[Shelf::Rules, Shelf::Bots]) {
        let mut trial = autopiloted("wrap lives", 1);
        trial.wait(30).recipe.rules.push(rule.clone());
        let reload_and_play = |trial: &mut Trial| {
            trial
                .reload()
                .and_then(|_| trial.try_play(&".".repeat(30)))
                .unwrap_or_else(|fault| panic!("{rule}: {fault}"));
            assert_eq!(flaw(trial.picture()), None, "{rule}");
        };
        reload_and_play(&mut trial);
        trial.recipe.rules.pop();
        reload_and_play(&mut trial);
    }
}

#[test]
fn the_autopilot_averages_a_length_of_100_in_classic() {
    let length = |seed| {
        let mut trial = autopiloted("classic", seed);
        while trial.picture().status == Status::Playing && trial.picture().tick < 2500 {
            trial.wait(1);
        }
        trial.snake(1).body.len()
    };
    let lengths: Vec<usize> = (1..=20).map(length).collect();
    assert!(lengths.iter().sum::<usize>() >= 20 * 100, "{lengths:?}");
}

#[test]
fn the_autopilot_finishes_the_first_level_of_campaign() {
    assert!((1..=5).all(|seed| autopiloted("campaign", seed).wait(400).picture().level > 1));
}
