//! One file for each command.

pub mod arena;
mod arena_show;
pub mod check;
pub mod edit;
pub mod list;
pub mod mark;
pub mod new;
pub mod play;
pub mod replay;
pub mod run;
pub mod test;
