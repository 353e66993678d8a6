//! A game with no window, which keeps no pictures and so runs as fast as its ticks.

use std::rc::Rc;

use super::Recording;
use super::log::Log;
use super::replay::Replay;
use crate::script::{Attempt, Detail, Edition, Fault, Game, Occasion};
use crate::world::{KeyEvent, Picture};

pub struct Headless {
    log: Log,
    game: Game,
    /// A tick failed part of the way through.
    is_spoilt: bool,
}

impl Headless {
    pub fn start(edition: Rc<Edition>, occasion: Occasion) -> Result<Self, Fault> {
        let game = Game::start(&edition, &occasion, Attempt::First)?;
        Ok(Self { log: Log::new(edition, occasion), game, is_spoilt: false })
    }

    /// After a fault, only [`Self::picture`] has a meaning.
    #[inline(always)]
    pub fn tick(&mut self, keys: &[KeyEvent]) -> Result<(), Fault> {
        self.game.tick(keys).inspect_err(|_| self.is_spoilt = true)?;
        self.log.push_tick(keys, || self.game.world().checksum());
        Ok(())
    }

    #[inline]
    pub fn game(&mut self) -> &mut Game {
        &mut self.game
    }

    /// Up to the last good tick.
    pub fn recording(&self) -> Recording {
        Recording { log: self.log.clone() }
    }

    /// The last good tick.
    pub fn picture(&mut self) -> Result<Picture, Fault> {
        if std::mem::take(&mut self.is_spoilt) {
            let mut replay = Replay::begin(&self.log)?;
            replay.advance(&self.log, self.log.ticks, None, |_| {})?;
            self.game = replay.into_live();
        }
        Ok(self.game.picture(Detail::Export))
    }
}
