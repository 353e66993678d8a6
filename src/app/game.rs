//! One game in the window: its timeline, and whether time is running in it.

use std::rc::Rc;
use std::time::{Duration, Instant};

use super::messages::Messages;
use super::motion::Motion;
use super::pace::Pace;
use crate::script::{Diagnostic, Edition, Fault, Occasion};
use crate::timeline::{Applied, Recording, Timeline};
use crate::world::{Key, KeyEvent, Picture, Status};

/// How long ticks or a rebuild may keep the window waiting.
const SLICE: Duration = Duration::from_millis(10);

/// A key so soon after a rule asks to wait was meant for the game, and must not end the wait.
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
    timeline: Timeline,
    phase: Phase,
    pace: Pace,
    motion: Motion,
    /// Why the last tick that was tried failed.
    fault: Option<Fault>,
    rebuilding: Option<f32>,
    /// The keys whose press the rules have heard, and whose release they have not.
    held: Vec<Key>,
    /// How much longer a wait ignores the keys.
    deaf_for: Duration,
}

impl Game {
    pub(super) fn start(
        edition: Rc<Edition>,
        occasion: Occasion,
        messages: &mut Messages,
    ) -> Result<Self, Fault> {
        let phase = if edition.recipe.autopilot { Phase::Playing } else { Phase::Ready };
        Ok(Self::new(Timeline::start(edition, occasion)?, phase, messages))
    }

    /// Opens a recording, paused at tick 0.
    pub(super) fn watch(recording: Recording, messages: &mut Messages) -> Result<Self, Fault> {
        Ok(Self::new(Timeline::open(recording)?, Phase::Paused, messages))
    }

    fn new(timeline: Timeline, phase: Phase, messages: &mut Messages) -> Self {
        let mut game = Self {
            timeline,
            phase,
            pace: Pace::default(),
            motion: Motion::default(),
            fault: None,
            rebuilding: None,
            held: Vec::new(),
            deaf_for: Duration::ZERO,
        };
        game.follow_picture(None, messages);
        game
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn picture(&self) -> &Rc<Picture> {
        self.timeline.picture()
    }

    pub fn edition(&self) -> &Rc<Edition> {
        self.timeline.edition()
    }

    pub fn occasion(&self) -> &Occasion {
        self.timeline.occasion()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn fault(&self) -> Option<&Diagnostic> {
        self.fault.as_deref()
    }

    /// How far a rebuild has got, from 0 to 1, while there is one.
    pub fn rebuilding(&self) -> Option<f32> {
        self.rebuilding
    }

    pub fn motion(&self) -> &Motion {
        &self.motion
    }

    pub(super) fn pause(&mut self) {
        if self.phase == Phase::Playing {
            self.phase = Phase::Paused;
        }
    }

    /// Makes even the autopilot wait to be started.
    pub(super) fn hold(&mut self) {
        if self.phase == Phase::Playing {
            self.phase = if self.picture().tick == 0 { Phase::Ready } else { Phase::Paused };
        }
    }

    /// A whole tick's time goes by first, for the player to find the keys.
    pub(super) fn go_on(&mut self) {
        if !matches!(self.phase, Phase::Playing | Phase::Over) {
            self.phase = Phase::Playing;
            self.pace = Pace::default();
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
        if self.phase == Phase::Playing {
            self.held.push(key);
            self.timeline.key(KeyEvent::Press(key));
        }
    }

    /// Gets through in a pause too, or the key would seem held for ever after.
    pub(super) fn release(&mut self, key: Key) {
        if self.held.contains(&key) {
            self.held.retain(|held| *held != key);
            self.timeline.key(KeyEvent::Release(key));
        }
    }

    pub(super) fn edit(
        &mut self,
        edition: Rc<Edition>,
        messages: &mut Messages,
    ) -> Result<Applied, Fault> {
        let before = self.picture().clone();
        let applied = self.timeline.edit(edition);
        messages.reports.extend(self.timeline.take_printed());
        if applied.as_ref().is_ok_and(|applied| applied.changed) {
            self.fault = None;
            if self.phase == Phase::Faulted {
                self.phase = Phase::Mended;
            }
            self.follow_picture(Some(&before), messages);
        }
        applied
    }

    /// Runs a line of Lua at the tick shown, and gives what it printed and its value.
    pub(super) fn console(
        &mut self,
        line: &str,
        messages: &mut Messages,
    ) -> Result<Vec<String>, Fault> {
        let before = self.picture().clone();
        let answer = self.timeline.console(line)?;
        self.follow_picture(Some(&before), messages);
        Ok(answer)
    }

    /// Does a slice of the work that is due. Says whether there is anything new to show.
    pub(super) fn advance(
        &mut self,
        elapsed: Duration,
        clock: &dyn Fn() -> Instant,
        messages: &mut Messages,
    ) -> bool {
        let before = (self.phase, self.rebuilding, self.picture().tick);
        let deadline = clock() + SLICE;
        self.deaf_for = self.deaf_for.saturating_sub(elapsed);
        self.motion.pass(elapsed, self.picture().speed);
        self.rebuild(deadline, messages);
        if self.phase == Phase::Playing && self.rebuilding.is_none() {
            self.pace.pass(elapsed, self.picture().speed);
            while self.phase == Phase::Playing && self.pace.take_tick() {
                self.tick(messages);
                if clock() >= deadline {
                    self.pace.forgive_backlog();
                    break;
                }
            }
            if self.phase == Phase::Faulted {
                self.rebuild(deadline, messages);
            }
        }
        before != (self.phase, self.rebuilding, self.picture().tick)
    }

    fn rebuild(&mut self, deadline: Instant, messages: &mut Messages) {
        self.rebuilding = self.timeline.work_until(deadline).unwrap_or_else(|fault| {
            self.fail(fault, messages);
            None
        });
    }

    fn tick(&mut self, messages: &mut Messages) {
        match self.timeline.tick() {
            Ok(()) => {
                self.fault = None;
                self.motion.begin_tick(self.pace.owed(), &self.timeline.picture().events);
                self.follow_picture(None, messages);
            }
            Err(fault) => self.fail(fault, messages),
        }
    }

    fn fail(&mut self, fault: Fault, messages: &mut Messages) {
        messages.reports.extend(self.timeline.take_printed());
        if self.fault.as_ref() != Some(&fault) {
            messages.report(&fault);
        }
        self.fault = Some(fault);
        if self.phase != Phase::Over {
            self.phase = Phase::Faulted;
        }
    }

    /// Acts on what is new in the picture. `known` is the same tick as it was before an edit.
    fn follow_picture(&mut self, known: Option<&Picture>, messages: &mut Messages) {
        messages.reports.extend(self.timeline.take_printed());
        let picture = self.timeline.picture();
        let heard = known.and_then(|known| picture.events.strip_prefix(known.events.as_slice()));
        messages.hear(heard.unwrap_or(&picture.events));

        let asks_to_wait =
            picture.waiting.is_some() && known.is_none_or(|known| known.waiting.is_none());
        // Under the autopilot nobody is at the keys.
        let can_wait =
            matches!(self.phase, Phase::Ready | Phase::Playing) && !self.edition().recipe.autopilot;
        if picture.status != Status::Playing {
            self.phase = Phase::Over;
        } else if self.phase == Phase::Over {
            self.phase = Phase::Paused;
        } else if asks_to_wait && can_wait {
            self.deaf_for = if picture.tick == 0 { Duration::ZERO } else { LATE_KEY };
            self.phase = Phase::Waiting;
        }
    }
}
