//! The crate's public items. Each is a promise, so they wrap the inner types and show little.

#![warn(missing_docs)]

mod error;
mod formats;
mod game;
mod recipe;
mod snapshot;

pub use error::Error;
pub use game::{Game, Recording};
pub use recipe::{Recipe, Rules};
pub use snapshot::{Snake, Snapshot};
