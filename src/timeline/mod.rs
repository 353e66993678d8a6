//! A game as its log. Lua's state is never copied: going back means playing the log again.

mod headless;
mod live;
mod log;
mod replay;
mod testing;
#[cfg(test)]
pub mod tests;

pub use headless::Headless;
pub use live::{Applied, Timeline};
pub use testing::Suite;
