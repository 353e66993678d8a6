//! Looking at an earlier tick, and the work in the background that this needs.

use std::rc::Rc;

use super::live::{EngineState, Past, Timeline};
use super::piloting::{have_other_rules, piloted_as};
use super::replay::{HasTime, Replay, TO_THE_END};
use super::what_if::{Outcome, TRAIL_TICKS, Trail, WhatIf};
use crate::project::Error;
use crate::script::{Detail, Engine};
use crate::world::{KeyEvent, Snapshot};

/// Missing snapshots are rebuilt from this far before the tick shown, so that stepping back is smooth.
const RUN_UP: u64 = 256;

impl Timeline {
    pub fn is_rewound(&self) -> bool {
        self.past.is_some()
    }

    pub fn shown_tick(&self) -> u64 {
        self.past.as_ref().map_or(self.log.ticks, |past| past.shown)
    }

    pub fn last_tick(&self) -> u64 {
        self.log.ticks
    }

    /// The tick shown, at once. If its snapshot has to be rebuilt, this is an earlier one until then.
    pub fn snapshot(&self) -> &Rc<Snapshot> {
        let edited = self.past.as_ref().and_then(|past| past.what_if.as_ref()?.start.as_ref());
        edited.unwrap_or_else(|| self.snapshots.nearest(self.shown_tick()))
    }

    /// A tick as it was played, if its snapshot is at hand.
    pub fn snapshot_at(&self, tick: u64) -> Option<&Rc<Snapshot>> {
        self.snapshots.get(tick)
    }

    /// Shows another tick. Nothing is lost until the game goes on from there.
    pub fn seek(&mut self, tick: u64) {
        let shown = tick.min(self.log.ticks);
        if shown == self.shown_tick() {
            return;
        }
        let Past { standby, snapshotter, has_doubted_log, mut unplayed_keys, .. } =
            self.past.take().unwrap_or_default();
        if shown == self.log.ticks {
            self.keys.splice(..0, unplayed_keys);
            return;
        }
        let is_a_release = |event: &KeyEvent| matches!(event, KeyEvent::Release(_));
        unplayed_keys.extend(self.keys.extract_if(.., |event| !is_a_release(event)));
        self.past = Some(Past {
            shown,
            unplayed_keys,
            standby,
            snapshotter,
            has_doubted_log,
            ..Past::default()
        });
    }

    /// While rewound: what did happen next.
    pub fn future(&self) -> Option<Trail> {
        let shown = self.past.as_ref()?.shown;
        let mut trail = Trail::default();
        for snapshot in (shown..=shown + TRAIL_TICKS).filter_map(|tick| self.snapshots.get(tick)) {
            trail.extend(
                snapshot.heads(),
                if snapshot.tick > shown { &snapshot.events } else { &[] },
            );
        }
        trail.outcome = self.snapshots.get(self.log.ticks).map(|last| Outcome::of(last));
        Some(trail)
    }

    /// While rewound, if the rules now differ from those of the tick shown: what the same keys
    /// would have led to.
    pub fn what_if(&self) -> Option<&Trail> {
        Some(&self.past.as_ref()?.what_if.as_ref()?.trail)
    }

    /// Makes the tick shown the last. The latest rules stay, and are applied there.
    pub fn go_on_from_here(&mut self) {
        let Some(Past { shown, lines, standby, .. }) = self.past.take() else { return };
        self.cut_after(shown);
        self.engine_state = standby
            .filter(|replay| replay.tick() <= shown)
            .map_or(EngineState::Gone, EngineState::Rebuilding);
        self.waiting_lines = lines;
        // Whatever was held down then is not held now.
        self.keys.splice(
            ..0,
            self.snapshots.nearest(shown).keys_down.iter().copied().map(KeyEvent::Release),
        );
    }

    /// While rewound, replays up to the tick shown. If that goes wrong the log is mended, which may
    /// leave the game at its last tick.
    pub(super) fn prepare_standby(&mut self) -> Result<(), Error> {
        let Some(past) = &mut self.past else { return Ok(()) };
        let prepared = Replay::reuse_or_begin(past.standby.take(), past.shown, &self.log)
            .and_then(|mut it| it.advance(&self.log, past.shown, TO_THE_END, |_| {}).map(|_| it));
        past.standby = prepared.ok();
        if past.standby.is_none() {
            self.doubt_log();
            self.rebuild(TO_THE_END)?;
        }
        Ok(())
    }

    /// The game at the tick shown, with the latest rules and the console's lines applied.
    pub(super) fn edited_past(&mut self, past: &mut Past) -> Result<Engine, Error> {
        let mut replay = Replay::reuse_or_begin(past.standby.take(), past.shown, &self.log)?;
        replay.advance(&self.log, past.shown, TO_THE_END, |_| {})?;
        let mut engine = replay.into_live();
        let played = self.log.version_at(past.shown);
        if self.is_autopilot_in_question() {
            engine.reload(&self.version, false)?;
        } else if have_other_rules(&self.version, played) {
            engine.reload(&piloted_as(&self.version, played), false)?;
        }
        for line in &past.lines {
            engine.console(line)?;
        }
        engine.take_output();
        Ok(engine)
    }

    /// Whether the autopilot has been switched since the game was rewound, which asks "what if".
    fn is_autopilot_in_question(&self) -> bool {
        self.version.recipe.autopilot != self.log.version_at(self.log.ticks).recipe.autopilot
    }

    pub(super) fn begin_what_if(&self, edited: Result<Engine, Error>, from: u64) -> WhatIf {
        WhatIf::new(edited, from, (!self.is_autopilot_in_question()).then(|| self.version.clone()))
    }

    /// Gives the progress of work that someone is waiting to see.
    pub(super) fn work_on_past(&mut self, has_time: HasTime) -> Result<Option<f32>, Error> {
        let Some(mut past) = self.past.take_if(|past| !past.is_idle) else { return Ok(None) };
        let mut progress = self.do_past_work(&mut past, has_time);
        if progress.is_err() {
            past.forget_replays();
            if std::mem::replace(&mut past.has_doubted_log, true) {
                past.is_idle = true;
            } else {
                self.doubt_log();
                progress = Ok(Some(0.0));
            }
        }
        self.past = Some(past);
        progress
    }

    fn do_past_work(&mut self, past: &mut Past, has_time: HasTime) -> Result<Option<f32>, Error> {
        if let Some(progress) = self.rebuild_snapshots(past, has_time)? {
            return Ok(Some(progress));
        }
        if let Some(progress) =
            past.what_if.as_mut().and_then(|what_if| what_if.advance(&self.log, has_time))
        {
            return Ok(Some(progress));
        }
        let is_edited = !past.lines.is_empty()
            || self.is_autopilot_in_question()
            || have_other_rules(&self.version, self.log.version_at(past.shown));
        let is_due = is_edited && past.what_if.is_none();
        let standby = Replay::reuse_or_begin(past.standby.take(), past.shown, &self.log)?;
        let standby = past.standby.insert(standby);
        if !standby.advance(&self.log, past.shown, has_time, |_| {})? {
            return Ok(is_due.then(|| standby.tick() as f32 / past.shown as f32));
        }
        if !is_due {
            return Ok(None);
        }
        let edited = self.edited_past(past);
        let what_if = self.begin_what_if(edited, past.shown);
        Ok(past.what_if.insert(what_if).advance(&self.log, has_time))
    }

    fn rebuild_snapshots(
        &mut self,
        past: &mut Past,
        has_time: HasTime,
    ) -> Result<Option<f32>, Error> {
        let shown = past.shown;
        let last = (past.shown + TRAIL_TICKS).min(self.log.ticks);
        let is_missing = |tick: &u64| self.snapshots.get(*tick).is_none();
        let Some(first_missing) = (shown..=last).find(is_missing).filter(|_| !past.has_snapshots)
        else {
            return Ok(None);
        };
        // A snapshot that was rebuilt may have had to make room again, and is not rebuilt twice.
        let is_under_way = past
            .snapshotter
            .as_ref()
            .is_some_and(|snapshotter| past.is_snapshotting && snapshotter.tick() < last);
        let latest_start = if is_under_way { last } else { first_missing - 1 };
        let snapshotter = Replay::reuse_or_begin(past.snapshotter.take(), latest_start, &self.log)?;
        let snapshotter = past.snapshotter.insert(snapshotter);
        past.is_snapshotting = true;
        past.has_snapshots = snapshotter.advance(&self.log, last, has_time, |replay| {
            if replay.tick() + RUN_UP >= shown && self.snapshots.get(replay.tick()).is_none() {
                self.snapshots.insert(replay.engine.snapshot(Detail::Inspector), shown);
            }
        })?;
        Ok((!past.has_snapshots).then(|| snapshotter.tick() as f32 / last as f32))
    }
}
