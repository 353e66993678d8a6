//! A guarded Lua state behind a safe interface. All of `script`'s `unsafe` is in this folder.
//!
//! It stands on mlua's raw bindings rather than its handles. A field read through mlua's userdata
//! costs about 200 ns, most of a whole tick, and its hook and memory limit let some runaway
//! scripts through. Lua reports errors by `longjmp`, so the rule here is that no Lua code runs
//! except under [`Lua::call`], and that an error is raised only from a frame that owns nothing.

#![allow(unsafe_code)]

mod calls;
mod compile;
mod frames;
mod guard;
mod heap;
mod layout;
mod stack;
mod symbols;
mod tripwire;

pub use calls::{Direct, Lua, Native, Reply, Vm};
pub use frames::{Failure, Frame};
pub use guard::{Budget, Limit, MAX_DEPTH, MAX_MEMORY, MAX_TEXT};
pub use stack::{Item, Slot, Stack};
pub use symbols::Symbol;
