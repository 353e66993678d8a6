//! Sorts what arrives into a submission for each pupil.
//!
//! `layout` says whose each file is, by its path alone. `unpacking` reads one pupil's files, and
//! `choosing` picks those to be marked.

mod candidates;
mod choosing;
mod copies;
mod delivery;
mod expected;
mod layout;
mod litter;
mod platforms;
mod recorded;
mod sniffing;
mod submission;
#[cfg(test)]
mod tests;
mod unpacking;
mod work;

pub use delivery::{Delivery, Listed, MAX_DEPTH, MAX_LISTED, ZipDelivery};
pub use expected::{Expected, is_part_of_a_game};
pub use litter::{FAILURES, MARK_SHEET, RANKING, REPORT};
pub use submission::{Submission, read_class};
pub use work::WorkFile;
