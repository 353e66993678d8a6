//! Gets the live game back by playing its log again, and mends a log that no longer replays.
//!
//! A replay can depart from its log, as one of a recording from another sort of computer may. The
//! game that the log gives now is then the only one there is, so the log is made to agree with it.

use super::Mark;
use super::live::{EngineState, Timeline};
use super::log::{CHECKSUM_EVERY, Log, LogEvent};
use super::replay::{HasTime, Replay, departure};
use crate::project::{Diagnostic, Error};
use crate::script::Detail;
use crate::world::KeyEvent;

impl Timeline {
    /// How the last rebuild departed from the log, and where the game now stands. It is given once.
    pub fn take_departure(&mut self) -> Option<Error> {
        let mut error =
            self.departure.take_if(|_| matches!(self.engine_state, EngineState::Ready(_)))?;
        let outcome =
            format!("The game is kept as it plays now, which is up to tick {}.", self.log.ticks);
        let help: Vec<String> = error.help.take().into_iter().chain([outcome]).collect();
        Some(error.with_help(help.join("\n")).into())
    }

    /// Has the whole log checked, because a replay of some of it went wrong.
    pub(super) fn doubt_log(&mut self) {
        self.engine_state = EngineState::Gone;
        self.is_in_doubt = true;
    }

    /// Says how far it has got (0 to 1), or `None` once the engine is ready. Fails only if neither
    /// the first rules nor the latest can start a game.
    pub(super) fn rebuild(&mut self, has_time: HasTime) -> Result<Option<f32>, Error> {
        let mut replay = match std::mem::replace(&mut self.engine_state, EngineState::Unstartable) {
            EngineState::Gone | EngineState::Unstartable => self.begin_replay()?,
            EngineState::Rebuilding(replay) => replay,
            ready @ EngineState::Ready(_) => {
                self.engine_state = ready;
                return Ok(None);
            }
        };
        while replay.tick() < self.log.ticks {
            let good_tick = replay.tick();
            if replay.engine.is_over() {
                self.end_log_at(good_tick, departure(good_tick));
            } else if let Err(error) = self.replay_tick(&mut replay) {
                self.end_log_at(good_tick, failed_again(good_tick + 1, *error));
                replay = self.begin_replay()?;
            }
            if replay.tick() < self.log.ticks && !has_time() {
                let progress = replay.tick() as f32 / self.log.ticks as f32;
                self.engine_state = EngineState::Rebuilding(replay);
                return Ok(Some(progress));
            }
        }
        if self.departure.is_some() {
            // Their releases may have been cut from the log.
            self.keys.splice(..0, replay.engine.world().keys_down().map(KeyEvent::Release));
        }
        self.snapshots.insert(replay.engine.snapshot(Detail::Inspector), self.shown_tick());
        self.engine_state = EngineState::Ready(replay.into_live());
        self.is_in_doubt = false;
        Ok(None)
    }

    /// Gives up the edits at tick 0, and then the first rules, if the game cannot start with them.
    fn begin_replay(&mut self) -> Result<Replay, Error> {
        let error = match Replay::begin(&self.log) {
            Ok(replay) => return Ok(replay),
            Err(error) => error,
        };
        for first in [self.log.first.clone(), self.version.clone()] {
            let log = Log::new(first, self.log.seed_and_date.clone());
            if let Ok(replay) = Replay::begin(&log) {
                self.log = log;
                self.end_log_at(0, failed_again(0, *error));
                return Ok(replay);
            }
        }
        Err(error)
    }

    fn replay_tick(&mut self, replay: &mut Replay) -> Result<(), Error> {
        if let Some(checksum) = replay.play_keys(&self.log)? {
            self.accept_checksum(replay.tick(), checksum);
        }
        replay.apply_edits(&self.log)?;
        if replay.tick() > self.journalled {
            self.add_to_journal(replay);
        }
        Ok(())
    }

    /// Notes a tick that the journal and the cache have not seen.
    fn add_to_journal(&mut self, replay: &mut Replay) {
        let tick = replay.tick();
        self.journalled = tick;
        self.journal.note_events(&replay.engine, 0);
        self.journal.note_printed(tick, &replay.printed, &replay.engine);
        if self.log.events_at(tick).any(|event| !matches!(event, LogEvent::Key(_))) {
            self.journal.mark(tick, Mark::Edit);
        }
        self.snapshots.insert(replay.engine.snapshot(Detail::Inspector), self.shown_tick());
    }

    fn accept_checksum(&mut self, tick: u64, checksum: u64) {
        self.log.replace_checksum(tick, checksum);
        if self.journalled >= tick {
            // The snapshots since the last checksum that agreed may be of the other game.
            self.snapshots.cut_after(tick - CHECKSUM_EVERY);
            self.journal.cut_after(tick - 1);
            self.journalled = tick - 1;
        }
        self.note_departure(departure(tick));
    }

    /// The latest rules stay, even if the edit that brought them is cut off.
    fn end_log_at(&mut self, tick: u64, reason: Error) {
        self.cut_after(tick);
        self.past.take_if(|past| past.shown >= tick);
        self.note_departure(reason);
    }

    fn note_departure(&mut self, reason: Error) {
        self.departure.get_or_insert(reason);
        if let Some(past) = &mut self.past {
            past.forget_replays();
        }
        self.is_altered = true;
        self.revision += 1;
    }
}

fn failed_again(tick: u64, error: Diagnostic) -> Error {
    let message = format!("played again, this game fails at tick {tick}: {}", error.message);
    Diagnostic { message, ..error }.into()
}
