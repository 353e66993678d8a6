//! What each kind of work may spend. `docs/lua.md` gives the same figures to users.

use std::time::Duration;

use crate::vm::Budget;

/// What a tick or a load may spend; a large board gets more, for its searches.
pub const MAX_STEPS: u64 = 20_000_000;
pub const MAX_MEMORY: usize = 64 << 20;
const STEPS_PER_CELL: u64 = 40;
/// What a bot in the arena may spend on one move.
const STEPS_PER_MOVE: u64 = 1_000_000;
/// About twenty times what a plain instruction takes, so only very slow ones meet the time limit.
const NANOSECONDS_PER_STEP: u64 = 75;
const MIN_TIME: Duration = Duration::from_millis(500);

/// For gridcoil's own Lua, which is known to end. A merge holds two loads of the rules, a note of
/// each, and its own tables.
pub const FOR_THE_HOST: Budget =
    Budget { steps: 1000 * MAX_STEPS, memory: 32 * MAX_MEMORY, time: Duration::MAX };

/// Whether what the game is asked to do has been done before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Run {
    Live,
    /// What once went well must not fail now for being near a limit.
    Replay,
}

fn budget(steps: u64, area: usize, memory: usize) -> Budget {
    let steps = steps + STEPS_PER_CELL * area as u64;
    let time = Duration::from_nanos(steps * NANOSECONDS_PER_STEP).max(MIN_TIME);
    Budget { steps, memory, time }
}

/// For one move of a bot in the arena. The arguments are those of [`Run::budget`].
pub fn move_budget(area: usize, held: usize) -> Budget {
    budget(STEPS_PER_MOVE, area, MAX_MEMORY + held)
}

impl Run {
    /// For a board of `area` cells. `held` bytes are in use that are not the running rules' own.
    #[inline]
    pub fn budget(self, area: usize, held: usize) -> Budget {
        match self {
            Self::Live => budget(MAX_STEPS, area, MAX_MEMORY + held),
            // Large blocks count as steps, and when the stack grows depends on the collector.
            Self::Replay => budget(4 * MAX_STEPS, 4 * area, 2 * MAX_MEMORY + held),
        }
    }
}
