//! Brings a running game up to date with new sources.

mod additions;
mod adopt;
mod level;
mod merge;
mod natives;
mod outline;

pub use additions::give_first_values;
pub use adopt::adopt;
pub use level::{build_texts, reload_level};
pub use merge::{install_baseline, load_again, merge_in, push_baseline};
