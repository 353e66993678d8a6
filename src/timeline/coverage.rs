//! Which lines ran in one tick, and which hooks had never run by then. A replay finds out, so that
//! playing pays nothing.

use super::live::Timeline;
use super::replay::{HasTime, Replay};
use crate::project::{Error, Sources};
use crate::script::{Engine, LinesRun};

pub struct Coverage {
    pub tick: u64,
    pub lines: LinesRun,
    /// The files as they were while that tick ran, which is what the lines are counted in.
    pub sources: Sources,
    /// The file and name of each.
    pub idle_hooks: Vec<(String, &'static str)>,
}

/// It must be dropped once the timeline's revision has changed.
pub struct CoverageSearch {
    tick: u64,
    replay: Option<Replay>,
}

impl CoverageSearch {
    pub fn new(tick: u64) -> Self {
        Self { tick, replay: None }
    }

    /// Works for as long as there is time. `None` until it has ended.
    pub fn advance(
        &mut self,
        timeline: &Timeline,
        has_time: HasTime,
    ) -> Result<Option<Coverage>, Error> {
        let log = &timeline.log;
        let Some(tick_before) = self.tick.checked_sub(1) else {
            let engine = Engine::start_observed(&log.first, &log.seed_and_date, true)?;
            return self.finish(Replay::of(engine), timeline, &log.first.sources).map(Some);
        };
        let mut replay = match self.replay.take() {
            Some(replay) => replay,
            None => {
                let engine = Engine::start_observed(&log.first, &log.seed_and_date, false)?;
                let mut replay = Replay::of(engine);
                replay.apply_edits(log)?;
                replay
            }
        };
        if !replay.advance(log, tick_before, has_time, |_| {})? {
            self.replay = Some(replay);
            return Ok(None);
        }
        replay.engine.begin_noting_lines();
        replay.play_keys(log)?;
        self.finish(replay, timeline, &log.version_at(tick_before).sources).map(Some)
    }

    fn finish(
        &self,
        mut replay: Replay,
        timeline: &Timeline,
        sources: &Sources,
    ) -> Result<Coverage, Error> {
        let lines = replay.engine.take_lines_run();
        // A hook that has just been written has not run either.
        replay.apply_edits(&timeline.log)?;
        let idle_hooks = replay.engine.idle_hooks();
        Ok(Coverage { tick: self.tick, lines, sources: sources.clone(), idle_hooks })
    }
}
