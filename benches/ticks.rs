//! The cost of a tick: against the same game in plain Rust, and as the snake grows.

use std::collections::VecDeque;
use std::hint::black_box;
use std::time::{Duration, Instant};

use gridcoil::{Game, Recipe};

/// A snake of `LENGTH` goes round every cell of a square board of an even `SIDE`.
const CIRCUIT: &str = r#"
local function way(cell)
  local x, y = cell.x, cell.y
  if y == 0 then return x == 0 and "down" or "left" end
  if x % 2 == 0 then return y == SIDE - 1 and "right" or "down" end
  return (y == 1 and x < SIDE - 1) and "right" or "up"
end
levels { { width = SIDE, height = SIDE } }
player { name = "Green", brain = function(me) return way(me.head) end }
function on_spawn(snake)
  local body = { [LENGTH] = at(0, 0) }
  for n = LENGTH - 1, 1, -1 do body[n] = step(body[n + 1], way(body[n + 1])) end
  place(snake, body, way(body[2]))
end
"#;

/// Each move costs energy, and each meal restores it and moves the food to the snake's tail.
const GRAZING: &str = r#"
variant {}
kind { name = "grass", edible = true }
every_snake.energy = 0
function on_level() spawn("grass", at(5, 5)) end
function on_move(snake) snake.energy = snake.energy - 1 end
function on_eat(snake)
  snake.energy = snake.energy + 100
  spawn("grass", snake.tail)
end
function on_tick() if every(1000) then game.snakes[1].score = game.snakes[1].energy end end
"#;

const TICKS: u32 = 500_000;

/// Nanoseconds a tick in the best of five runs, since noise only ever adds time; and its result.
fn fastest<T>(mut run: impl FnMut() -> (Duration, T)) -> (f64, T) {
    let mut runs: Vec<_> = (0..5).map(|_| run()).collect();
    runs.sort_by_key(|run| run.0);
    let (took, result) = runs.swap_remove(0);
    (took.as_secs_f64() * 1e9 / f64::from(TICKS), result)
}

/// Nanoseconds a tick, and the score.
fn in_lua(side: usize, length: usize, rules: &str) -> (f64, i64) {
    let source = format!("local SIDE, LENGTH = {side}, {length} {CIRCUIT} {rules}");
    let rules = Recipe::new().text("mine.lua", &source).load().unwrap();
    fastest(|| {
        let mut game = Game::start(&rules).unwrap();
        let began = Instant::now();
        (0..TICKS).for_each(|_| game.tick().unwrap());
        let took = began.elapsed();
        let snake = &game.snapshot().unwrap().snakes()[0];
        assert!(snake.alive && snake.body.len() == length);
        (took, snake.score)
    })
}

/// [`GRAZING`] with no Lua, no rules, no guard and no log.
fn in_rust(side: usize, length: usize) -> (Duration, i64) {
    let next = |(x, y): (usize, usize)| match (x, y) {
        (0, 0) => (0, 1),
        (_, 0) => (x - 1, 0),
        _ if x % 2 == 0 && y < side - 1 => (x, y + 1),
        _ if x % 2 == 0 || (y == 1 && x < side - 1) => (x + 1, y),
        _ => (x, y - 1),
    };
    let mut body: VecDeque<_> =
        std::iter::successors(Some((0, 0)), |&it| Some(next(it))).take(length).collect();
    let mut is_taken = vec![false; side * side];
    body.iter().for_each(|(x, y)| is_taken[y * side + x] = true);
    let mut grass = (5, 5);
    let mut energy = 0;
    let mut score = 0;
    let began = Instant::now();
    for tick in 1..=TICKS {
        let (head, tail) = (next(body[length - 1]), body.pop_front().unwrap());
        is_taken[tail.1 * side + tail.0] = false;
        assert!(!std::mem::replace(&mut is_taken[head.1 * side + head.0], true));
        body.push_back(head);
        energy -= 1;
        if head == grass {
            (energy, grass) = (energy + 100, body[0]);
        }
        score = if tick % 1000 == 0 { energy } else { score };
    }
    (began.elapsed(), score)
}

#[test]
#[ignore = "a benchmark"]
fn a_tick_in_lua_and_in_plain_rust() {
    let lua = in_lua(20, 10, GRAZING);
    let rust = fastest(|| in_rust(black_box(20), black_box(10)));
    assert_eq!(lua.1, rust.1, "they should be the same game");
    println!(
        "\n  a tick of a brain and three hooks: {:.0} ns; in plain Rust {:.1} ns",
        lua.0, rust.0
    );
}

#[test]
#[ignore = "a benchmark"]
fn a_tick_of_classic_with_a_short_and_a_long_snake() {
    let [short, long] =
        [200, 20_000].map(|length| in_lua(142, length, "function on_eat(snake) shrink(snake) end"));
    assert!(short.1 > 0 && long.1 > 0, "both should have eaten");
    println!("\n  a tick of classic on 142 by 142, with a snake of 200: {:.0} ns", short.0);
    println!("  with one of 20,000: {:.0} ns, which is {:.2} times that", long.0, long.0 / short.0);
}
