//! A game as its log.

use std::rc::Rc;
use std::time::Instant;

use crate::script::{Edition, Fault, Occasion};
use crate::world::{KeyEvent, Picture};

pub struct Timeline {}

/// What became of an edit that was accepted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Applied {
    /// False if the edition equals the running one, and nothing was done.
    pub changed: bool,
    /// Sentences for the user, such as "on_start runs at the next new game".
    pub notices: Vec<String>,
}

impl Timeline {
    /// Begins a game at tick 0.
    pub fn start(_edition: Rc<Edition>, _occasion: Occasion) -> Result<Self, Fault> {
        todo!()
    }

    pub fn edition(&self) -> &Rc<Edition> {
        todo!()
    }

    pub fn occasion(&self) -> &Occasion {
        todo!()
    }

    /// Queues a key for the next tick.
    pub fn key(&mut self, _event: KeyEvent) {
        todo!()
    }

    /// Plays one tick, unless the game is over. A failed tick is rolled back, keys and all.
    pub fn tick(&mut self) -> Result<(), Fault> {
        todo!()
    }

    /// Brings the running game up to date with `edition`. On a fault the game is as it was.
    pub fn edit(&mut self, _edition: Rc<Edition>) -> Result<Applied, Fault> {
        todo!()
    }

    /// The last good tick. Always at hand, during a rebuild too.
    pub fn picture(&self) -> &Rc<Picture> {
        todo!()
    }

    /// After a fault the game is rebuilt from its log. This does some of that work, and says how
    /// far it has got (0 to 1), or `None` once there is none left. `tick` and `edit` finish it
    /// first, so a caller that must stay responsive waits for `None`.
    pub fn rebuild_until(&mut self, _deadline: Instant) -> Result<Option<f32>, Fault> {
        todo!()
    }

    /// The lines that the rules have printed since this was last called.
    pub fn take_printed(&mut self) -> Vec<String> {
        todo!()
    }
}
