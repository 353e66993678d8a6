//! Everything that a game is derived from.

use std::rc::Rc;

use super::ruling::Ruling;
use crate::project::SeedAndDate;
use crate::script::RulesVersion;
use crate::world::{KeyEvent, Text};

/// A checksum is kept for each tick that is a multiple of this.
pub const CHECKSUM_EVERY: u64 = 16;

#[derive(Clone)]
pub enum LogEvent {
    Key(KeyEvent),
    /// A save, a slider or a switch. It `mends` if the last tick that was tried failed.
    Edit {
        version: Rc<RulesVersion>,
        mends: bool,
    },
    Console(Text),
}

/// Something that happened after this tick, and before the next.
#[derive(Clone)]
pub struct LogEntry {
    pub tick: u64,
    pub event: LogEvent,
}

#[derive(Clone)]
pub struct Log {
    pub seed_and_date: SeedAndDate,
    pub first: Rc<RulesVersion>,
    /// In order. Within a tick, the keys come last.
    pub entries: Vec<LogEntry>,
    /// For the ticks `CHECKSUM_EVERY`, twice that, and so on.
    pub checksums: Vec<u64>,
    /// How many ticks have been played.
    pub ticks: u64,
    /// For a game from the arena. Any change to the log makes it another game, and drops this.
    pub ruling: Option<Ruling>,
}

impl Log {
    pub fn new(first: Rc<RulesVersion>, seed_and_date: SeedAndDate) -> Self {
        Self {
            seed_and_date,
            first,
            entries: Vec::new(),
            checksums: Vec::new(),
            ticks: 0,
            ruling: None,
        }
    }

    /// The rules as they stood once that tick's edits had been made.
    pub fn version_at(&self, tick: u64) -> &Rc<RulesVersion> {
        let so_far = &self.entries[..self.entries.partition_point(|entry| entry.tick <= tick)];
        let latest = so_far.iter().rev().find_map(|entry| match &entry.event {
            LogEvent::Edit { version, .. } => Some(version),
            _ => None,
        });
        latest.unwrap_or(&self.first)
    }

    /// What happened after `tick`.
    pub fn events_at(&self, tick: u64) -> impl Iterator<Item = &LogEvent> {
        let first = self.entries.partition_point(|entry| entry.tick < tick);
        self.entries[first..]
            .iter()
            .take_while(move |entry| entry.tick == tick)
            .map(|entry| &entry.event)
    }

    /// The tick after which the last key or click before `tick` came.
    pub fn last_turn_before(&self, tick: u64) -> Option<u64> {
        let mut earlier = self.entries.iter().rev().skip_while(|entry| entry.tick >= tick);
        let turn = earlier.find(|it| matches!(it.event, LogEvent::Key(key) if key.is_a_turn()));
        turn.map(|entry| entry.tick)
    }

    pub fn keys_at(&self, tick: u64) -> Vec<KeyEvent> {
        let keys = self.events_at(tick).filter_map(|event| match event {
            LogEvent::Key(event) => Some(*event),
            _ => None,
        });
        keys.collect()
    }

    pub fn checksum_at(&self, tick: u64) -> Option<u64> {
        let index = (tick / CHECKSUM_EVERY)
            .checked_sub(1)
            .filter(|_| tick.is_multiple_of(CHECKSUM_EVERY))?;
        self.checksums.get(index as usize).copied()
    }

    /// `tick` must be one that has a checksum.
    pub fn replace_checksum(&mut self, tick: u64, checksum: u64) {
        self.checksums[(tick / CHECKSUM_EVERY) as usize - 1] = checksum;
    }

    pub fn push(&mut self, event: LogEvent) {
        self.ruling = None;
        self.entries.push(LogEntry { tick: self.ticks, event });
    }

    /// Notes a tick that went well, and the keys that came before it.
    #[inline]
    pub fn push_tick(&mut self, keys: &[KeyEvent], checksum: impl FnOnce() -> u64) {
        keys.iter().for_each(|&event| self.push(LogEvent::Key(event)));
        self.ruling = None;
        self.ticks += 1;
        if self.ticks.is_multiple_of(CHECKSUM_EVERY) {
            self.checksums.push(checksum());
        }
    }

    /// Makes `tick` the last, with its edits but without the keys that came after it.
    pub fn cut_after(&mut self, tick: u64) {
        self.entries.retain(|entry| {
            entry.tick < tick || (entry.tick == tick && !matches!(entry.event, LogEvent::Key(_)))
        });
        self.checksums.truncate((tick / CHECKSUM_EVERY) as usize);
        self.ruling = None;
        self.ticks = tick;
    }

    /// Takes back the edits that have been made since the last tick.
    pub fn drop_last_edits(&mut self) {
        self.entries.truncate(self.entries.partition_point(|entry| entry.tick < self.ticks));
    }
}
