//! The game in the window: its log, the VM that plays it, and the last good picture.

use std::rc::Rc;
use std::time::Instant;

use super::log::{Action, Log};
use super::replay::Replay;
use crate::script::{Detail, Edition, Fault, Game, Occasion, Pace};
use crate::world::{KeyEvent, Picture};

enum Machine {
    /// At the end of the log.
    Ready(Game),
    Rebuilding(Replay),
    /// Lost to a fault.
    Gone,
}

pub struct Timeline {
    log: Log,
    edition: Rc<Edition>,
    machine: Machine,
    picture: Rc<Picture>,
    /// For the next tick.
    keys: Vec<KeyEvent>,
    /// The last tick that was tried failed, so the edits since the last good one are suspect.
    is_stuck: bool,
    printed: Vec<String>,
}

/// What became of an edit that was accepted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Applied {
    /// False if the edition equals the running one, and nothing was done.
    pub changed: bool,
    /// Sentences for the user about what cannot show yet.
    pub notices: Vec<String>,
}

impl Timeline {
    /// Begins a game at tick 0.
    pub fn start(edition: Rc<Edition>, occasion: Occasion) -> Result<Self, Fault> {
        let mut game = Game::start(&edition, &occasion, Pace::Live)?;
        Ok(Self {
            log: Log::new(edition.clone(), occasion),
            edition,
            picture: Rc::new(game.picture(Detail::Inspector)),
            printed: game.take_output(),
            machine: Machine::Ready(game),
            keys: Vec::new(),
            is_stuck: false,
        })
    }

    pub fn edition(&self) -> &Rc<Edition> {
        &self.edition
    }

    pub fn occasion(&self) -> &Occasion {
        &self.log.occasion
    }

    /// The last good tick. Always at hand, during a rebuild too.
    pub fn picture(&self) -> &Rc<Picture> {
        &self.picture
    }

    /// Queues a key for the next tick.
    pub fn key(&mut self, event: KeyEvent) {
        self.keys.push(event);
    }

    /// Plays one tick, unless the game is over. A failed tick is rolled back, presses and all.
    pub fn tick(&mut self) -> Result<(), Fault> {
        let mut game = self.take_game()?;
        let keys = std::mem::take(&mut self.keys);
        if !game.is_over() {
            let played = game.tick(&keys);
            self.printed.extend(game.take_output());
            self.is_stuck = played.is_err();
            // A key that was let go is still up.
            played.inspect_err(|_| {
                self.keys.extend(keys.iter().filter(|event| matches!(event, KeyEvent::Release(_))))
            })?;
            self.log.push_tick(&keys, || game.world().checksum());
        }
        self.keep(game);
        Ok(())
    }

    /// Brings the running game up to date with `edition`. On a fault the game is as it was.
    pub fn edit(&mut self, edition: Rc<Edition>) -> Result<Applied, Fault> {
        if edition.is_same_as(&self.edition) {
            return Ok(Applied::default());
        }
        // Saves that no tick has survived are taken back, so that the values they changed return.
        let kept =
            self.log.entries.partition_point(|entry| !self.is_stuck || entry.tick < self.log.ticks);
        let suspects = self.log.entries.split_off(kept);
        if !suspects.is_empty() {
            self.machine = Machine::Gone;
        }
        let applied = self.apply(edition);
        if applied.is_err() {
            self.log.entries.extend(suspects);
        }
        applied
    }

    fn apply(&mut self, edition: Rc<Edition>) -> Result<Applied, Fault> {
        let mut game = self.take_game()?;
        let mut notices = Vec::new();
        if !edition.is_same_as(self.log.edition()) {
            let reloaded = game.reload(&edition, self.is_stuck);
            self.printed.extend(game.take_output());
            notices = reloaded?;
            self.log.push(Action::Edit { edition: edition.clone(), mends: self.is_stuck });
        }
        self.edition = edition;
        self.keep(game);
        Ok(Applied { changed: true, notices })
    }

    /// After a fault the game is rebuilt from its log. This does some of that work, and says how
    /// far it has got (0 to 1), or `None` once there is none left. `tick` and `edit` finish it
    /// first, so a caller that must stay responsive waits for `None`.
    pub fn rebuild_until(&mut self, deadline: Instant) -> Result<Option<f32>, Fault> {
        self.rebuild(Some(deadline))
    }

    /// The lines that the rules have printed since this was last called.
    pub fn take_printed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.printed)
    }

    fn rebuild(&mut self, deadline: Option<Instant>) -> Result<Option<f32>, Fault> {
        let mut replay = match std::mem::replace(&mut self.machine, Machine::Gone) {
            Machine::Gone => Replay::begin(&self.log)?,
            Machine::Rebuilding(replay) => replay,
            ready => {
                self.machine = ready;
                return Ok(None);
            }
        };
        let is_done = replay.advance(&self.log, self.log.ticks, deadline)?;
        let progress = (!is_done).then(|| replay.tick() as f32 / self.log.ticks as f32);
        self.machine =
            if is_done { Machine::Ready(replay.into_live()) } else { Machine::Rebuilding(replay) };
        Ok(progress)
    }

    /// Unless the game is given back with `keep`, it will be rebuilt from the log.
    fn take_game(&mut self) -> Result<Game, Fault> {
        self.rebuild(None)?;
        match std::mem::replace(&mut self.machine, Machine::Gone) {
            Machine::Ready(game) => Ok(game),
            _ => unreachable!("a rebuild with no deadline runs to the end"),
        }
    }

    fn keep(&mut self, mut game: Game) {
        self.picture = Rc::new(game.picture(Detail::Inspector));
        self.machine = Machine::Ready(game);
    }
}
