//! The game in the window: its log, the VM that plays its last tick, and its snapshots.

use std::rc::Rc;

use super::log::{Log, LogEvent};
use super::replay::{HasTime, Replay, TO_THE_END};
use super::ruling::Ruling;
use super::snapshot_cache::SnapshotCache;
use super::what_if::WhatIf;
use super::{Journal, Mark, Recording};
use crate::project::{Error, Kept, SeedAndDate};
use crate::script::{Detail, Engine, RulesVersion, Run, check_line};
use crate::world::{KeyEvent, KeySet, Text};

pub(super) enum EngineState {
    /// At the end of the log.
    Ready(Engine),
    Rebuilding(Replay),
    /// Lost to an error.
    Gone,
    /// No game would start. That is tried again at the next tick or edit, and not in the background.
    Unstartable,
}

pub struct Timeline {
    pub(super) log: Log,
    /// The latest rules, which the log may not have caught up with.
    pub(super) version: Rc<RulesVersion>,
    /// `version`, once the log is known to end with it, which saves comparing them at each tick.
    pub(super) applied: Option<Rc<RulesVersion>>,
    pub(super) engine_state: EngineState,
    pub(super) snapshots: SnapshotCache,
    pub(super) journal: Journal,
    /// The last tick that the journal has seen. Only in a recording is it short of the end.
    pub(super) journalled: u64,
    pub(super) past: Option<Past>,
    /// For the next tick.
    pub(super) keys: Vec<KeyEvent>,
    /// Console lines that were typed in the past that the game now goes on from.
    pub(super) waiting_lines: Vec<Text>,
    /// The last tick that was tried failed.
    pub(super) is_stuck: bool,
    /// The log must be rebuilt and checked, even while the game is rewound.
    pub(super) is_in_doubt: bool,
    /// The first way in which a rebuild departed from the log, until it is reported.
    pub(super) departure: Option<Error>,
    pub(super) is_altered: bool,
    pub(super) revision: u64,
    has_played: bool,
    printed: Vec<String>,
}

/// What a timeline has while it is rewound.
#[derive(Default)]
pub(super) struct Past {
    pub shown: u64,
    /// Console lines typed at this tick. They join the log only if the game goes on from here.
    pub lines: Vec<Text>,
    /// What was pressed for the tick after the last. It waits in case the game returns there.
    pub unplayed_keys: Vec<KeyEvent>,
    pub what_if: Option<WhatIf>,
    /// Kept at the tick shown, so that an edit or going on need not wait for a replay.
    pub standby: Option<Replay>,
    /// Rebuilds the snapshots around the tick shown.
    pub snapshotter: Option<Replay>,
    /// The `snapshotter` has begun on this tick's snapshots, and is not left from an earlier seek.
    pub is_snapshotting: bool,
    /// It has finished them.
    pub has_snapshots: bool,
    /// A replay went wrong since the game was rewound, and the whole log was checked for it.
    pub has_doubted_log: bool,
    /// A replay went wrong even after that. Work in the background waits for the next seek.
    pub is_idle: bool,
}

impl Past {
    /// Drops all that was worked out from the log.
    pub fn forget_replays(&mut self) {
        self.what_if = None;
        self.standby = None;
        self.snapshotter = None;
        self.is_snapshotting = false;
        self.has_snapshots = false;
    }
}

/// What became of an edit that was accepted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Applied {
    /// False if the version equals the running one, and nothing was done.
    pub changed: bool,
    /// Sentences for the user about what cannot show yet.
    pub notices: Vec<String>,
}

impl Timeline {
    /// Begins a game at tick 0.
    pub fn start(version: Rc<RulesVersion>, seed_and_date: SeedAndDate) -> Result<Self, Error> {
        let mut engine = Engine::start(&version, &seed_and_date, Run::Live)?;
        let mut timeline =
            Self::new(Log::new(version.clone(), seed_and_date), version, &mut engine);
        timeline.record_state(engine, 0);
        Ok(timeline)
    }

    /// Shows a recording's tick 0. [`Self::work_while`] then finds the rest.
    pub fn open(recording: Recording) -> Result<Self, Error> {
        let log = recording.log;
        let version = Rc::new(log.version_at(log.ticks).reopened(&log.seed_and_date)?);
        let mut replay = Replay::begin(&log)?;
        let mut timeline = Self::new(log, version, &mut replay.engine);
        timeline.engine_state = EngineState::Rebuilding(replay);
        timeline.is_altered = true;
        timeline.seek(0);
        Ok(timeline)
    }

    fn new(log: Log, version: Rc<RulesVersion>, engine: &mut Engine) -> Self {
        Self {
            log,
            version,
            applied: None,
            engine_state: EngineState::Gone,
            snapshots: SnapshotCache::new(engine.snapshot(Detail::Inspector)),
            journal: Journal::default(),
            journalled: 0,
            past: None,
            keys: Vec::new(),
            waiting_lines: Vec::new(),
            is_stuck: false,
            is_in_doubt: false,
            departure: None,
            is_altered: false,
            revision: 0,
            has_played: false,
            printed: Vec::new(),
        }
    }

    pub fn version(&self) -> &Rc<RulesVersion> {
        &self.version
    }

    pub fn seed_and_date(&self) -> &SeedAndDate {
        &self.log.seed_and_date
    }

    /// How a tournament judged this game, unless it has been changed since.
    pub fn ruling(&self) -> Option<&Ruling> {
        self.log.ruling.as_ref()
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn recording(&self) -> Recording {
        Recording { log: self.log.clone() }
    }

    /// Rises whenever the recording would differ.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether it has been edited or taken up from the past, or was opened from a recording.
    pub fn is_altered(&self) -> bool {
        self.is_altered
    }

    /// Whether any tick was played here, and not just read from a recording.
    pub fn has_played(&self) -> bool {
        self.has_played
    }

    /// Whether the autopilot would steer the snakes of these keys in the coming tick.
    pub fn is_piloted(&self, set: KeySet) -> bool {
        let waiting = self.keys.iter().rev().find_map(|event| match *event {
            KeyEvent::TakeOver(keys) if keys == set => Some(false),
            KeyEvent::HandBack(keys) if keys == set => Some(true),
            _ => None,
        });
        self.version.recipe.autopilot
            && waiting.unwrap_or_else(|| !self.snapshot().taken_over.contains(&set))
    }

    /// What the rules have kept by the last tick, unless that is being rebuilt.
    pub fn kept(&self) -> Option<&Rc<Kept>> {
        match &self.engine_state {
            EngineState::Ready(engine) => Some(engine.kept()),
            _ => None,
        }
    }

    /// Queues a key for the next tick.
    pub fn key(&mut self, event: KeyEvent) {
        self.keys.push(event);
    }

    /// Plays the tick after the one shown, unless the game is over. A failed tick is rolled back,
    /// with its presses and with the edits that no tick has survived; the latest rules are tried
    /// again with the next.
    pub fn tick(&mut self) -> Result<(), Error> {
        self.go_on_from_here();
        self.catch_up()?;
        let mut engine = self.take_engine()?;
        let keys = if engine.ticks_on_key() {
            self.take_one_turn()
        } else {
            std::mem::take(&mut self.keys)
        };
        if engine.is_over() {
            self.engine_state = EngineState::Ready(engine);
            return Ok(());
        }
        if let Err(error) = engine.tick(&keys) {
            self.collect_output(&mut engine);
            self.log.drop_last_edits();
            self.applied = None;
            // A key that was let go is still up.
            self.keys.splice(..0, keys);
            self.keys.retain(|event| matches!(event, KeyEvent::Release(_)));
            self.is_stuck = true;
            return Err(error);
        }
        self.log.push_tick(&keys, || engine.world().checksum());
        self.has_played = true;
        self.journalled = self.log.ticks;
        self.is_stuck = false;
        self.record_state(engine, 0);
        Ok(())
    }

    /// Makes `version` the latest rules. At the last tick it applies at once, and on an error the
    /// game is as it was. While rewound it asks "what if".
    pub fn edit(&mut self, version: Rc<RulesVersion>) -> Result<Applied, Error> {
        if version.is_same_as(&self.version) {
            return Ok(Applied::default());
        }
        if !version.recipe.autopilot {
            self.keys.retain(|event| !matches!(event, KeyEvent::TakeOver(_)));
        }
        let before = std::mem::replace(&mut self.version, version);
        let notices = match &mut self.past {
            Some(past) => {
                past.what_if = None;
                Vec::new()
            }
            None => self.catch_up().inspect_err(|_| self.version = before)?,
        };
        Ok(Applied { changed: true, notices })
    }

    /// Runs a line of Lua at the tick shown, and gives what it printed and its value, if any. On an
    /// error the game is as it was.
    pub fn console(&mut self, line: &str) -> Result<Vec<String>, Error> {
        check_line(line)?;
        self.prepare_standby()?;
        if let Some(mut past) = self.past.take() {
            let answer = self.edited_past(&mut past).and_then(|mut engine| {
                let value = engine.console(line)?;
                let answer = engine.take_output().into_iter().chain(value).collect();
                past.lines.push(line.into());
                past.what_if = Some(self.begin_what_if(Ok(engine), past.shown));
                Ok(answer)
            });
            self.past = Some(past);
            return answer;
        }
        let mut engine = self.take_engine()?;
        let known = engine.world().events.len();
        let value = engine.console(line)?;
        let answer = engine.take_output().into_iter().chain(value).collect();
        self.log_edit(engine, known, LogEvent::Console(line.into()));
        Ok(answer)
    }

    /// Does some of the work that is waiting: rebuilding the game from its log, snapshots, or a
    /// what-if. Says how far it has got (0 to 1), or `None` if nobody is kept waiting. `tick`,
    /// `edit` and `console` finish what they need first, so a caller that must stay responsive
    /// waits for `None`.
    pub fn work_while(&mut self, has_time: HasTime) -> Result<Option<f32>, Error> {
        let is_needed = !self.is_rewound() || self.is_in_doubt || self.journalled < self.log.ticks;
        if is_needed && !matches!(self.engine_state, EngineState::Unstartable) {
            if let Some(progress) = self.rebuild(has_time)? {
                return Ok(Some(progress));
            }
            if !self.is_rewound() && !self.is_stuck {
                self.catch_up()?;
            }
        }
        self.work_on_past(has_time)
    }

    /// The lines that the rules have printed since this was last called.
    pub fn take_printed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.printed)
    }

    /// Applies the latest rules at the end of the log, if that has not been done. If they fail,
    /// those of the log are the latest again.
    fn catch_up(&mut self) -> Result<Vec<String>, Error> {
        // A rebuild may cut edits from the log, so it comes before the log's rules are looked at.
        self.rebuild(TO_THE_END)?;
        let mut notices = Vec::new();
        if self.applied.as_ref().is_none_or(|applied| !Rc::ptr_eq(applied, &self.version)) {
            let running = self.log.version_at(self.log.ticks).clone();
            if !self.version.is_same_as(&running) {
                let mut engine = self.take_engine()?;
                let mends = self.is_stuck;
                let known = engine.world().events.len();
                let reloaded = engine.reload(&self.version, mends);
                self.collect_output(&mut engine);
                notices = reloaded.inspect_err(|_| self.version = running)?;
                self.log_edit(
                    engine,
                    known,
                    LogEvent::Edit { version: self.version.clone(), mends },
                );
            }
            self.applied = Some(self.version.clone());
        }
        for line in std::mem::take(&mut self.waiting_lines) {
            self.console(&line)?;
        }
        Ok(notices)
    }

    /// Makes `tick` the last. The latest rules stay, and will be applied there.
    pub(super) fn cut_after(&mut self, tick: u64) {
        self.log.cut_after(tick);
        self.snapshots.cut_after(tick);
        self.journal.cut_after(tick);
        self.journalled = self.journalled.min(tick);
        self.applied = None;
        self.is_stuck = false;
        self.is_altered = true;
        self.revision += 1;
    }

    /// Unless the game is given back with `record_state`, it will be rebuilt from the log.
    fn take_engine(&mut self) -> Result<Engine, Error> {
        self.rebuild(TO_THE_END)?;
        match std::mem::replace(&mut self.engine_state, EngineState::Gone) {
            EngineState::Ready(engine) => Ok(engine),
            _ => unreachable!("the rebuild has run to the end"),
        }
    }

    fn collect_output(&mut self, engine: &mut Engine) {
        let lines = engine.take_output();
        self.journal.note_printed(self.log.ticks, &lines, engine);
        self.printed.extend(lines);
    }

    fn log_edit(&mut self, engine: Engine, known_events: usize, edit: LogEvent) {
        self.log.push(edit);
        self.journal.mark(self.log.ticks, Mark::Edit);
        self.is_altered = true;
        self.record_state(engine, known_events);
    }

    fn record_state(&mut self, mut engine: Engine, known_events: usize) {
        self.collect_output(&mut engine);
        self.journal.note_events(&engine, known_events);
        self.snapshots.insert(engine.snapshot(Detail::Inspector), self.log.ticks);
        self.engine_state = EngineState::Ready(engine);
        self.revision += 1;
    }
}
