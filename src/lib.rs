//! Snake whose rules are small Lua files that you edit while it runs.

mod app;
mod cli;
mod grid;
mod host;
mod level;
mod script;
mod tick;
mod timeline;
mod view;
mod world;

pub use cli::main;
