//! The commands, run as a user would run them.

mod arena;
mod bench;
mod check;
mod docs;
mod files;
mod folder;
mod marking;
mod mistakes;
mod new;
mod recordings;
mod rules;
mod run;
