//! A log as a file. `docs/stored-data.md` describes the format, of which every version must stay readable.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hasher;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::log::{CHECKSUM_EVERY, Log, LogEntry, LogEvent};
use super::replay::Replay;
use super::ruling::Ruling;
use crate::grid::{Cell, Direction};
use crate::project::{self, Diagnostic, Error, Recipe, SeedAndDate, Semantics, Sources};
use crate::script::{Detail, RulesVersion};
use crate::world::{Checksum, Key, KeyEvent, KeySet, Snapshot, Text};

const HEADING: &str = "gridcoil recording ";
const NEWEST_VERSION: u32 = 3;
const ENDING: &str = "\nend ";

#[derive(Clone)]
pub struct Recording {
    pub(super) log: Log,
}

#[derive(Serialize, Deserialize)]
struct Body {
    #[serde(rename = "occasion")]
    seed_and_date: SeedAndDate,
    ticks: u64,
    /// Each file once, however many versions have it.
    files: Vec<project::Entry>,
    /// The game starts with the first.
    #[serde(rename = "editions")]
    versions: Vec<StoredRulesVersion>,
    events: Vec<(u64, StoredEvent)>,
    checksums: Vec<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ruling: Option<Ruling>,
}

#[derive(Serialize, Deserialize)]
struct StoredRulesVersion {
    recipe: Recipe,
    /// Each path's index in `files`.
    paths: BTreeMap<String, usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredEvent {
    Press(Key),
    Release(Key),
    Click(i32, i32),
    Steer(u8, Direction),
    Forfeit(u8),
    /// An index in `versions`.
    Edit(usize),
    Mend(usize),
    Console(Text),
    TakeOver(KeySet),
    HandBack(KeySet),
}

impl StoredEvent {
    /// The first version of the format that has it.
    fn version(&self) -> u32 {
        match self {
            Self::Click(..) => 3,
            Self::TakeOver(_) | Self::HandBack(_) => 2,
            _ => 1,
        }
    }
}

/// The first version of the format that plays each way, oldest first.
const SEMANTICS: [(u32, Semantics); 2] = [(1, Semantics::First), (3, Semantics::Second)];

fn seal(body: &str) -> String {
    let mut checksum = Checksum::default();
    checksum.write(body.as_bytes());
    format!("{:016x}", checksum.finish())
}

impl Recording {
    /// Whether the first bytes of a file look like a recording's.
    pub fn begins_like_one(start: &[u8]) -> bool {
        String::from_utf8_lossy(start).contains(HEADING)
    }

    pub fn with_ruling(mut self, ruling: Ruling) -> Self {
        self.log.ruling = Some(ruling);
        self
    }

    pub fn to_text(&self) -> String {
        let log = &self.log;
        let mut files = Vec::new();
        #[expect(clippy::mutable_key_type, reason = "a picture is hashed only by its bytes")]
        let mut indices = HashMap::new();
        let mut versions = Vec::new();
        let mut store = |version: &RulesVersion| {
            let mut index_of = |entry: project::Entry| {
                *indices.entry(entry.clone()).or_insert_with(|| {
                    files.push(entry);
                    files.len() - 1
                })
            };
            let paths = version
                .sources
                .entries()
                .into_iter()
                .map(|(path, entry)| (path, index_of(entry)))
                .collect();
            versions.push(StoredRulesVersion { recipe: version.recipe.clone(), paths });
            versions.len() - 1
        };
        store(&log.first);
        let stored_event = |entry: &LogEntry| {
            let event = match &entry.event {
                LogEvent::Key(KeyEvent::Press(key)) => StoredEvent::Press(*key),
                LogEvent::Key(KeyEvent::Release(key)) => StoredEvent::Release(*key),
                LogEvent::Key(KeyEvent::Click(cell)) => StoredEvent::Click(cell.x, cell.y),
                LogEvent::Key(KeyEvent::Steer { seat, direction }) => {
                    StoredEvent::Steer(*seat, *direction)
                }
                LogEvent::Key(KeyEvent::Forfeit { seat }) => StoredEvent::Forfeit(*seat),
                LogEvent::Key(KeyEvent::TakeOver(set)) => StoredEvent::TakeOver(*set),
                LogEvent::Key(KeyEvent::HandBack(set)) => StoredEvent::HandBack(*set),
                LogEvent::Edit { version, mends: false } => StoredEvent::Edit(store(version)),
                LogEvent::Edit { version, mends: true } => StoredEvent::Mend(store(version)),
                LogEvent::Console(line) => StoredEvent::Console(line.clone()),
            };
            (entry.tick, event)
        };
        let events: Vec<_> = log.entries.iter().map(stored_event).collect();
        // The oldest that will do, so that an older gridcoil opens all that it can play.
        let played_as = SEMANTICS.iter().filter(|(_, it)| *it == log.first.recipe.semantics);
        let needed = events.iter().map(|(_, event)| event.version());
        let version = needed.chain(played_as.map(|(version, _)| *version)).max().unwrap_or(1);
        let seed_and_date = log.seed_and_date.clone();
        let checksums = log.checksums.clone();
        let ruling = log.ruling.clone();
        let body =
            Body { seed_and_date, ticks: log.ticks, files, versions, events, checksums, ruling };
        let body = serde_json::to_string(&body).expect("every key is text");
        format!("{HEADING}{version}\n{body}{ENDING}{}\n", seal(&body))
    }

    /// `path` is only for messages.
    pub fn from_text(path: &str, text: &str) -> Result<Self, Error> {
        let refuse = |why: &str| Error::from(Diagnostic::error(why).in_file(path));
        let (heading, rest) = text.split_once('\n').unwrap_or((text, ""));
        let cut_short = || refuse("this recording has been cut short: its end is missing");
        let version = match heading.strip_prefix(HEADING).map(|it| it.trim().parse::<u32>()) {
            Some(Ok(version @ 1..=NEWEST_VERSION)) => version,
            Some(Ok(newer)) if newer > NEWEST_VERSION => {
                return Err(refuse(
                    "this recording was made by a newer gridcoil, and needs one to play",
                ));
            }
            _ if !text.is_empty() && HEADING.starts_with(text) => {
                return Err(cut_short());
            }
            _ => return Err(refuse("this is not a gridcoil recording")),
        };
        let semantics = SEMANTICS.iter().rfind(|(first, _)| *first <= version);
        let semantics = semantics.map_or(Semantics::First, |(_, semantics)| *semantics);
        let (body, sealed) = rest
            .rsplit_once(ENDING)
            .filter(|(_, sealed)| sealed.trim().len() >= 16)
            .ok_or_else(cut_short)?;
        let damaged = || refuse("this recording has been altered or damaged since it was saved");
        if sealed.trim() != seal(body) {
            return Err(damaged());
        }
        let body: Body = serde_json::from_str(body).map_err(|_| damaged())?;
        Ok(Self { log: body.into_log(semantics).ok_or_else(damaged)? })
    }

    /// The day on which it was played.
    pub fn date(&self) -> &str {
        &self.log.seed_and_date.date
    }

    /// The rules as they stood when the game ended.
    pub fn last_version(&self) -> &RulesVersion {
        self.log.version_at(self.log.ticks)
    }

    /// Begins to play it with no window.
    pub fn play(&self) -> Result<Playback<'_>, Error> {
        Ok(Playback { log: &self.log, replay: Replay::begin(&self.log)? })
    }
}

impl Body {
    /// `None` if an index or a tick is out of range or order, or a checksum is missing.
    fn into_log(self, semantics: Semantics) -> Option<Log> {
        let version = |stored: StoredRulesVersion| {
            let entries = stored
                .paths
                .into_iter()
                .map(|(path, index)| Some((path, self.files.get(index)?.clone())));
            Some(Rc::new(RulesVersion::recorded(
                Recipe { semantics, ..stored.recipe },
                Sources::of_entries(entries.collect::<Option<_>>()?),
            )))
        };
        let versions: Vec<_> = self.versions.into_iter().map(version).collect::<Option<_>>()?;
        let entry = |(tick, event)| {
            let event = match event {
                StoredEvent::Press(key) => LogEvent::Key(KeyEvent::Press(key)),
                StoredEvent::Release(key) => LogEvent::Key(KeyEvent::Release(key)),
                StoredEvent::Click(x, y) => LogEvent::Key(KeyEvent::Click(Cell::new(x, y))),
                StoredEvent::Steer(seat, direction) => {
                    LogEvent::Key(KeyEvent::Steer { seat, direction })
                }
                StoredEvent::Forfeit(seat) => LogEvent::Key(KeyEvent::Forfeit { seat }),
                StoredEvent::TakeOver(set) => LogEvent::Key(KeyEvent::TakeOver(set)),
                StoredEvent::HandBack(set) => LogEvent::Key(KeyEvent::HandBack(set)),
                StoredEvent::Edit(index) => {
                    LogEvent::Edit { version: versions.get(index).cloned()?, mends: false }
                }
                StoredEvent::Mend(index) => {
                    LogEvent::Edit { version: versions.get(index).cloned()?, mends: true }
                }
                StoredEvent::Console(line) => LogEvent::Console(line),
            };
            (tick <= self.ticks).then_some(LogEntry { tick, event })
        };
        let entries: Vec<LogEntry> = self.events.into_iter().map(entry).collect::<Option<_>>()?;
        let is_whole = entries.is_sorted_by_key(|entry| entry.tick)
            && self.checksums.len() as u64 == self.ticks / CHECKSUM_EVERY;
        let first = versions.first().cloned()?;
        is_whole.then_some(Log {
            seed_and_date: self.seed_and_date,
            first,
            entries,
            checksums: self.checksums,
            ticks: self.ticks,
            ruling: self.ruling,
        })
    }
}

/// A recording being played with no window, from tick 0.
pub struct Playback<'a> {
    log: &'a Log,
    replay: Replay,
}

impl Playback<'_> {
    pub fn snapshot(&mut self) -> Snapshot {
        self.replay.engine.snapshot(Detail::Export)
    }

    /// What the present tick printed.
    pub fn printed(&self) -> &[String] {
        &self.replay.printed
    }

    /// Plays one tick, and says whether there was one.
    pub fn step(&mut self) -> Result<bool, Error> {
        if self.replay.tick() >= self.log.ticks {
            return Ok(false);
        }
        self.replay.step(self.log)?;
        Ok(true)
    }
}
