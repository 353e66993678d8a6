//! A card's game, played by the autopilot.

use std::rc::Rc;

use crate::project::{Error, Recipe, SeedAndDate, Sources};
use crate::script::RulesVersion;
use crate::timeline::Timeline;
use crate::world::{Snapshot, Status};

/// A preview starts again after this many ticks, so that its history stays small.
const LONGEST: u64 = 600;

/// How many beats the end of a preview stays in sight.
const LAST_LOOK: u32 = 8;

pub struct Preview {
    timeline: Timeline,
    /// Beats to sit out.
    pub rest: u32,
}

impl Preview {
    pub fn start(recipe: Recipe, sources: &Sources, seed: SeedAndDate) -> Result<Self, Error> {
        let version = RulesVersion::load(&Recipe { autopilot: true, ..recipe }, sources, &seed)?;
        Ok(Self { timeline: Timeline::start(Rc::new(version), seed)?, rest: 0 })
    }

    pub fn version(&self) -> &RulesVersion {
        self.timeline.version()
    }

    pub fn snapshot(&self) -> &Snapshot {
        self.timeline.snapshot()
    }

    /// Whether it has ended, and been looked at for long enough.
    pub fn is_spent(&self) -> bool {
        self.has_ended() && self.rest == 0
    }

    /// Plays one tick, unless it is resting. Says whether it did.
    pub fn beat(&mut self) -> Result<bool, Error> {
        if self.rest > 0 || self.has_ended() {
            self.rest = self.rest.saturating_sub(1);
            return Ok(false);
        }
        self.timeline.tick()?;
        self.timeline.take_printed();
        self.rest = if self.has_ended() { LAST_LOOK } else { 0 };
        Ok(true)
    }

    fn has_ended(&self) -> bool {
        self.snapshot().status != Status::Playing || self.snapshot().tick >= LONGEST
    }
}
