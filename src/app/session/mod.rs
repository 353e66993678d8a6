//! One game in the window: its timeline, and whether time is running in it.

mod hold;
pub mod motion;
mod pace;
pub mod phase;
pub mod rewind;
mod seeking;
mod sounds;
mod steering;
mod ticking;

use std::rc::Rc;
use std::time::Duration;

use super::{Effect, Outbox};
use crate::classroom::GameFolder;
use crate::project::{Diagnostic, Error, FileTree, Recipe, SeedAndDate};
use crate::script::RulesVersion;
use crate::timeline::{Applied, Outcome, Recording, Timeline};
use crate::world::{Event, Key, Snapshot, Sound, Status};
use hold::Hold;
use motion::Motion;
use pace::Pace;
use phase::Phase;
use rewind::Scrub;
use sounds::Sounds;

/// Work that is done sooner than this shows no progress, which would only flicker.
const MOMENT: Duration = Duration::from_millis(150);

/// A rule may take this many ticks to bring a snake back and ask to wait.
const RECENT_TICKS: u64 = 2;

pub struct Session {
    timeline: Timeline,
    phase: Phase,
    pace: Pace,
    motion: Motion,
    sounds: Sounds,
    /// Why the last tick that was tried failed.
    error: Option<Error>,
    /// How far the timeline's work in the background has got, and how long it has taken.
    work: Option<f32>,
    worked_for: Duration,
    /// The keys whose press the rules have heard, and whose release they have not.
    held: Vec<Key>,
    hold: Hold,
    scrub: Option<Scrub>,
    slowness: u32,
    is_watching: bool,
    /// A recording that cannot be taken over.
    is_watch_only: bool,
    has_looked_back: bool,
    /// The person has been told what going on from the tick shown would cost.
    is_warned: bool,
    /// By a save or the console, since it was started or opened.
    is_edited: bool,
    /// The last what-if that the terminal was told of.
    reported: Option<Outcome>,
}

impl Session {
    pub fn start(
        version: Rc<RulesVersion>,
        seed_and_date: SeedAndDate,
        outbox: &mut Outbox,
    ) -> Result<Self, Error> {
        let phase = if version.recipe.autopilot { Phase::Playing } else { Phase::Ready };
        Ok(Self::new(Timeline::start(version, seed_and_date)?, phase, outbox))
    }

    /// Opens a recording, paused at tick 0.
    pub fn watch(recording: Recording, outbox: &mut Outbox) -> Result<Self, Error> {
        let session = Self::new(Timeline::open(recording)?, Phase::Paused, outbox);
        Ok(Self { is_watching: true, work: Some(0.0), ..session })
    }

    /// Plays a recording at once, and lets nobody take it over.
    pub fn watch_only(recording: Recording, outbox: &mut Outbox) -> Result<Self, Error> {
        let mut session = Self { is_watch_only: true, ..Self::watch(recording, outbox)? };
        session.go_on();
        Ok(session)
    }

    fn new(timeline: Timeline, phase: Phase, outbox: &mut Outbox) -> Self {
        let mut session = Self {
            timeline,
            phase,
            pace: Pace::default(),
            motion: Motion::default(),
            sounds: Sounds::default(),
            error: None,
            work: None,
            worked_for: Duration::ZERO,
            held: Vec::new(),
            hold: Hold::default(),
            scrub: None,
            slowness: 1,
            is_watching: false,
            is_watch_only: false,
            has_looked_back: false,
            is_warned: false,
            is_edited: false,
            reported: None,
        };
        let snapshot = session.timeline.snapshot();
        session.sounds.hear_rules(&snapshot.events, &snapshot.senses);
        session.act_on_snapshot(None, outbox);
        session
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

    /// The rules that are running, even those of a recording, as files to edit.
    pub fn rules_as_a_folder(&self) -> Result<GameFolder, Error> {
        let RulesVersion { recipe, sources, .. } = &**self.version();
        let recipe = Recipe { autopilot: false, ..recipe.clone() };
        GameFolder::copy_of(
            &recipe,
            Rc::new(sources.over(Rc::new(FileTree::default()))),
            self.seed_and_date(),
        )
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

    pub fn is_edited(&self) -> bool {
        self.is_edited
    }

    /// The sounds that have fallen due since this was last asked.
    pub fn due_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds.0)
    }

    /// Whether the game has stopped by itself, and steering keys do nothing yet.
    pub fn is_on_hold(&self) -> bool {
        self.hold.is_on()
    }

    /// Whether it stopped so recently that a press of Space was still meant for the game.
    pub fn has_only_just_stopped(&self) -> bool {
        self.hold.is_too_soon_for_a_command()
    }

    pub fn pause(&mut self) {
        self.hold.drop_early_tap();
        if self.phase == Phase::Playing {
            self.phase = Phase::Paused;
        }
    }

    /// Pauses a steered game, since its keys are going elsewhere.
    pub fn lose_focus(&mut self) {
        self.hold.drop_early_tap();
        if self.is_steered() && !self.takes_turns() {
            self.pause();
        }
    }

    /// Makes even the autopilot wait to be started.
    pub fn wait_for_start(&mut self) {
        if self.phase == Phase::Playing {
            self.phase = if self.snapshot().tick == 0 { Phase::Ready } else { Phase::Paused };
        }
    }

    /// Plays on from the tick shown. A whole tick's time passes first, for finding the keys.
    pub fn go_on(&mut self) {
        if self.is_watching && !self.timeline.is_rewound() {
            self.seek(0);
        }
        if !matches!(self.phase, Phase::Playing | Phase::Over) {
            if !self.is_watching && self.timeline.is_rewound() {
                if self.takes_turns() {
                    self.timeline.take_back_later_turns();
                } else {
                    self.timeline.go_on_from_here();
                }
                self.held.clear();
                self.error = None;
                self.reported = None;
                self.work = Some(0.0);
            }
            self.scrub = None;
            self.is_warned = false;
            self.hold.end();
            if self.phase == Phase::Waiting {
                self.hold.forget_last_tap();
            }
            let counts_in = self.is_steered()
                && !self.takes_turns()
                && !matches!(self.phase, Phase::Ready | Phase::Waiting);
            self.pace = if counts_in { Pace::after_count_in() } else { Pace::default() };
            self.phase = Phase::Playing;
        }
    }

    pub fn edit(
        &mut self,
        version: Rc<RulesVersion>,
        outbox: &mut Outbox,
    ) -> Result<Applied, Error> {
        let before = self.snapshot().clone();
        let applied = self.timeline.edit(version);
        self.report_printed(outbox);
        if applied.as_ref().is_ok_and(|applied| applied.changed) {
            self.error = None;
            if self.phase == Phase::Faulted {
                self.phase = Phase::Mended;
            }
            self.note_edit(&before, outbox);
        }
        applied
    }

    /// Runs a line of Lua at the tick shown, and gives what it printed and its value.
    pub fn run_lua(&mut self, line: &str, outbox: &mut Outbox) -> Result<Vec<String>, Error> {
        let before = self.snapshot().clone();
        let answer = self.timeline.console(line)?;
        let new = self.timeline.snapshot().events.strip_prefix(before.events.as_slice());
        self.sounds.hear_rules(new.unwrap_or_default(), &before.senses);
        self.note_edit(&before, outbox);
        Ok(answer)
    }

    fn note_edit(&mut self, before: &Snapshot, outbox: &mut Outbox) {
        self.is_edited = true;
        self.reported = None;
        if self.timeline.is_rewound() {
            self.pause();
        } else {
            self.act_on_snapshot(Some(before), outbox);
        }
    }

    fn report_printed(&mut self, outbox: &mut Outbox) {
        outbox.effects.extend(self.timeline.take_printed().into_iter().map(Effect::Report));
    }

    fn fail(&mut self, error: Error, outbox: &mut Outbox) {
        self.report_printed(outbox);
        if self.error.as_ref() != Some(&error) {
            outbox.report(&error);
        }
        self.error = Some(error);
        if self.phase != Phase::Over {
            self.phase = Phase::Faulted;
        }
    }

    /// Acts on what is new in the snapshot. `known` is the same tick as it was before an edit.
    fn act_on_snapshot(&mut self, known: Option<&Snapshot>, outbox: &mut Outbox) {
        self.report_printed(outbox);
        let snapshot = self.timeline.snapshot();
        let heard = known.and_then(|known| snapshot.events.strip_prefix(known.events.as_slice()));
        outbox.show_said(heard.unwrap_or(&snapshot.events));

        let asks_to_wait =
            snapshot.waiting.is_some() && known.is_none_or(|known| known.waiting.is_none());
        // Under the autopilot nobody is at the keys.
        let can_wait = matches!(self.phase, Phase::Ready | Phase::Playing) && self.has_a_player();
        if asks_to_wait && can_wait {
            match snapshot.tick == 0 || snapshot.ticks_on_key {
                true => self.hold.end(),
                false if is_a_surprise(snapshot) => self.hold.begin_after_a_surprise(),
                false => self.hold.begin_after_a_lull(),
            }
            self.phase = Phase::Waiting;
        }
        self.update_over();
    }

    /// Enters or leaves `Over`, which holds only while the last tick is shown.
    fn update_over(&mut self) {
        if self.snapshot().status != Status::Playing && !self.timeline.is_rewound() {
            self.phase = Phase::Over;
        } else if self.phase == Phase::Over {
            self.phase = Phase::Paused;
        }
    }
}

/// Whether a crash or a new level has just interrupted whoever was steering.
fn is_a_surprise(snapshot: &Snapshot) -> bool {
    let is_news = |event: &Event| matches!(event, Event::Died { .. } | Event::LevelBegan { .. });
    let mut deaths = snapshot.people().filter_map(|snake| snake.died_at);
    snapshot.events.iter().any(is_news) || deaths.any(|tick| tick + RECENT_TICKS >= snapshot.tick)
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Session {
        pub fn timeline_mut(&mut self) -> &mut Timeline {
            &mut self.timeline
        }
    }
}
