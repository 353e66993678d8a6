//! Plays a log again in a fresh VM, a little at a time.

use std::time::Instant;

use super::log::{Action, Log};
use crate::script::{Diagnostic, Fault, Game, Pace};

/// A game at some tick of a log, with that tick's edits applied.
pub struct Replay {
    pub game: Game,
}

impl Replay {
    pub fn begin(log: &Log) -> Result<Self, Fault> {
        let mut replay = Self { game: Game::start(&log.first, &log.occasion, Pace::Replay)? };
        replay.apply_edits(log)?;
        Ok(replay)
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

    /// Plays on to `tick`, unless `deadline` comes first. True once it is there.
    pub fn advance(
        &mut self,
        log: &Log,
        tick: u64,
        deadline: Option<Instant>,
    ) -> Result<bool, Fault> {
        while self.tick() < tick {
            self.step(log)?;
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
        }
        Ok(self.tick() >= tick)
    }

    /// The game, ready to be played on.
    pub fn into_live(mut self) -> Game {
        self.game.pace = Pace::Live;
        self.game
    }

    fn apply_edits(&mut self, log: &Log) -> Result<(), Fault> {
        for action in log.actions_at(self.tick()) {
            if let Action::Edit { edition, mends } = action {
                self.game.reload(edition, *mends)?;
            }
        }
        // It was all printed the first time.
        if self.game.has_output() {
            self.game.take_output();
        }
        Ok(())
    }
}

fn departure(tick: u64) -> Fault {
    Diagnostic::error(format!("played again, this game goes another way by tick {tick}"))
        .with_help("Two things can cause that: `#` on a table with gaps, and math.sin or `^` on another sort of computer.")
        .into()
}
