//! Plays a log again in a fresh VM, a little at a time.

use super::log::{Log, LogEvent};
use crate::project::{Diagnostic, Error};
use crate::script::{Engine, Run};

/// A game at some tick of a log, with that tick's edits applied.
pub struct Replay {
    pub engine: Engine,
    /// What the last tick, and the edits after it, printed.
    pub printed: Vec<String>,
}

/// Says whether work may go on, so that the caller decides how long a slice of it lasts.
pub type HasTime<'a> = &'a dyn Fn() -> bool;

pub const TO_THE_END: HasTime = &|| true;

impl Replay {
    pub fn begin(log: &Log) -> Result<Self, Error> {
        let mut replay = Self::of(Engine::start(&log.first, &log.seed_and_date, Run::Replay)?);
        replay.apply_edits(log)?;
        Ok(replay)
    }

    /// For an engine that has just started, and has yet to be given the edits at tick 0.
    pub fn of(engine: Engine) -> Self {
        Self { engine, printed: Vec::new() }
    }

    /// `earlier` itself, unless it is missing or already past `tick`.
    pub fn reuse_or_begin(earlier: Option<Self>, tick: u64, log: &Log) -> Result<Self, Error> {
        earlier.filter(|replay| replay.tick() <= tick).map_or_else(|| Self::begin(log), Ok)
    }

    pub fn tick(&self) -> u64 {
        self.engine.world().tick
    }

    pub fn step(&mut self, log: &Log) -> Result<(), Error> {
        match self.play_keys(log)? {
            Some(_) => Err(departure(self.tick())),
            None => self.apply_edits(log),
        }
    }

    /// The first half of a step. Gives the game's checksum if it is not the one in the log.
    pub fn play_keys(&mut self, log: &Log) -> Result<Option<u64>, Error> {
        self.engine.tick(&log.keys_at(self.tick()))?;
        let Some(logged) = log.checksum_at(self.tick()) else { return Ok(None) };
        let checksum = self.engine.world().checksum();
        Ok((checksum != logged).then_some(checksum))
    }

    /// Plays on to `tick`, showing `visit` each one, for as long as there is time. True once there.
    pub fn advance(
        &mut self,
        log: &Log,
        tick: u64,
        has_time: HasTime,
        mut visit: impl FnMut(&mut Self),
    ) -> Result<bool, Error> {
        while self.tick() < tick {
            self.step(log)?;
            visit(self);
            if !has_time() {
                break;
            }
        }
        Ok(self.tick() >= tick)
    }

    /// The game, ready to be played on.
    pub fn into_live(mut self) -> Engine {
        self.engine.go_live();
        self.engine
    }

    /// The second half of a step.
    pub fn apply_edits(&mut self, log: &Log) -> Result<(), Error> {
        self.printed = self.engine.take_output();
        for event in log.events_at(self.tick()) {
            match event {
                LogEvent::Edit { version, mends } => _ = self.engine.reload(version, *mends)?,
                LogEvent::Console(line) => _ = self.engine.console(line)?,
                LogEvent::Key(_) => continue,
            }
            self.printed.extend(self.engine.take_output());
        }
        Ok(())
    }
}

pub fn departure(tick: u64) -> Error {
    Diagnostic::error(format!("played again, this game goes another way by tick {tick}"))
        .with_help("In an older recording, math.sin or `^` can cause that, if it was made on another sort of computer.")
        .into()
}
