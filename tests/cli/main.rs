//! The commands, run as a user would run them.

mod files;
mod folder;
mod rules;
mod run;
