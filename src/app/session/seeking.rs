//! Moving about in a game's time: stepping, scrubbing, slow motion and watching a recording.

use std::time::Duration;

use super::Session;
use super::rewind::Scrub;
use crate::app::{Command, Keystroke, Motion, Outbox, Phase, Rewind};
use crate::timeline::{Outcome, Trail};

const SLOWEST: u32 = 8;

impl Session {
    /// How many times longer than usual a tick takes.
    pub fn slowness(&self) -> u32 {
        self.slowness
    }

    /// Whether this is a recording that nobody has taken over.
    pub fn is_watching(&self) -> bool {
        self.is_watching
    }

    /// Not a recording from the arena, whose snakes have neither keys nor bots to steer them.
    pub fn can_be_taken_over(&self) -> bool {
        let can_be_played = !self.is_watch_only && self.version().recipe.seats.is_empty();
        self.is_watching && self.phase != Phase::Over && can_be_played
    }

    /// Whether any tick but the last has been asked for. Undoing a turn does not count.
    pub fn has_looked_back(&self) -> bool {
        self.has_looked_back
    }

    /// Whether going on now would drop ticks in a way that stops the game from counting.
    pub fn would_rewrite_the_past(&self) -> bool {
        self.timeline.is_rewound() && !self.is_watching && !self.takes_turns()
    }

    /// It lasts until another tick is shown or the game goes on.
    pub fn warn_of_rewriting(&mut self) {
        self.is_warned = true;
    }

    pub fn is_warned(&self) -> bool {
        self.is_warned
    }

    /// What did happen after the tick shown, while the game stands still in its past.
    pub fn future(&self) -> Option<Trail> {
        (self.phase != Phase::Playing).then(|| self.timeline.future())?
    }

    /// What would have happened under the latest rules.
    pub fn what_if(&self) -> Option<&Trail> {
        self.timeline.what_if().filter(|_| !self.is_as_recorded())
    }

    /// Whether to show a recording as it was played, with its own edits and no what-if.
    pub(super) fn is_as_recorded(&self) -> bool {
        self.is_watching && (self.phase == Phase::Playing || !self.is_edited)
    }

    /// The keys that mean something else while a recording is watched.
    pub fn watching_command(&self, pressed: Keystroke) -> Option<Command> {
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

    pub fn rewind(&mut self, rewind: Rewind) {
        // The arrow was meant as a turn, and came just after the game stopped.
        if matches!(rewind, Rewind::Back | Rewind::Forward) && self.hold.swallows(None) {
            return;
        }
        let shown = self.timeline.shown_tick();
        let mut marks = self.timeline.journal().marks.iter().map(|mark| mark.0);
        match rewind {
            Rewind::Back | Rewind::Forward => {
                let direction = if rewind == Rewind::Back { -1 } else { 1 };
                self.seek(shown.saturating_add_signed(direction));
                self.scrub = Some(Scrub::new(direction));
            }
            Rewind::By(ticks) => self.seek(shown.saturating_add_signed(ticks)),
            Rewind::To(tick) => self.seek(tick),
            Rewind::ToEnd => self.seek(u64::MAX),
            Rewind::PreviousMark => self.seek(marks.rfind(|tick| *tick < shown).unwrap_or(0)),
            Rewind::NextMark => self.seek(marks.find(|tick| *tick > shown).unwrap_or(u64::MAX)),
            Rewind::Undo => self.undo(),
            Rewind::SlowMotion if self.slowness == SLOWEST => self.slowness = 1,
            Rewind::SlowMotion => self.slowness *= 2,
            Rewind::TakeOver => {
                self.pause();
                self.is_watching = false;
                self.go_on();
            }
        }
        self.has_looked_back |= self.timeline.is_rewound();
    }

    /// Stops the game, and shows another tick at rest.
    pub(super) fn seek(&mut self, tick: u64) {
        self.pause();
        let before = self.timeline.shown_tick();
        self.timeline.seek(tick);
        if self.timeline.shown_tick() != before {
            let is_at_error = self.error().is_some() && !self.timeline.is_rewound();
            self.phase = if is_at_error { Phase::Faulted } else { Phase::Paused };
            self.motion = Motion::default();
            self.hold.end();
            self.is_warned = false;
            self.update_over();
        }
    }

    pub(super) fn advance_scrub(&mut self, elapsed: Duration) {
        if let Some(ticks) = self.scrub.as_mut().map(|scrub| scrub.pass(elapsed)) {
            self.seek(self.timeline.shown_tick().saturating_add_signed(ticks));
        }
    }

    /// Shows the recording's next tick as if it were being played.
    pub(super) fn watch_tick(&mut self, outbox: &mut Outbox) {
        let next = self.timeline.shown_tick() + 1;
        self.timeline.seek(next);
        if let Some(snapshot) = self.timeline.snapshot_at(next) {
            self.motion.begin_tick(self.pace.owed(), &snapshot.events);
            outbox.show_said(&snapshot.events);
            self.sounds.hear_tick(snapshot);
        }
        if !self.timeline.is_rewound() {
            self.pause();
            self.update_over();
        }
    }

    /// Reports only an outcome that differs from the last, since scrubbing gives one a tick.
    pub(super) fn report_what_if(&mut self, outbox: &mut Outbox) {
        let Some(outcome) = self.what_if().and_then(|trail| trail.outcome.as_ref()) else { return };
        if self.reported.as_ref() != Some(outcome) {
            outbox.report(format_args!("what if: {outcome}"));
            if let Outcome::Failed { error, .. } = outcome {
                outbox.report(error);
            }
            self.reported = Some(outcome.clone());
        }
    }
}
