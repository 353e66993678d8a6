//! The commands, run as a user would run them.

mod folder;
mod rules;
mod run;
