//! Tests written in Lua, each playing games with no window.

mod board;
mod forbidding;
mod options;
mod playground;
mod report;
mod state;
mod suite;

pub use playground::key_named;
pub use report::{TestFailure, TestReport};
pub use suite::Suite;
#[cfg(test)]
pub use suite::Verdict;
