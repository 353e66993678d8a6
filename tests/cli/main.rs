//! The commands, run as a user would run them.

mod folder;
mod run;
