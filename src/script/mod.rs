//! The Lua side of a game: sandbox, budgets, API, hooks, merge and diagnostics.

mod adopt;
mod api;
mod attribution;
mod budgets;
mod capture;
mod check;
mod clock;
mod console;
mod copier;
mod engine;
mod explain;
mod handle;
mod hooks;
mod input;
mod load;
mod program;
mod reload;
mod roles;
mod rules_version;
mod state;
mod test_file;
#[cfg(test)]
pub mod tests;
mod values;
mod words;

pub use attribution::Attribution;
pub use budgets::Run;
pub use capture::Detail;
pub use check::{Document, review};
pub use clock::give_clock;
#[cfg(test)]
pub use clock::give_test_clock;
pub use console::check_line;
pub use engine::Engine;
pub use load::map_error;
pub use rules_version::RulesVersion;
pub use test_file::{Subject, TestFile};

pub use crate::vm::Clock;

#[cfg(test)]
pub use words::{ALL_WORDS, CRASH_FIELDS, Word, hook_names};

/// Each function that scripts can call, with its parameters.
#[cfg(test)]
pub fn functions() -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    api::public().map(|native| (native.name, native.parameters))
}
