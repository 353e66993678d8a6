//! Snake whose rules are small Lua files that you edit while it runs.
//!
//! The program is [`main`]. The other items play the same games with no window:
//!
//! ```
//! use gridcoil::{Game, Recipe};
//!
//! let rules = Recipe::new().rule("wrap").text("long.lua", "every_snake.length = 5").load()?;
//! let mut game = Game::start(&rules)?;
//! game.tap("up")?;
//! game.tick()?;
//! let snake = &game.snapshot()?.snakes()[0];
//! assert_eq!((snake.direction, snake.body.len()), ("up", 5));
//! # Ok::<(), gridcoil::Error>(())
//! ```

// A browser has no use for what only the commands reach.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod app;
#[cfg(test)]
#[path = "../benches/internals/mod.rs"]
mod benchmarks;
mod classroom;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod grid;
mod host;
mod level;
mod library;
// Built on a desktop too, so that the linters see it and no change breaks it unnoticed.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
mod page;
mod project;
mod script;
#[cfg(test)]
mod test_support;
mod tick;
mod timeline;
mod view;
mod vm;
mod world;

#[cfg(not(target_family = "wasm"))]
pub use cli::main;
pub use library::{Error, Game, Recipe, Recording, Rules, Snake, Snapshot};
#[cfg(target_family = "wasm")]
pub use page::entry::main;
