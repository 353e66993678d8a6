//! The commands, run as a user would run them.

mod arena;
mod check;
mod docs;
mod files;
mod folder;
mod lessons;
mod marking;
mod mistakes;
mod new;
mod outputs;
mod pictures;
mod recordings;
mod results;
mod rules;
mod run;
#[cfg(target_os = "linux")]
mod stopping;
mod submissions;
mod teaching_lua;
mod terminal;
