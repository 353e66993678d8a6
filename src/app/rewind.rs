//! Moving about in a game's time: stepping, scrubbing, slow motion and watching a recording.

use std::time::Duration;

use super::messages::Messages;
use super::motion::Motion;
use super::{Command, Game, Keystroke, Phase};
use crate::timeline::{Outcome, Trail};

/// An arrow that is let go sooner than this makes just one step.
const HOLD: Duration = Duration::from_millis(300);

/// A window that stalls between a press and its release must not turn a tap into a scrub.
const LONGEST_FRAME: Duration = Duration::from_millis(50);

/// A scrub begins at this many ticks a second, and trebles its speed every second.
const FIRST_SPEED: f64 = 12.0;
const TOP_SPEED: f64 = 3000.0;

const SLOWEST: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewind {
    /// One tick, and more for as long as the arrow key is held.
    Back,
    Forward,
    By(i64),
    To(u64),
    ToEnd,
    PreviousMark,
    NextMark,
    /// Halves the speed, or from the slowest goes back to full speed.
    SlowMotion,
    /// Stops watching a recording, and plays on from the tick shown.
    TakeOver,
}

/// An arrow key that is being held.
pub(super) struct Scrub {
    direction: i64,
    held_for: Duration,
    owed: f64,
}

impl Scrub {
    pub fn key_name(&self) -> &'static str {
        if self.direction < 0 { "left" } else { "right" }
    }

    /// How many ticks to move by.
    fn pass(&mut self, elapsed: Duration) -> i64 {
        let elapsed = elapsed.min(LONGEST_FRAME);
        self.held_for += elapsed;
        let Some(scrubbed_for) = self.held_for.checked_sub(HOLD) else { return 0 };
        let speed = (FIRST_SPEED * 3f64.powf(scrubbed_for.as_secs_f64())).min(TOP_SPEED);
        self.owed += speed * elapsed.as_secs_f64();
        let ticks = self.owed.floor();
        self.owed -= ticks;
        ticks as i64 * self.direction
    }
}

impl Game {
    /// How many times longer than usual a tick takes.
    pub fn slowness(&self) -> u32 {
        self.slowness
    }

    /// Whether this is a recording that nobody has taken over.
    pub fn is_watching(&self) -> bool {
        self.is_watching
    }

    /// The arena's snakes have no keys, and its recordings no bots to steer them.
    pub fn can_be_taken_over(&self) -> bool {
        self.is_watching && self.phase != Phase::Over && self.version().recipe.seats.is_empty()
    }

    /// What did happen after the tick shown, while the game stands still in its past.
    pub fn future(&self) -> Option<Trail> {
        (self.phase != Phase::Playing).then(|| self.timeline.future())?
    }

    /// What would have happened under the latest rules.
    pub fn what_if(&self) -> Option<&Trail> {
        self.timeline.what_if().filter(|_| !self.is_as_recorded())
    }

    /// A recording's later edits are part of its story, and not a question that its viewer asks.
    pub(super) fn is_as_recorded(&self) -> bool {
        self.is_watching && (self.phase == Phase::Playing || !self.is_edited)
    }

    /// The keys that mean something else while a recording is watched.
    pub(super) fn watching_command(&self, pressed: Keystroke) -> Option<Command> {
        let rewind = match (pressed, self.is_watching) {
            (Keystroke::Space, true) if self.phase == Phase::Over => return Some(Command::GoOn),
            (Keystroke::Game(key), true) => match key.name() {
                "left" => Rewind::Back,
                "right" => Rewind::Forward,
                "enter" if self.can_be_taken_over() => Rewind::TakeOver,
                _ => return None,
            },
            _ => return None,
        };
        Some(Command::Rewind(rewind))
    }

    pub(super) fn rewind(&mut self, rewind: Rewind) {
        let shown = self.timeline.shown_tick();
        let mut marks = self.timeline.journal().marks.iter().map(|mark| mark.0);
        match rewind {
            // A turn that came too late to save the snake.
            Rewind::Back | Rewind::Forward if !self.deaf_for.is_zero() => {}
            Rewind::Back | Rewind::Forward => {
                let direction = if rewind == Rewind::Back { -1 } else { 1 };
                self.seek(shown.saturating_add_signed(direction));
                self.scrub = Some(Scrub { direction, held_for: Duration::ZERO, owed: 0.0 });
            }
            Rewind::By(ticks) => self.seek(shown.saturating_add_signed(ticks)),
            Rewind::To(tick) => self.seek(tick),
            Rewind::ToEnd => self.seek(u64::MAX),
            Rewind::PreviousMark => self.seek(marks.rfind(|tick| *tick < shown).unwrap_or(0)),
            Rewind::NextMark => self.seek(marks.find(|tick| *tick > shown).unwrap_or(u64::MAX)),
            Rewind::SlowMotion if self.slowness == SLOWEST => self.slowness = 1,
            Rewind::SlowMotion => self.slowness *= 2,
            Rewind::TakeOver => {
                self.pause();
                self.is_watching = false;
                self.go_on();
            }
        }
    }

    /// Stops the game, and shows another tick at rest.
    pub(super) fn seek(&mut self, tick: u64) {
        self.pause();
        let before = self.timeline.shown_tick();
        self.timeline.seek(tick);
        if self.timeline.shown_tick() != before {
            let is_at_error = self.error().is_some() && !self.timeline.is_rewound();
            self.phase = if is_at_error { Phase::Faulted } else { Phase::Paused };
            (self.motion, self.deaf_for) = (Motion::default(), Duration::ZERO);
            self.follow_status();
        }
    }

    pub(super) fn keep_scrubbing(&mut self, elapsed: Duration) {
        if let Some(ticks) = self.scrub.as_mut().map(|scrub| scrub.pass(elapsed)) {
            self.seek(self.timeline.shown_tick().saturating_add_signed(ticks));
        }
    }

    /// Shows the recording's next tick as if it were being played.
    pub(super) fn watch_tick(&mut self, messages: &mut Messages) {
        let next = self.timeline.shown_tick() + 1;
        self.timeline.seek(next);
        if let Some(snapshot) = self.timeline.snapshot_at(next) {
            self.motion.begin_tick(self.pace.owed(), &snapshot.events);
            messages.hear(&snapshot.events);
            self.sounds.hear_tick(snapshot);
        }
        if !self.timeline.is_rewound() {
            self.pause();
            self.follow_status();
        }
    }

    /// Scrubbing asks again at every tick, so only an answer that differs is news.
    pub(super) fn report_what_if(&mut self, messages: &mut Messages) {
        let Some(outcome) = self.what_if().and_then(|trail| trail.outcome.as_ref()) else { return };
        if self.reported.as_ref() != Some(outcome) {
            messages.report(format_args!("what if: {outcome}"));
            if let Outcome::Failed { error, .. } = outcome {
                messages.report(error);
            }
            self.reported = Some(outcome.clone());
        }
    }
}
