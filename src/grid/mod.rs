//! Cells, directions, what stands where, and searches. Nothing here knows about snakes or Lua.

mod cell;
mod cell_set;
mod edges;
mod free_set;
mod piles;
mod search;

pub use cell::{Cell, Direction, MAX_SIDE, Size};
pub use cell_set::CellSet;
pub use edges::Edges;
pub use free_set::FreeSet;
pub use piles::Piles;
pub use search::Search;
