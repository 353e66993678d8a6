//! Plays a log again in a fresh VM, a little at a time.

use std::time::Instant;

use super::log::{Action, Log};
use crate::project::{Diagnostic, Error};
use crate::script::{Engine, Run};

/// A game at some tick of a log, with that tick's edits applied.
pub struct Replay {
    pub game: Engine,
    /// What the last tick, and the edits after it, printed.
    pub printed: Vec<String>,
}

/// `None` means no deadline.
pub type Deadline = Option<Instant>;

pub fn has_passed(deadline: Deadline) -> bool {
    deadline.is_some_and(|deadline| Instant::now() >= deadline)
}

impl Replay {
    pub fn begin(log: &Log) -> Result<Self, Error> {
        let game = Engine::start(&log.first, &log.seed_and_date, Run::Replay)?;
        let mut replay = Self { game, printed: Vec::new() };
        replay.apply_edits(log)?;
        Ok(replay)
    }

    /// `earlier` itself, unless it is missing or already past `tick`.
    pub fn up_to(earlier: Option<Self>, tick: u64, log: &Log) -> Result<Self, Error> {
        earlier.filter(|replay| replay.tick() <= tick).map_or_else(|| Self::begin(log), Ok)
    }

    pub fn tick(&self) -> u64 {
        self.game.world().tick
    }

    pub fn step(&mut self, log: &Log) -> Result<(), Error> {
        match self.play_keys(log)? {
            Some(_) => Err(departure(self.tick())),
            None => self.apply_edits(log),
        }
    }

    /// The first half of a step. Gives the game's checksum if it is not the one in the log.
    pub fn play_keys(&mut self, log: &Log) -> Result<Option<u64>, Error> {
        self.game.tick(&log.keys_at(self.tick()))?;
        let logged = log.checksum_at(self.tick());
        Ok(logged.and_then(|logged| Some(self.game.world().checksum()).filter(|it| *it != logged)))
    }

    /// Plays on to `tick`, showing `visit` each one, unless `deadline` comes first. True once there.
    pub fn advance(
        &mut self,
        log: &Log,
        tick: u64,
        deadline: Deadline,
        mut visit: impl FnMut(&mut Self),
    ) -> Result<bool, Error> {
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
    pub fn into_live(mut self) -> Engine {
        self.game.run = Run::Live;
        self.game
    }

    /// The second half of a step.
    pub fn apply_edits(&mut self, log: &Log) -> Result<(), Error> {
        self.printed = self.game.take_output();
        for action in log.actions_at(self.tick()) {
            match action {
                Action::Edit { version, mends } => _ = self.game.reload(version, *mends)?,
                Action::Console(line) => _ = self.game.console(line)?,
                Action::Key(_) => continue,
            }
            self.printed.extend(self.game.take_output());
        }
        Ok(())
    }
}

pub fn departure(tick: u64) -> Error {
    Diagnostic::error(format!("played again, this game goes another way by tick {tick}"))
        .with_help("math.sin or `^` can cause that, if the game was first played on another sort of computer.")
        .into()
}
