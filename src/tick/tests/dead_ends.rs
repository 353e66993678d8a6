//! Food keeps out of places that a snake could not leave.

use std::rc::Rc;

use crate::grid::{Cell, Direction};
use crate::project::{MemoryFiles, Recipe, SeedAndDate, Sources};
use crate::script::RulesVersion;
use crate::test_support::{TestGame, recipe, run, scene};
use crate::timeline::Headless;
use crate::world::Snapshot;

/// Found in another way than the game's: by filling in cells with one way out until none is left.
fn dead_ends(snapshot: &Snapshot) -> Vec<Cell> {
    let size = snapshot.size;
    let mut is_shut = (*snapshot.walls).clone();
    for thing in snapshot.things.iter().filter(|thing| thing.solid) {
        is_shut[size.index(thing.cell).unwrap()] = true;
    }
    let mut found = Vec::new();
    let mut waiting = Vec::from_iter(size.cells());
    while let Some(cell) = waiting.pop() {
        let is_open = |cell: Cell| size.index(cell).is_some_and(|index| !is_shut[index]);
        let around = Direction::ALL.map(|way| cell.step(way));
        if is_open(cell) && around.iter().filter(|&&next| is_open(next)).count() < 2 {
            is_shut[size.index(cell).unwrap()] = true;
            found.push(cell);
            waiting.extend(around);
        }
    }
    found
}

/// Whether the floor would fall into parts without some one cell, by Tarjan's low points.
fn has_a_bottleneck(snapshot: &Snapshot) -> bool {
    /// The least depth that the cells from here on lead back to, or `None` at a bottleneck.
    fn low_point(
        snapshot: &Snapshot,
        depths: &mut [usize],
        cell: Cell,
        depth: usize,
    ) -> Option<usize> {
        depths[snapshot.size.index(cell)?] = depth;
        let (mut low, mut branches) = (depth, 0);
        for next in Direction::ALL.map(|way| cell.step(way)) {
            let Some(index) = snapshot.size.index(next).filter(|&at| !snapshot.walls[at]) else {
                continue;
            };
            if depths[index] == 0 {
                branches += 1;
                let below = low_point(snapshot, depths, next, depth + 1)?;
                let is_cut_off = if depth == 1 { branches > 1 } else { below >= depth };
                low = low.min(Some(below).filter(|_| !is_cut_off)?);
            }
            low = low.min(depths[index]);
        }
        Some(low)
    }
    low_point(snapshot, &mut vec![0; snapshot.size.area()], snapshot.snakes[0].body[0], 1).is_none()
}

fn trapped_food(snapshot: &Snapshot) -> Option<Cell> {
    let dead_ends = dead_ends(snapshot);
    let mut food = snapshot.things.iter().filter(|thing| thing.edible).map(|thing| thing.cell);
    food.find(|cell| dead_ends.contains(cell))
}

/// A room with a long, forked dead end, and a passage to a second room.
const CAVE: &str = "levels { { map = [[
    p...x.x.x..
    ....x.x.x..
    ........x..
    ....xxxxx..
    ...........
]] } }";

#[test]
fn no_day_in_three_years_has_floor_with_only_one_way_in() {
    let sources = Sources::new(Rc::new(MemoryFiles::default()));
    // Each start loads the rules for its own date, so they need not be checked each day as well.
    let version = Rc::new(RulesVersion::recorded(recipe("daily"), sources));
    let mut date = jiff::civil::date(2027, 1, 1);
    while date.year() < 2030 {
        let today = SeedAndDate::new(1, date.to_string());
        let mut game = Headless::start(version.clone(), today).unwrap();
        assert!(!has_a_bottleneck(&game.snapshot().unwrap()), "{date}");
        date = date.tomorrow().unwrap();
    }
}

#[test]
fn a_dead_end_is_floor_with_one_way_out_however_long() {
    let listing = "function on_level() for y = 0, 4 do for x = 0, 10 do
        if is_dead_end(at(x, y)) then print(x .. ',' .. y) end end end end";
    let mut game = TestGame::of(&format!("{CAVE} {listing}"));
    game.prints("5,0; 7,0; 5,1; 7,1; 4,2; 5,2; 6,2; 7,2");
    // Across the top edge, each fork now leads to the passage.
    TestGame::of(&format!("{CAVE} {listing} use 'wrap'")).prints("");
}

#[test]
fn a_wall_makes_a_dead_end_only_if_other_floor_loses_its_way_out() {
    let asking =
        "print(makes_dead_end(at(1, 0)), makes_dead_end(at(0, 0)), makes_dead_end(at(9, 9)))";
    run(".... .... ..o> ....", asking).prints("true false false");
    run(".R.. .... ..o> ....", "print(is_dead_end(at(0, 0)), is_dead_end(at(1, 1)))")
        .prints("true false");
}

#[test]
fn a_wall_that_leaves_a_room_one_gap_makes_a_dead_end_too() {
    let asking = "print(makes_dead_end(at(1, 3)), makes_dead_end(at(5, 2)))";
    let room = "...#.... ........ ...#.... #.##.... ........ ..o>....";
    assert!(!has_a_bottleneck(run(room, asking).prints("true false").snapshot()));
    assert!(has_a_bottleneck(run(room, "set_wall(at(1, 3), true)").snapshot()));
}

#[test]
fn food_never_comes_in_a_dead_end_that_the_map_has() {
    let clearing =
        "function on_move() for _, it in ipairs(things()) do remove(it) end return false end";
    let spawning = "function on_tick() spawn('food') end";
    for (variant, more) in [("classic", ""), ("orchard", ""), ("goo", ""), ("classic", spawning)] {
        let source = format!("{CAVE} {clearing} {more}");
        let mut game = TestGame::with(&format!("{variant} mine.lua"), &[("mine.lua", &source)]);
        for _ in 0..100 {
            assert!(!game.wait(1).snapshot().things.is_empty());
            assert_eq!(trapped_food(game.snapshot()), None, "{variant} {more}");
        }
    }
}

#[test]
fn food_still_comes_where_there_is_nothing_but_dead_ends() {
    scene("o>.", &["kind { name = 'food', count = 1 }"]).shows("o>F");
}

#[test]
fn no_wall_or_rock_that_comes_later_shuts_food_in() {
    let crowded =
        "levels { { width = 12, height = 12 } } use('food', { count = 12 }) use 'peaceful'";
    for rule in [
        "use('wall_per_meal', { count = 3 })",
        "use('extra_walls', { count = 40 })",
        "use('rocks', { count = 30 })",
        "use('rocks', { count = 25 }) use('moving_rocks', { ticks = 5 })",
        "use('extra_walls', { count = 20 }) use('fleeing_food', { ticks = 1 })",
    ] {
        for seed in 1..=5 {
            let recipe = Recipe { autopilot: true, ..recipe("mine.lua") };
            let source = format!("{crowded} {rule}");
            let mut game = TestGame::start(recipe, &[("mine.lua", &source)], seed).unwrap();
            for _ in 0..40 {
                assert_eq!(trapped_food(game.snapshot()), None, "{rule} with seed {seed}");
                game.wait(1);
            }
        }
    }
}
