//! Snake whose rules are small Lua files that you edit while it runs.

mod grid;
mod level;
mod script;
mod timeline;
mod world;
