//! The Lua side of a game: loading rules, the sandbox, the API, reloading and diagnostics.
//!
//! Each folder uses only those before it: `model`, `explain`, `runtime`, `load`, `api`, `reload`,
//! `check`. The files beside this one put them together for the other layers.

#[macro_use]
mod model;

mod api;
mod check;
mod console;
mod engine;
mod explain;
mod file_review;
mod load;
mod reload;
mod rules_version;
mod runtime;
mod setup;
mod test_file;
#[cfg(test)]
pub mod tests;

pub use check::{expose_locals, has_tests};
pub use console::check_line;
pub use engine::Engine;
pub use file_review::{ReviewedFile, review};
pub use load::map_error;
pub use model::Run;
pub use rules_version::RulesVersion;
#[cfg(test)]
pub use runtime::give_test_clock;
pub use runtime::{Attribution, Detail, Subject, give_clock};
pub use test_file::TestFile;

pub use crate::vm::{Clock, LinesRun};
