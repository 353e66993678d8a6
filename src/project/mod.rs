//! A game's files and what is asked of them, before any Lua runs; and how mistakes are reported.

pub mod built_in;
mod decoding;
mod diagnostic;
mod file_tree;
mod files;
mod medals;
mod memory;
mod orientation;
pub mod paths;
mod picture;
mod recipe;
mod semantics;
mod sources;
mod suggest;
mod words;

pub use decoding::{PICTURE_IS_NOT_TEXT, decode, is_control};
pub use diagnostic::{Diagnostic, Error, Excerpt, Severity};
pub use file_tree::{FileTree, Quota};
#[cfg(test)]
pub use files::MemoryFiles;
pub use files::{Entry, Files, Overlay};
pub use medals::{Medal, Medals};
pub use memory::{Kept, MAX_MEMORY_BYTES, Memory, apply_kept, memory_bytes};
pub use picture::{NOT_A_PICTURE, Picture};
pub use recipe::{Recipe, RuleSummary, SeedAndDate, Setting, SettingValue, Slider, Variant};
pub use semantics::Semantics;
pub use sources::Sources;
pub use suggest::{choices, closest};
pub use words::{counted, name_in_words, shortened};
