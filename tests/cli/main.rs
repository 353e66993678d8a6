//! The commands, run as a user would run them.

mod arena;
mod arrivals;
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
mod teaching_lua;
mod terminal;
