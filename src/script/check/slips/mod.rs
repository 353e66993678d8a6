//! Code that Lua accepts, but that does not do what a beginner meant by it.

pub mod calls;
pub mod conditions;
pub mod hooks;
pub mod keys;
pub mod lists;
pub mod permission;
pub mod variables;
