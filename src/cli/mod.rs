//! The commands.

mod play;
