//! A game with no window, which keeps no snapshots and so runs as fast as its ticks.

use std::rc::Rc;

use super::Recording;
use super::log::{Log, LogEvent};
use super::replay::{Replay, TO_THE_END};
use crate::project::{Error, SeedAndDate};
use crate::script::{Detail, Engine, RulesVersion, Run};
use crate::world::{Datum, KeyEvent, Snapshot};

pub struct Headless {
    log: Log,
    engine: Engine,
    /// A tick failed part of the way through.
    needs_rebuild: bool,
}

impl Headless {
    pub fn start(version: Rc<RulesVersion>, seed_and_date: SeedAndDate) -> Result<Self, Error> {
        let engine = Engine::start(&version, &seed_and_date, Run::Live)?;
        Ok(Self { log: Log::new(version, seed_and_date), engine, needs_rebuild: false })
    }

    /// A tick that fails is undone, by a replay, when the game is next needed.
    #[inline(always)]
    pub fn tick(&mut self, keys: &[KeyEvent]) -> Result<(), Error> {
        if self.needs_rebuild {
            self.rebuild()?;
        }
        self.engine.tick(keys).inspect_err(|_| self.needs_rebuild = true)?;
        self.log.push_tick(keys, || self.engine.world().checksum());
        Ok(())
    }

    /// Runs a line of Lua as the console would, and gives a copy of its value.
    pub fn evaluate(&mut self, line: &str) -> Result<Datum, Error> {
        if self.needs_rebuild {
            self.rebuild()?;
        }
        let value = self.engine.evaluate(line).inspect_err(|_| self.needs_rebuild = true)?;
        self.log.push(LogEvent::Console(line.into()));
        Ok(value)
    }

    /// Goes back to before the last key or click, if there was one.
    pub fn undo(&mut self) -> Result<(), Error> {
        let Some(tick) = self.log.last_turn_before(self.log.ticks) else { return Ok(()) };
        self.log.cut_after(tick);
        self.rebuild()
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        !self.needs_rebuild && self.engine.is_over()
    }

    #[inline]
    pub fn engine(&mut self) -> &mut Engine {
        &mut self.engine
    }

    /// Up to the last good tick.
    pub fn recording(&self) -> Recording {
        Recording { log: self.log.clone() }
    }

    /// The last good tick.
    pub fn snapshot(&mut self) -> Result<Snapshot, Error> {
        if self.needs_rebuild {
            self.rebuild()?;
        }
        Ok(self.engine.snapshot(Detail::Export))
    }

    #[cold]
    fn rebuild(&mut self) -> Result<(), Error> {
        let mut replay = Replay::begin(&self.log)?;
        replay.advance(&self.log, self.log.ticks, TO_THE_END, |_| {})?;
        self.engine = replay.into_live();
        self.needs_rebuild = false;
        Ok(())
    }
}
