//! Steers a snake to its food from Rust, and saves the game.
//!
//! `cargo run --example steer game.coil`, and then `gridcoil replay game.coil` to watch it.

use gridcoil::{Game, Recipe, Snapshot};

const STEPS: [(&str, (i32, i32)); 4] =
    [("up", (0, -1)), ("right", (1, 0)), ("down", (0, 1)), ("left", (-1, 0))];

/// The key of the safe step that ends nearest to the food.
fn choose_key(snapshot: &Snapshot) -> Option<&'static str> {
    let body = &snapshot.snakes()[0].body;
    let (width, height) = snapshot.size();
    let (_, food) = *snapshot.things().first()?;
    let steps = STEPS.map(|(key, (dx, dy))| (key, (body[0].0 + dx, body[0].1 + dy)));
    let is_safe = |&(x, y): &(i32, i32)| {
        (0..width).contains(&x) && (0..height).contains(&y) && !body.contains(&(x, y))
    };
    let safe = steps.into_iter().filter(|(_, cell)| is_safe(cell));
    safe.min_by_key(|(_, (x, y))| (x - food.0).abs() + (y - food.1).abs()).map(|(key, _)| key)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::start(&Recipe::new().rule("classic").seed(7).load()?)?;
    for _ in 0..200 {
        if let Some(key) = choose_key(&game.snapshot()?) {
            game.tap(key)?;
        }
        game.tick()?;
    }
    print!("{}", game.snapshot()?);
    if let Some(path) = std::env::args().nth(1) {
        std::fs::write(path, game.recording().to_text())?;
    }
    Ok(())
}
