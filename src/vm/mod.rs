//! A guarded Lua state behind a safe interface. It knows nothing about the game.
//!
//! It stands on mlua's raw bindings, because a field read through mlua's userdata costs most of a
//! tick, and its hook and memory limit let some runaway scripts through.
//!
//! Lua raises errors with `longjmp`, and none may cross a Rust frame. Three rules see to that:
//! Lua code runs only under [`Lua::call`] and [`Stack::compile`], which are protected; Lua enters
//! Rust only through functions that return before anything is raised (see `lua_user.h`); and the
//! guard refuses nothing while a method of [`Stack`] is running.

#![allow(unsafe_code)]

mod allocator;
mod budget;
mod calls;
mod compile;
mod frames;
mod guard;
mod heap;
mod layout;
mod limits;
mod lines;
mod objects;
mod shared;
mod stack;
mod state;
mod suspended;
mod symbols;
#[cfg(test)]
mod tests;

pub use budget::{Budget, Clock, Limit, MAX_DEPTH, MAX_TEXT};
pub use calls::{CallError, FieldNative, Host, Lua, Native, NativeReply, Plain};
pub use compile::CompileError;
pub use frames::Frame;
pub use layout::Item;
pub use lines::LinesRun;
pub use stack::{Slot, Stack};
pub use state::Vm;
pub use suspended::{for_each_suspended_call, replace_suspended_values};
pub use symbols::Symbol;
