//! Cells, directions, what stands where, and searches. Nothing here knows about snakes or Lua.

mod cell;
mod free_set;
mod piles;
mod search;

pub use cell::{Cell, Direction, MAX_SIDE, Size};
pub use free_set::FreeSet;
pub use piles::Piles;
pub use search::{Edges, Search};
