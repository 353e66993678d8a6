//! One game in the window: its timeline, and whether time is running in it.

use std::rc::Rc;
use std::time::{Duration, Instant};

use super::messages::{Messages, Tone};
use super::motion::Motion;
use super::pace::Pace;
use super::rewind::Scrub;
use super::sounds::Sounds;
use crate::project::{Diagnostic, Error, SeedAndDate};
use crate::script::RulesVersion;
use crate::timeline::{Applied, Outcome, Recording, Timeline};
use crate::world::{Key, KeyEvent, Snapshot, Status};

/// How long ticks or a rebuild may keep the window waiting.
const SLICE: Duration = Duration::from_millis(10);

/// Work that is done sooner than this shows no progress, which would only flicker.
const MOMENT: Duration = Duration::from_millis(150);

/// A key so soon after the game stops by itself was meant for steering, and must do nothing else.
const LATE_KEY: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for the first key.
    Ready,
    Playing,
    Paused,
    /// A rule called `wait_for_key`.
    Waiting,
    /// Stopped on the last good tick, because the next one failed.
    Faulted,
    /// Still stopped there, but the rules have since been saved.
    Mended,
    Over,
}

pub struct Game {
    pub(super) timeline: Timeline,
    pub(super) phase: Phase,
    pub(super) pace: Pace,
    pub(super) motion: Motion,
    pub(super) sounds: Sounds,
    /// Why the last tick that was tried failed.
    error: Option<Error>,
    /// How far the timeline's work in the background has got, and how long it has taken.
    work: Option<f32>,
    worked_for: Duration,
    /// The keys whose press the rules have heard, and whose release they have not.
    held: Vec<Key>,
    /// How much longer keys count as late.
    pub(super) deaf_for: Duration,
    pub(super) scrub: Option<Scrub>,
    pub(super) slowness: u32,
    pub(super) claim: Option<super::scores::Claim>,
    pub(super) is_watching: bool,
    /// By a save or the console, since it was started or opened.
    pub(super) is_edited: bool,
    /// The last what-if that the terminal was told of.
    pub(super) reported: Option<Outcome>,
}

impl Game {
    pub(super) fn start(
        version: Rc<RulesVersion>,
        seed_and_date: SeedAndDate,
        messages: &mut Messages,
    ) -> Result<Self, Error> {
        let phase = if version.recipe.autopilot { Phase::Playing } else { Phase::Ready };
        Ok(Self::new(Timeline::start(version, seed_and_date)?, phase, messages))
    }

    /// Opens a recording, paused at tick 0.
    pub(super) fn watch(recording: Recording, messages: &mut Messages) -> Result<Self, Error> {
        let game = Self::new(Timeline::open(recording)?, Phase::Paused, messages);
        Ok(Self { is_watching: true, work: Some(0.0), ..game })
    }

    fn new(timeline: Timeline, phase: Phase, messages: &mut Messages) -> Self {
        let mut game = Self {
            timeline,
            phase,
            pace: Pace::default(),
            motion: Motion::default(),
            sounds: Sounds::default(),
            error: None,
            work: None,
            worked_for: Duration::ZERO,
            held: Vec::new(),
            deaf_for: Duration::ZERO,
            scrub: None,
            slowness: 1,
            claim: None,
            is_watching: false,
            is_edited: false,
            reported: None,
        };
        game.sounds.hear_rules(&game.timeline.snapshot().events);
        game.follow_snapshot(None, messages);
        game
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn snapshot(&self) -> &Rc<Snapshot> {
        let as_played = self.timeline.snapshot_at(self.timeline.shown_tick());
        as_played.filter(|_| self.is_as_recorded()).unwrap_or_else(|| self.timeline.snapshot())
    }

    pub fn version(&self) -> &Rc<RulesVersion> {
        self.timeline.version()
    }

    pub fn seed_and_date(&self) -> &SeedAndDate {
        self.timeline.seed_and_date()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn error(&self) -> Option<&Diagnostic> {
        self.error.as_deref()
    }

    /// How far a rebuild has got, from 0 to 1, while there is one that an edit must wait for.
    pub fn rebuilding(&self) -> Option<f32> {
        self.work.filter(|_| !self.timeline.is_rewound())
    }

    /// How far any work has got that is taking more than a moment.
    pub fn progress(&self) -> Option<f32> {
        self.work.filter(|_| self.worked_for >= MOMENT)
    }

    pub fn motion(&self) -> &Motion {
        &self.motion
    }

    /// 3, 2 or 1, while a person is being counted in after a pause.
    pub fn count_in(&self) -> Option<u32> {
        self.pace.count().filter(|_| self.can_tick())
    }

    pub fn is_steered(&self) -> bool {
        !self.is_watching && !self.version().recipe.autopilot
    }

    /// Whether the console or the panel has to give way for it.
    pub(super) fn needs_the_keys(&self) -> bool {
        self.phase == Phase::Playing
            && !self.version().recipe.autopilot
            && self.snapshot().snakes.iter().any(|snake| snake.keys.is_some())
    }

    pub(super) fn pause(&mut self) {
        if self.phase == Phase::Playing {
            self.phase = Phase::Paused;
        }
    }

    /// Nobody can steer from another window.
    pub(super) fn lose_focus(&mut self) {
        if self.is_steered() {
            self.pause();
        }
    }

    /// Makes even the autopilot wait to be started.
    pub(super) fn hold(&mut self) {
        if self.phase == Phase::Playing {
            self.phase = if self.snapshot().tick == 0 { Phase::Ready } else { Phase::Paused };
        }
    }

    /// A whole tick's time goes by first, for the player to find the keys.
    pub(super) fn go_on(&mut self) {
        if self.is_watching && !self.timeline.is_rewound() {
            self.seek(0);
        }
        if !matches!(self.phase, Phase::Playing | Phase::Over) {
            if !self.is_watching && self.timeline.is_rewound() {
                self.timeline.go_on_from_here();
                self.held.clear();
                (self.error, self.reported, self.work) = (None, None, Some(0.0));
            }
            (self.scrub, self.deaf_for) = (None, Duration::ZERO);
            let counts_in =
                self.is_steered() && !matches!(self.phase, Phase::Ready | Phase::Waiting);
            self.pace = if counts_in { Pace::after_count_in() } else { Pace::default() };
            self.phase = Phase::Playing;
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        let starts = match self.phase {
            Phase::Ready => key.steers().is_some(),
            // These two begin the shortcuts that lead to another window.
            Phase::Waiting => self.deaf_for.is_zero() && !matches!(key.name(), "shift" | "ctrl"),
            _ => false,
        };
        if starts {
            self.go_on();
        }
        if self.phase == Phase::Playing && !self.is_watching {
            self.held.push(key);
            self.timeline.key(KeyEvent::Press(key));
        }
    }

    /// Gets through in a pause too, or the key would seem held for ever after.
    pub(super) fn release(&mut self, key: Key) {
        self.scrub.take_if(|scrub| scrub.key_name() == key.name());
        if self.held.contains(&key) {
            self.held.retain(|held| *held != key);
            self.timeline.key(KeyEvent::Release(key));
        }
    }

    pub(super) fn edit(
        &mut self,
        version: Rc<RulesVersion>,
        messages: &mut Messages,
    ) -> Result<Applied, Error> {
        let before = self.snapshot().clone();
        let applied = self.timeline.edit(version);
        messages.reports.extend(self.timeline.take_printed());
        if applied.as_ref().is_ok_and(|applied| applied.changed) {
            self.error = None;
            if self.phase == Phase::Faulted {
                self.phase = Phase::Mended;
            }
            self.follow_edit(&before, messages);
        }
        applied
    }

    /// Runs a line of Lua at the tick shown, and gives what it printed and its value.
    pub(super) fn console(
        &mut self,
        line: &str,
        messages: &mut Messages,
    ) -> Result<Vec<String>, Error> {
        let before = self.snapshot().clone();
        let answer = self.timeline.console(line)?;
        let new = self.timeline.snapshot().events.strip_prefix(before.events.as_slice());
        self.sounds.hear_rules(new.unwrap_or_default());
        self.follow_edit(&before, messages);
        Ok(answer)
    }

    fn follow_edit(&mut self, before: &Snapshot, messages: &mut Messages) {
        (self.is_edited, self.reported) = (true, None);
        if self.timeline.is_rewound() {
            self.pause();
        } else {
            self.follow_snapshot(Some(before), messages);
        }
    }

    /// Does a slice of the work that is due. Says whether there is anything new to show.
    pub(super) fn advance(
        &mut self,
        elapsed: Duration,
        clock: &dyn Fn() -> Instant,
        messages: &mut Messages,
    ) -> bool {
        let (before, snapshot) = (self.outline(), self.snapshot().clone());
        let deadline = clock() + SLICE;
        let speed = snapshot.speed / f64::from(self.slowness);
        self.deaf_for = self.deaf_for.saturating_sub(elapsed);
        self.worked_for = self.work.map_or(Duration::ZERO, |_| self.worked_for + elapsed);
        self.motion.pass(elapsed, speed);
        self.keep_scrubbing(elapsed);
        // A recording that is running needs only its snapshots.
        let is_showing = self.is_watching && self.phase == Phase::Playing;
        if !is_showing || self.work.is_some() || !self.can_tick() {
            self.rebuild(deadline, messages);
        }
        if self.can_tick() {
            self.pace.pass(elapsed, speed);
            while self.can_tick() && self.pace.take_tick() {
                match self.is_watching {
                    true => self.watch_tick(messages),
                    false => self.tick(messages),
                }
                if clock() >= deadline {
                    self.pace.forgive_backlog();
                    break;
                }
            }
            if self.phase == Phase::Faulted {
                self.rebuild(deadline, messages);
            }
        }
        self.report_departure(messages);
        self.report_what_if(messages);
        before != self.outline() || !Rc::ptr_eq(&snapshot, self.snapshot())
    }

    /// Differs whenever what is shown around the snapshot does.
    fn outline(&self) -> impl PartialEq + use<> {
        let what_if = self.what_if().map(|trail| trail.outcome.is_some());
        let time = (self.phase, self.count_in(), self.timeline.shown_tick());
        (time, self.work, self.error.is_some(), what_if)
    }

    fn can_tick(&self) -> bool {
        self.phase == Phase::Playing
            && match self.is_watching {
                true => self.timeline.snapshot_at(self.timeline.shown_tick()).is_some(),
                false => self.work.is_none(),
            }
    }

    fn rebuild(&mut self, deadline: Instant, messages: &mut Messages) {
        self.work =
            self.timeline.work_while(&|| Instant::now() < deadline).unwrap_or_else(|error| {
                self.fail(error, messages);
                None
            });
        messages.reports.extend(self.timeline.take_printed());
        self.follow_status();
    }

    /// The board may have changed under the player, so a steered game waits for them.
    fn report_departure(&mut self, messages: &mut Messages) {
        let Some(departure) = self.timeline.take_departure() else { return };
        messages.toast(Tone::Notice, &format!("{}; it is kept as it plays now", departure.message));
        messages.report(if self.is_watching { *departure } else { departure.into_warning() });
        self.motion = Motion::default();
        if self.is_steered() {
            self.pause();
        }
    }

    fn tick(&mut self, messages: &mut Messages) {
        match self.timeline.tick() {
            Ok(()) => {
                self.error = None;
                self.motion.begin_tick(self.pace.owed(), &self.timeline.snapshot().events);
                self.sounds.hear_tick(self.timeline.snapshot());
                self.follow_snapshot(None, messages);
            }
            Err(error) => self.fail(error, messages),
        }
        if matches!(self.phase, Phase::Over | Phase::Faulted) {
            self.deaf_for = LATE_KEY;
        }
    }

    fn fail(&mut self, error: Error, messages: &mut Messages) {
        messages.reports.extend(self.timeline.take_printed());
        if self.error.as_ref() != Some(&error) {
            messages.report(&error);
        }
        self.error = Some(error);
        if self.phase != Phase::Over {
            self.phase = Phase::Faulted;
        }
    }

    /// Acts on what is new in the snapshot. `known` is the same tick as it was before an edit.
    fn follow_snapshot(&mut self, known: Option<&Snapshot>, messages: &mut Messages) {
        messages.reports.extend(self.timeline.take_printed());
        let snapshot = self.timeline.snapshot();
        let heard = known.and_then(|known| snapshot.events.strip_prefix(known.events.as_slice()));
        messages.hear(heard.unwrap_or(&snapshot.events));

        let asks_to_wait =
            snapshot.waiting.is_some() && known.is_none_or(|known| known.waiting.is_none());
        // Under the autopilot nobody is at the keys.
        let can_wait =
            matches!(self.phase, Phase::Ready | Phase::Playing) && !self.version().recipe.autopilot;
        if asks_to_wait && can_wait {
            self.deaf_for = if snapshot.tick == 0 { Duration::ZERO } else { LATE_KEY };
            self.phase = Phase::Waiting;
        }
        self.follow_status();
    }

    /// A game is over only at its last tick.
    pub(super) fn follow_status(&mut self) {
        if self.snapshot().status != Status::Playing && !self.timeline.is_rewound() {
            self.phase = Phase::Over;
        } else if self.phase == Phase::Over {
            self.phase = Phase::Paused;
        }
    }
}
