//! Snake whose rules are small Lua files that you edit while it runs.

mod app;
#[cfg(test)]
mod bench;
mod classroom;
mod cli;
mod grid;
mod host;
mod level;
mod project;
mod script;
#[cfg(test)]
mod test_support;
mod tick;
mod timeline;
mod view;
mod vm;
mod world;

pub use cli::main;
