//! What the commands print and save.

pub mod arena_sheets;
pub mod earlier_results;
pub mod headless;
pub mod results;
