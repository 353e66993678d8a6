//! What must hold of any game, tried on seeded random ones.

use crate::grid::Direction;
use crate::test_support::{TestGame, recipe};
use crate::world::{KeySet, Snapshot, Stream};

const HOARDER: &str = "use 'wrap'
game.log = { ticks = {}, deep = { n = 0 } }
every_snake.bag = { 1, 2, coins = 0 }
every_thing.marks = { n = 0 }
kind { name = 'gem', count = 3 }
local Pet = { made = 0 }
Pet.__index = Pet
function Pet:feed() self.meals = self.meals + math.random(3) end
local pets, seen, deck, luck = {}, {}, { { n = 1 }, { n = 2 }, { n = 3 } }, math.random(99)
local modes = { easy = { gain = 1 }, hard = { gain = 2 } }
local mode, ring = modes.easy, {}
ring.next = ring
total = 0
local function chime() total = total + luck after(3, chime) end
local counter = coroutine.wrap(function() for n = 1, math.huge do coroutine.yield(n + math.random(3)) end end)
local friends, twice = { [modes.hard] = 1, [Pet.feed] = 2, [deck] = 3 }, load 'return 2 * ...'
function on_start() chime() friends[{}] = 4 end
function on_crash() return 'pass' end
function on_move(snake, to)
  seen[to] = (seen[to] or 0) + 1
  snake.bag.coins, snake.bag[1] = snake.bag.coins + seen[to], game.tick
end
function on_tick()
  Pet.made, ring = Pet.made + 1, ring.next
  pets[Pet.made % 3 + 1] = setmetatable({ meals = 0 }, Pet)
  for _, pet in pairs(pets) do pet:feed() total = total + pet.meals end
  for _, gem in ipairs(things('gem')) do gem.marks.n = gem.marks.n + 1 end
  for _, n in next, friends do total = total % 1000 * 2 + twice(n) + counter() end
  shuffle(deck)
  deck[1].n, mode = deck[1].n + mode.gain, every(2) and modes.hard or modes.easy
  game.log.ticks[game.tick % 4 + 1], game.log.deep.n = total, game.log.deep.n + Pet.made
  after(2, function() total = total + deck[1].n end)
end
";

fn moves(stream: &mut Stream, most: usize) -> String {
    (0..=stream.index(most)).map(|_| b"URDL...."[stream.index(8)] as char).collect()
}

fn twins(rules: &str, files: &[(&str, &str)], seed: u64) -> [TestGame; 2] {
    [(); 2].map(|()| TestGame::start(recipe(rules), files, seed).unwrap())
}

#[track_caller]
fn assert_alike(one: &TestGame, other: &TestGame, seed: u64) {
    let still = |game: &TestGame| Snapshot { events: Vec::new(), ..game.snapshot().clone() };
    assert_eq!(one.snapshot().variables, other.snapshot().variables, "seed {seed}");
    assert_eq!(still(one), still(other), "seed {seed}");
}

#[test]
fn a_rollback_equals_a_game_that_never_ran_the_failed_tick() {
    let wrecker = "function on_tick()
        if not held('w') then return end
        grow(game.snakes[1], 3) spawn('gem') set_wall(free_cell(), true) game.log.deep.n = -1
        error('wrecked')
      end";
    for seed in 0..8 {
        let files = [("mine.lua", HOARDER), ("wrecker.lua", wrecker)];
        let [mut failed, mut spared] = twins("mine.lua wrecker.lua", &files, seed);
        let mut stream = Stream::new(seed, "moves");
        for round in 0..4 {
            let moves = moves(&mut stream, 20);
            for game in [&mut failed, &mut spared] {
                game.play(&moves).save(&format!("{HOARDER}--{round}"));
            }
            assert_alike(failed.wait(1), spared.wait(1), seed);
            failed.tap(KeySet::Wasd, Direction::Up);
            assert!(failed.try_play("L").unwrap_err().to_string().contains("wrecked"));
            assert_eq!(failed.snapshot(), spared.snapshot(), "seed {seed}");
            assert_alike(failed.wait(2), spared.wait(2), seed);
        }
    }
}

#[test]
fn saving_an_unchanged_file_or_a_new_comment_changes_nothing() {
    let rules = [
        ("mine.lua", HOARDER),
        ("classic.lua", include_str!("../../../scripts/variants/classic.lua")),
        ("food.lua", include_str!("../../../scripts/rules/food.lua")),
        ("lives.lua", include_str!("../../../scripts/rules/lives.lua")),
        ("expire.lua", include_str!("../../../scripts/rules/expire.lua")),
        ("no_reverse.lua", include_str!("../../../scripts/rules/no_reverse.lua")),
        ("wrap.lua", include_str!("../../../scripts/rules/wrap.lua")),
        ("careful.lua", include_str!("../../../scripts/bots/careful.lua")),
    ];
    for (seed, (path, source)) in (0..).zip(rules.iter().cycle().take(2 * rules.len())) {
        let [mut saved, mut left] = twins(&format!("wrap {path}"), &[(path, source)], seed);
        let mut stream = Stream::new(seed, "moves");
        for round in 1..5 {
            let moves = moves(&mut stream, 25);
            assert!(!saved.play(&moves).reload().unwrap().changed);
            saved.files.write(path, &format!("{}{source}", "-- A comment.\n".repeat(round)));
            let applied = saved.reload().unwrap();
            assert!(applied.changed && applied.notices.is_empty(), "{path}: {applied:?}");
            assert_alike(&saved, left.play(&moves), seed);
            assert_alike(saved.wait(3), left.wait(3), seed);
        }
    }
}

#[test]
fn the_board_agrees_with_the_bodies_and_things_whatever_the_rules_do() {
    let source = "use 'wrap'
      levels { { width = 7, height = 6 } }
      player { name = 'Two', brain = function() end }
      kind { name = 'rock', solid = true }
      local function anywhere() return at(math.random(0, 6), math.random(0, 5)) end
      local deeds = {
        function(s) grow(s, math.random(-3, 3)) end,
        function(s) add_segment(s, anywhere()) end,
        function(s) place(s, { anywhere(), anywhere(), anywhere() }) end,
        function(s) s.direction = pick(directions) end,
        function(s) hit(s, 'luck') end,
        function() spawn(pick { 'rock', 'food' }, anywhere()) end,
        function(_, t) if t then remove(t) end end,
        function(_, t) if t then t.cell, t.solid = anywhere(), not t.solid end end,
        function() if every(20) then restart_level() end end,
      }
      function on_die(snake) respawn(snake) end
      function on_tick()
        for _ = 1, 3 do pick(deeds)(pick(game.snakes), things()[1]) end
      end
      function on_draw()
        local body, thing, solid = {}, {}, {}
        for _, s in ipairs(snakes()) do for _, cell in ipairs(s.body) do body[cell] = true end end
        for _, t in ipairs(things()) do thing[t.cell], solid[t.cell] = true, solid[t.cell] or t.solid end
        for x = 0, 6 do for y = 0, 5 do
          local cell = at(x, y)
          assert(not snake_at(cell) == not body[cell] and not thing_at(cell) == not thing[cell])
          assert(is_free(cell) == not (body[cell] or thing[cell]))
          assert(is_safe(cell) == not (body[cell] or solid[cell]))
        end end
      end";
    let play = |seed| {
        let mut game = TestGame::start(recipe("mine.lua"), &[("mine.lua", source)], seed).unwrap();
        game.wait(100).snapshot().tick
    };
    assert!((0..10).map(play).sum::<u64>() > 300, "the games were too short to show much");
}
