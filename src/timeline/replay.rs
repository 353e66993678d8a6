//! Plays a log again in a fresh VM, a little at a time.

use std::time::Instant;

use super::log::{Action, Log};
use crate::script::{Attempt, Diagnostic, Fault, Game};

/// A game at some tick of a log, with that tick's edits applied.
pub struct Replay {
    pub game: Game,
    /// What the last tick, and the edits after it, printed.
    pub printed: Vec<String>,
}

/// `None` never comes.
pub type Deadline = Option<Instant>;

pub fn has_passed(deadline: Deadline) -> bool {
    deadline.is_some_and(|deadline| Instant::now() >= deadline)
}

impl Replay {
    pub fn begin(log: &Log) -> Result<Self, Fault> {
        let game = Game::start(&log.first, &log.occasion, Attempt::Repeat)?;
        let mut replay = Self { game, printed: Vec::new() };
        replay.apply_edits(log)?;
        Ok(replay)
    }

    /// `earlier` itself, unless it is missing or already past `tick`.
    pub fn up_to(earlier: Option<Self>, tick: u64, log: &Log) -> Result<Self, Fault> {
        earlier.filter(|replay| replay.tick() <= tick).map_or_else(|| Self::begin(log), Ok)
    }

    pub fn tick(&self) -> u64 {
        self.game.world().tick
    }

    pub fn step(&mut self, log: &Log) -> Result<(), Fault> {
        self.game.tick(&log.keys_at(self.tick()))?;
        if log
            .checksum_at(self.tick())
            .is_some_and(|checksum| checksum != self.game.world().checksum())
        {
            return Err(departure(self.tick()));
        }
        self.apply_edits(log)
    }

    /// Plays on to `tick`, showing `visit` each one, unless `deadline` comes first. True once there.
    pub fn advance(
        &mut self,
        log: &Log,
        tick: u64,
        deadline: Deadline,
        mut visit: impl FnMut(&mut Self),
    ) -> Result<bool, Fault> {
        while self.tick() < tick {
            self.step(log)?;
            visit(self);
            if has_passed(deadline) {
                break;
            }
        }
        Ok(self.tick() >= tick)
    }

    /// The game, ready to be played on.
    pub fn into_live(mut self) -> Game {
        self.game.attempt = Attempt::First;
        self.game
    }

    fn apply_edits(&mut self, log: &Log) -> Result<(), Fault> {
        self.printed = self.game.take_output();
        for action in log.actions_at(self.tick()) {
            match action {
                Action::Edit { edition, mends } => _ = self.game.reload(edition, *mends)?,
                Action::Console(line) => _ = self.game.console(line)?,
                Action::Key(_) => continue,
            }
            self.printed.extend(self.game.take_output());
        }
        Ok(())
    }
}

fn departure(tick: u64) -> Fault {
    Diagnostic::error(format!("played again, this game goes another way by tick {tick}"))
        .with_help("Two things can cause that: `#` on a table with gaps, and math.sin or `^` on another sort of computer.")
        .into()
}
