//! A game as its log. Lua's state is never copied: going back means playing the log again.

mod coverage;
mod headless;
mod journal;
mod live;
mod log;
mod past;
mod piloting;
mod rebuild;
mod recording;
mod replay;
mod ruling;
mod snapshot_cache;
#[cfg(test)]
pub mod tests;
mod turns;
mod what_if;

pub use coverage::{Coverage, CoverageSearch};
pub use headless::Headless;
pub use journal::{Journal, JournalNote, Mark};
pub use live::{Applied, Timeline};
pub use recording::Recording;
pub use ruling::{Grounds, Ruling};
pub use what_if::{Outcome, Trail};
