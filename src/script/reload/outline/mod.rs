//! What a save needs to know of a file's text: its functions, and what they set and build.
//!
//! It reads tokens and not a tree, so a file of any size or depth will do. Lua has accepted it.

mod functions;
mod report;
mod shapes;
mod statements;

pub use report::COMPARE_SOURCES;
