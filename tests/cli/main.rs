//! The commands, run as a user would run them.

mod check;
mod files;
mod folder;
mod mistakes;
mod recordings;
mod rules;
mod run;
