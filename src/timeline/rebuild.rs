//! Gets the live game back by playing its log again, and mends a log that no longer replays.
//!
//! A replay can depart from its log, as one of a recording from another sort of computer may. The
//! game that the log gives now is then the only one there is, so the log is made to agree with it.

use super::Mark;
use super::live::{Machine, Timeline};
use super::log::{Action, CHECKSUM_EVERY, Log};
use super::replay::{Deadline, Replay, departure, has_passed};
use crate::project::{Diagnostic, Error};
use crate::script::Detail;
use crate::world::KeyEvent;

impl Timeline {
    /// How the last rebuild departed from the log, and where the game now stands. It is given once.
    pub fn take_departure(&mut self) -> Option<Error> {
        let mut error = self.departure.take_if(|_| matches!(self.machine, Machine::Ready(_)))?;
        let outcome =
            format!("The game is kept as it plays now, which is up to tick {}.", self.log.ticks);
        let help: Vec<String> = error.help.take().into_iter().chain([outcome]).collect();
        Some(error.with_help(help.join("\n")).into())
    }

    /// Has the whole log checked, because a replay of some of it went wrong.
    pub(super) fn doubt_log(&mut self) {
        self.machine = Machine::Gone;
        self.is_in_doubt = true;
    }

    /// Says how far it has got (0 to 1), or `None` once the machine is ready. Fails only if neither
    /// the first rules nor the latest can start a game.
    pub(super) fn rebuild(&mut self, deadline: Deadline) -> Result<Option<f32>, Error> {
        let mut replay = match std::mem::replace(&mut self.machine, Machine::Unstartable) {
            Machine::Gone | Machine::Unstartable => self.begin_replay()?,
            Machine::Rebuilding(replay) => replay,
            ready @ Machine::Ready(_) => {
                self.machine = ready;
                return Ok(None);
            }
        };
        while replay.tick() < self.log.ticks {
            let good_tick = replay.tick();
            if replay.game.is_over() {
                self.end_log_at(good_tick, departure(good_tick));
            } else if let Err(error) = self.replay_tick(&mut replay) {
                self.end_log_at(good_tick, failed_again(good_tick + 1, *error));
                replay = self.begin_replay()?;
            }
            if replay.tick() < self.log.ticks && has_passed(deadline) {
                let progress = replay.tick() as f32 / self.log.ticks as f32;
                self.machine = Machine::Rebuilding(replay);
                return Ok(Some(progress));
            }
        }
        if self.departure.is_some() {
            // Their releases may have been cut from the log.
            self.keys.splice(..0, replay.game.world().keys_down().map(KeyEvent::Release));
        }
        self.snapshots.keep(replay.game.snapshot(Detail::Inspector), self.shown_tick());
        self.machine = Machine::Ready(replay.into_live());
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
        if replay.tick() > self.surveyed {
            self.survey(replay);
        }
        Ok(())
    }

    /// Notes a tick that the journal and the cache have not seen.
    fn survey(&mut self, replay: &mut Replay) {
        let tick = replay.tick();
        self.surveyed = tick;
        self.journal.follow(&replay.game, 0);
        self.journal.hear(tick, &replay.printed);
        if self.log.actions_at(tick).any(|action| !matches!(action, Action::Key(_))) {
            self.journal.mark(tick, Mark::Edit);
        }
        self.snapshots.keep(replay.game.snapshot(Detail::Inspector), self.shown_tick());
    }

    fn accept_checksum(&mut self, tick: u64, checksum: u64) {
        self.log.replace_checksum(tick, checksum);
        if self.surveyed >= tick {
            // The snapshots since the last checksum that agreed may be of the other game.
            self.snapshots.cut_after(tick - CHECKSUM_EVERY);
            self.journal.cut_after(tick - 1);
            self.surveyed = tick - 1;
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
