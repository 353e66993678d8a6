//! What a class needs: tests of rules, the arena and new folders. It has no disk and no threads.

mod arena;
mod containment;
mod scaffold;
mod testing;

pub use arena::{Bout, Contestant, Finish, Seating, Tally, Tournament, is_bot};
pub use containment::contain_panic;
pub use scaffold::GameFolder;
pub use testing::{Suite, Verdict, key_named};
