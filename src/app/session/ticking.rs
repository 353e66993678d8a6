//! Plays the ticks that are due, and does the timeline's work between them.

use std::rc::Rc;
use std::time::Duration;

use super::Session;
use super::pace::Pace;
use crate::app::{Motion, Outbox, Phase, Tone};
use crate::world::KeyEvent;

/// How long ticks or a rebuild may keep the window waiting.
const SLICE: Duration = Duration::from_millis(10);

impl Session {
    /// Does a slice of the work that is due. Says whether there is anything new to show.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        clock: &dyn Fn() -> Duration,
        outbox: &mut Outbox,
    ) -> bool {
        let before = self.visible_state();
        let snapshot = self.snapshot().clone();
        let deadline = clock() + SLICE;
        let has_time = || clock() < deadline;
        let speed = snapshot.speed / f64::from(self.slowness);
        if let Some(tap) = self.hold.pass(elapsed) {
            self.end_wait_with(tap);
        }
        self.worked_for = self.work.map_or(Duration::ZERO, |_| self.worked_for + elapsed);
        self.motion.pass(elapsed, speed);
        self.advance_scrub(elapsed);
        // A recording that is running needs only its snapshots.
        let is_showing = self.is_watching && self.phase == Phase::Playing;
        if !is_showing || self.work.is_some() || !self.can_tick() {
            self.rebuild(&has_time, outbox);
        }
        if self.can_tick() {
            self.pace.pass(elapsed, speed);
            while self.can_tick() && self.take_due_tick() {
                if self.is_watching {
                    self.watch_tick(outbox);
                } else {
                    self.tick(outbox);
                }
                if !has_time() {
                    self.pace.forgive_backlog();
                    break;
                }
            }
            if self.phase == Phase::Faulted {
                self.rebuild(&has_time, outbox);
            }
        }
        self.report_departure(outbox);
        self.report_what_if(outbox);
        before != self.visible_state() || !Rc::ptr_eq(&snapshot, self.snapshot())
    }

    fn end_wait_with(&mut self, tap: KeyEvent) {
        if self.phase == Phase::Waiting {
            self.go_on();
            self.timeline.key(tap);
            if let KeyEvent::Press(key) = tap {
                self.timeline.key(KeyEvent::Release(key));
            }
        }
    }

    /// All that is drawn besides the snapshot, to be compared for a change.
    fn visible_state(&self) -> impl PartialEq + use<> {
        let what_if = self.what_if().map(|trail| trail.outcome.is_some());
        let time = (self.phase, self.count_in(), self.is_on_hold(), self.timeline.shown_tick());
        (time, self.work, self.error.is_some(), what_if)
    }

    pub(super) fn can_tick(&self) -> bool {
        self.phase == Phase::Playing
            && match self.is_watching {
                true => self.timeline.snapshot_at(self.timeline.shown_tick()).is_some(),
                false => self.work.is_none(),
            }
    }

    fn take_due_tick(&mut self) -> bool {
        if !self.takes_turns() {
            return self.pace.take_tick();
        }
        // Time spent thinking must not be owed once the clock runs again.
        self.pace = Pace::default();
        self.timeline.has_a_turn_waiting()
    }

    fn rebuild(&mut self, has_time: &dyn Fn() -> bool, outbox: &mut Outbox) {
        self.work = self.timeline.work_while(has_time).unwrap_or_else(|error| {
            self.fail(error, outbox);
            None
        });
        self.report_printed(outbox);
        self.update_over();
    }

    /// Tells of a replay that differed. A steered game pauses, as its board may have changed.
    fn report_departure(&mut self, outbox: &mut Outbox) {
        let Some(departure) = self.timeline.take_departure() else { return };
        outbox.toast(Tone::Notice, &format!("{}; it is kept as it plays now", departure.message));
        outbox.report(if self.is_watching { *departure } else { departure.into_warning() });
        self.motion = Motion::default();
        if self.is_steered() {
            self.pause();
        }
    }

    fn tick(&mut self, outbox: &mut Outbox) {
        match self.timeline.tick() {
            Ok(()) => {
                self.error = None;
                self.motion.begin_tick(self.pace.owed(), &self.timeline.snapshot().events);
                self.sounds.hear_tick(self.timeline.snapshot());
                self.act_on_snapshot(None, outbox);
            }
            Err(error) => self.fail(error, outbox),
        }
        if matches!(self.phase, Phase::Over | Phase::Faulted) && self.has_a_player() {
            self.hold.begin_at_the_end();
        }
    }
}
