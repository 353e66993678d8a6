//! Brings a running game up to date with new sources.

mod adopt;
mod level;
mod merge;

pub use adopt::adopt;
pub use level::reload_level;
pub use merge::{install_baseline, load_again, merge_in, push_baseline};
