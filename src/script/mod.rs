//! The Lua side of a game: sandbox, budgets, API, hooks, merge and diagnostics.

mod adopt;
mod api;
mod budgets;
pub mod built_in;
mod capture;
mod check;
mod clock;
mod console;
mod copier;
mod deeds;
mod diagnostic;
mod edition;
mod explain;
mod folder;
mod game;
mod handle;
mod hooks;
mod input;
mod load;
mod program;
mod recipe;
mod reload;
mod roles;
mod sources;
mod state;
mod suggest;
mod test_file;
mod values;
mod words;

pub use budgets::Attempt;
pub use capture::Detail;
pub use check::{Document, review};
pub use clock::give_clock;
#[cfg(test)]
pub use clock::give_test_clock;
pub use console::check_line;
pub use deeds::Deed;
pub use diagnostic::{Diagnostic, Excerpt, Fault, Severity};
pub use edition::Edition;
pub use folder::GameFolder;
pub use game::Game;
pub use load::{map_error, paths};
pub use recipe::{Occasion, Recipe, RuleSummary, Setting, SettingValue, Slider, Variant};
#[cfg(test)]
pub use sources::MemoryFiles;
pub use sources::{Entry, Files, Overlay, Sources};
pub use suggest::choices;
pub use test_file::{Subject, TestFile};

use crate::vm;
pub use crate::vm::Clock;

#[cfg(test)]
pub use words::{ALL_WORDS, CRASH_FIELDS, Word, hook_names};

/// Each function that scripts can call, with its parameters.
#[cfg(test)]
pub fn functions() -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    api::public().map(|native| (native.name, native.parameters))
}
