//! Recordings hold a whole game, and every version of them stays readable.

use crate::grid::Direction;
use crate::project::{SettingValue, Slider};
use crate::test_support::{TestGame, recipe};
use crate::timeline::{Recording, Timeline};
use crate::world::{Checksum, Datum, KeySet, Stream};

/// Some versions do not load, and one fails when the snake next eats.
fn version(number: usize) -> String {
    let slip = ["", "", "", "error('in the meal')", "end end"][number % 5];
    format!(
        "local helper = require 'helper'
        local GAIN, meals, seen = {number}, 0, {{}}
        every_snake.bag = {{ coins = {} }}
        levels {{ 'yard' }}
        function on_eat(snake) meals = meals + GAIN snake.bag.coins = helper.twice(meals) {slip} end
        function on_tick()
          seen[snakes()[1] and snakes()[1].head or at(0, 0)] = game.tick
          if every(7) then after(3, function() spawn('food') end) end
        end",
        number / 3
    )
}

/// A game played with random keys, saves, switches, sliders, console lines and rewinds.
fn eventful_game(seed: u64) -> TestGame {
    let files = [
        ("mine.lua", &*version(0)),
        ("lib/helper.lua", "return { twice = function(n) return 2 * n end }"),
        ("levels/yard.txt", "........\n..x.....\n....p...\n........\n.....x..\n........"),
    ];
    let mut game =
        TestGame::start(recipe("wrap peaceful expire random mine.lua"), &files, seed).unwrap();
    let mut chance = Stream::new(seed, "a lesson");
    for _ in 0..200 {
        match chance.index(30) {
            0 => game.files.write("mine.lua", &version(chance.index(20))),
            1 => {
                let rule = ["wrap", "expire", "random"][chance.index(3)];
                _ = game.recipe.switched_off.remove(rule)
                    || game.recipe.switched_off.insert(rule.to_owned());
            }
            2 => {
                let slider = Slider {
                    value: SettingValue::Integer(chance.index(5) as i64),
                    default: SettingValue::Integer(1),
                };
                game.recipe.sliders.insert("food.count".to_owned(), slider);
            }
            3 => _ = game.timeline.console("meals = meals + math.random(5)"),
            4 => _ = game.seek(game.timeline.last_tick().saturating_sub(chance.index(12) as u64)),
            roll => {
                if roll < 14 {
                    game.tap(KeySet::Arrows, Direction::ALL[chance.index(4)]);
                }
                _ = game.timeline.tick();
                continue;
            }
        }
        _ = game.reload();
    }
    game.seek(u64::MAX);
    game
}

fn opened(text: &str) -> Timeline {
    let mut timeline = Timeline::open(Recording::from_text("game.coil", text).unwrap()).unwrap();
    while timeline.work_while(&|| false).unwrap().is_some() {}
    timeline
}

#[test]
fn a_recording_of_any_game_replays_to_the_same_state_at_every_tick() {
    let mut ticks = 0;
    for seed in 1..=12 {
        let played = eventful_game(seed).timeline;
        let replayed = opened(&played.recording().to_text());
        assert_eq!(replayed.last_tick(), played.last_tick());
        for tick in 0..=played.last_tick() {
            assert_eq!(
                replayed.snapshot_at(tick).unwrap(),
                played.snapshot_at(tick).unwrap(),
                "seed {seed}"
            );
        }
        ticks += played.last_tick();
    }
    assert!(ticks > 500, "the games should get somewhere, but played {ticks} ticks");
}

#[test]
fn a_recording_that_is_cut_or_altered_anywhere_is_refused_in_plain_words() {
    let text = TestGame::of("use 'wrap'").play("U..L....D.........").timeline.recording().to_text();
    let refusal =
        |text: &str| Recording::from_text("game.coil", text).err().map(|error| error.to_string());
    for offset in (1..text.len() - 1).step_by(37) {
        assert!(refusal(&text[..offset]).unwrap().contains("cut short"), "cut at {offset}");
        assert!(
            refusal(&format!("{}~{}", &text[..offset], &text[offset + 1..])).is_some(),
            "altered at {offset}"
        );
    }
    assert!(refusal(&text.replace("\"up\"", "\"down\"")).unwrap().contains("altered"));
    assert!(
        refusal(&text.replacen("recording 3", "recording 4", 1))
            .unwrap()
            .contains("newer gridcoil")
    );
    assert_eq!(refusal("hello").unwrap(), "game.coil: error: this is not a gridcoil recording");
}

#[test]
fn a_replay_that_departs_from_its_checksums_says_by_which_tick() {
    use std::hash::Hasher;
    let text =
        TestGame::of("use 'wrap'").wait(20).play("U").wait(20).timeline.recording().to_text();
    let body = text.lines().nth(1).unwrap().replace("\"up\"", "\"down\"");
    let mut seal = Checksum::default();
    seal.write(body.as_bytes());
    let forged = Recording::from_text(
        "",
        &format!("gridcoil recording 1\n{body}\nend {:016x}\n", seal.finish()),
    )
    .unwrap();
    let mut playback = forged.play().unwrap();
    let error = std::iter::repeat_with(|| playback.step()).take(50).find_map(Result::err).unwrap();
    assert!(error.message.contains("another way by tick 32"), "{error}");
}

#[test]
fn the_sample_of_version_1_still_plays_to_its_end() {
    let timeline = opened(include_str!("../../../tests/samples/recording-1.coil"));
    let last = timeline.snapshot_at(timeline.last_tick()).unwrap();
    assert_eq!((last.tick, last.snakes[0].score, last.snakes[0].body.len()), (159, 7, 10));
}

#[test]
fn the_sample_of_version_1_from_the_arena_still_plays_to_its_end() {
    let timeline = opened(include_str!("../../../tests/samples/recording-1-arena.coil"));
    let last = timeline.snapshot_at(timeline.last_tick()).unwrap();
    assert_eq!((last.tick, last.message.as_deref()), (33, Some("greedy wins")));
    assert_eq!(last.snakes[1].cause.as_ref().unwrap().name(), "forfeit");
}

#[test]
fn the_sample_of_version_2_still_plays_with_one_snake_taken_from_the_autopilot() {
    let timeline = opened(include_str!("../../../tests/samples/recording-2.coil"));
    assert_eq!(timeline.snapshot_at(15).unwrap().taken_over, [KeySet::Wasd]);
    let last = timeline.snapshot_at(timeline.last_tick()).unwrap();
    assert_eq!((last.tick, last.snakes[0].score, last.snakes[1].score), (80, 9, 1));
}

#[test]
fn the_sample_of_version_3_still_plays_with_its_trigonometry_and_its_edit() {
    let timeline = opened(include_str!("../../../tests/samples/recording-3.coil"));
    let last = timeline.snapshot_at(timeline.last_tick()).unwrap();
    assert_eq!((last.tick, last.snakes[0].score), (119, 13));
    assert_eq!(last.fields[0].1, Datum::Number(-218.32119396997768));
}

#[test]
fn an_older_recording_is_written_again_in_its_own_version_so_that_it_plays_the_same() {
    for sample in [
        include_str!("../../../tests/samples/recording-1.coil"),
        include_str!("../../../tests/samples/recording-2.coil"),
    ] {
        let again = Recording::from_text("", sample).unwrap().to_text();
        assert_eq!(again.lines().next(), sample.lines().next());
    }
}
