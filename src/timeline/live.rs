//! The game in the window: its log, the VM that plays its last tick, and its snapshots.

use std::rc::Rc;
use std::time::Instant;

use super::log::{Action, Log};
use super::past::Past;
use super::replay::Replay;
use super::snapshot_cache::SnapshotCache;
use super::what_if::WhatIf;
use super::{Journal, Mark, Recording};
use crate::project::{Error, SeedAndDate};
use crate::script::{Detail, Engine, RulesVersion, Run, check_line};
use crate::world::{KeyEvent, Text};

pub(super) enum Machine {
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
    pub(super) machine: Machine,
    pub(super) snapshots: SnapshotCache,
    pub(super) journal: Journal,
    /// The last tick that the journal has seen. Only in a recording is it short of the end.
    pub(super) surveyed: u64,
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
        let mut game = Engine::start(&version, &seed_and_date, Run::Live)?;
        let mut timeline = Self::new(Log::new(version.clone(), seed_and_date), version, &mut game);
        timeline.keep(game, 0);
        Ok(timeline)
    }

    /// Shows a recording's tick 0. [`Self::work_until`] then finds the rest.
    pub fn open(recording: Recording) -> Result<Self, Error> {
        let (log, mut replay) = (recording.log, None);
        let version = Rc::new(log.version_at(log.ticks).reopened(&log.seed_and_date)?);
        let game = &mut replay.insert(Replay::begin(&log)?).game;
        let mut timeline = Self::new(log, version, game);
        timeline.machine = replay.map_or(Machine::Gone, Machine::Rebuilding);
        timeline.is_altered = true;
        timeline.seek(0);
        Ok(timeline)
    }

    fn new(log: Log, version: Rc<RulesVersion>, game: &mut Engine) -> Self {
        Self {
            log,
            version,
            applied: None,
            machine: Machine::Gone,
            snapshots: SnapshotCache::new(game.snapshot(Detail::Inspector)),
            journal: Journal::default(),
            surveyed: 0,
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
        let (mut game, keys) = (self.take_game()?, std::mem::take(&mut self.keys));
        if game.is_over() {
            self.machine = Machine::Ready(game);
            return Ok(());
        }
        if let Err(error) = game.tick(&keys) {
            self.hear(&mut game);
            self.log.drop_last_edits();
            self.applied = None;
            // A key that was let go is still up.
            self.keys.extend(keys.iter().filter(|event| matches!(event, KeyEvent::Release(_))));
            self.is_stuck = true;
            return Err(error);
        }
        self.log.push_tick(&keys, || game.world().checksum());
        self.has_played = true;
        (self.surveyed, self.is_stuck) = (self.log.ticks, false);
        self.keep(game, 0);
        Ok(())
    }

    /// Makes `version` the latest rules. At the last tick it applies at once, and on an error the
    /// game is as it was. While rewound it asks "what if".
    pub fn edit(&mut self, version: Rc<RulesVersion>) -> Result<Applied, Error> {
        if version.is_same_as(&self.version) {
            return Ok(Applied::default());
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

    /// Runs a line of Lua at the tick shown, and gives what it printed and its value, if any. On a
    /// error the game is as it was.
    pub fn console(&mut self, line: &str) -> Result<Vec<String>, Error> {
        check_line(line)?;
        self.prepare_standby()?;
        if let Some(mut past) = self.past.take() {
            let answer = self.edited_past(&mut past).and_then(|mut game| {
                let value = game.console(line)?;
                let answer = game.take_output().into_iter().chain(value).collect();
                past.lines.push(line.into());
                past.what_if = Some(WhatIf::new(Ok(game), past.shown));
                Ok(answer)
            });
            self.past = Some(past);
            return answer;
        }
        let mut game = self.take_game()?;
        let (known, value) = (game.world().events.len(), game.console(line)?);
        let answer = game.take_output().into_iter().chain(value).collect();
        self.keep_edit(game, known, Action::Console(line.into()));
        Ok(answer)
    }

    /// Does some of the work that is waiting: rebuilding the game from its log, snapshots, or a
    /// what-if. Says how far it has got (0 to 1), or `None` if nobody is kept waiting. `tick`,
    /// `edit` and `console` finish what they need first, so a caller that must stay responsive
    /// waits for `None`.
    pub fn work_until(&mut self, deadline: Instant) -> Result<Option<f32>, Error> {
        let is_needed = !self.is_rewound() || self.is_in_doubt || self.surveyed < self.log.ticks;
        if is_needed && !matches!(self.machine, Machine::Unstartable) {
            if let Some(progress) = self.rebuild(Some(deadline))? {
                return Ok(Some(progress));
            }
            if !self.is_rewound() && !self.is_stuck {
                self.catch_up()?;
            }
        }
        self.work_on_past(Some(deadline))
    }

    /// The lines that the rules have printed since this was last called.
    pub fn take_printed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.printed)
    }

    /// Applies the latest rules at the end of the log, if that has not been done. If they fail,
    /// those of the log are the latest again.
    fn catch_up(&mut self) -> Result<Vec<String>, Error> {
        // A rebuild may cut edits from the log, so it comes before the log's rules are looked at.
        self.rebuild(None)?;
        let mut notices = Vec::new();
        if self.applied.as_ref().is_none_or(|applied| !Rc::ptr_eq(applied, &self.version)) {
            let running = self.log.version_at(self.log.ticks).clone();
            if !self.version.is_same_as(&running) {
                let (mut game, mends) = (self.take_game()?, self.is_stuck);
                let (known, reloaded) =
                    (game.world().events.len(), game.reload(&self.version, mends));
                self.hear(&mut game);
                notices = reloaded.inspect_err(|_| self.version = running)?;
                self.keep_edit(game, known, Action::Edit { version: self.version.clone(), mends });
            }
            self.applied = Some(self.version.clone());
        }
        std::mem::take(&mut self.waiting_lines)
            .iter()
            .try_for_each(|line| self.console(line).map(drop))?;
        Ok(notices)
    }

    /// Makes `tick` the last. The latest rules stay, and will be applied there.
    pub(super) fn cut_after(&mut self, tick: u64) {
        self.log.cut_after(tick);
        self.snapshots.cut_after(tick);
        self.journal.cut_after(tick);
        self.surveyed = self.surveyed.min(tick);
        self.applied = None;
        self.is_stuck = false;
        self.is_altered = true;
        self.revision += 1;
    }

    /// Unless the game is given back with `keep`, it will be rebuilt from the log.
    fn take_game(&mut self) -> Result<Engine, Error> {
        self.rebuild(None)?;
        match std::mem::replace(&mut self.machine, Machine::Gone) {
            Machine::Ready(game) => Ok(game),
            _ => unreachable!("a rebuild with no deadline runs to the end"),
        }
    }

    fn hear(&mut self, game: &mut Engine) {
        let lines = game.take_output();
        self.journal.hear(self.log.ticks, &lines);
        self.printed.extend(lines);
    }

    fn keep_edit(&mut self, game: Engine, known_events: usize, edit: Action) {
        self.log.push(edit);
        self.journal.mark(self.log.ticks, Mark::Edit);
        self.is_altered = true;
        self.keep(game, known_events);
    }

    fn keep(&mut self, mut game: Engine, known_events: usize) {
        self.hear(&mut game);
        self.journal.follow(&game, known_events);
        self.snapshots.keep(game.snapshot(Detail::Inspector), self.log.ticks);
        self.machine = Machine::Ready(game);
        self.revision += 1;
    }
}
