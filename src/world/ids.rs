//! How snakes, things and kinds are referred to.

/// Never reused within a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SnakeId(pub u32);

/// Never reused within a game; a lower one is older.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ThingId(pub u64);

/// A kind's index in `World::kinds`.
pub type KindId = usize;
