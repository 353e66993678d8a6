//! A game with no window, which keeps no snapshots and so runs as fast as its ticks.

use std::rc::Rc;

use super::Recording;
use super::log::Log;
use super::replay::Replay;
use crate::project::{Error, SeedAndDate};
use crate::script::{Detail, Engine, RulesVersion, Run};
use crate::world::{KeyEvent, Snapshot};

pub struct Headless {
    log: Log,
    game: Engine,
    /// A tick failed part of the way through.
    is_spoilt: bool,
}

impl Headless {
    pub fn start(version: Rc<RulesVersion>, seed_and_date: SeedAndDate) -> Result<Self, Error> {
        let game = Engine::start(&version, &seed_and_date, Run::Live)?;
        Ok(Self { log: Log::new(version, seed_and_date), game, is_spoilt: false })
    }

    /// After an error, only [`Self::snapshot`] has a meaning.
    #[inline(always)]
    pub fn tick(&mut self, keys: &[KeyEvent]) -> Result<(), Error> {
        self.game.tick(keys).inspect_err(|_| self.is_spoilt = true)?;
        self.log.push_tick(keys, || self.game.world().checksum());
        Ok(())
    }

    #[inline]
    pub fn game(&mut self) -> &mut Engine {
        &mut self.game
    }

    /// Up to the last good tick.
    pub fn recording(&self) -> Recording {
        Recording { log: self.log.clone() }
    }

    /// The last good tick.
    pub fn snapshot(&mut self) -> Result<Snapshot, Error> {
        if std::mem::take(&mut self.is_spoilt) {
            let mut replay = Replay::begin(&self.log)?;
            replay.advance(&self.log, self.log.ticks, None, |_| {})?;
            self.game = replay.into_live();
        }
        Ok(self.game.snapshot(Detail::Export))
    }
}
