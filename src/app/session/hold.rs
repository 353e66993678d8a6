//! The moment after a game stops by itself, in which keys that were meant for steering do nothing.

use std::time::Duration;

use crate::world::KeyEvent;

/// How long a crash or a new level holds the game.
const HOLD: Duration = Duration::from_millis(700);

/// After the end the arrows rewind, which can wait, so this hold is longer.
const HOLD_AT_THE_END: Duration = Duration::from_secs(1);

/// Pause and its like are pressed only once, so a late one comes within this time.
const LATE_COMMAND: Duration = Duration::from_millis(500);

/// Nobody answers what they see sooner than this.
const REACTION: Duration = Duration::from_millis(250);

/// Taps that are closer together than this are one burst.
const BURST_GAP: Duration = Duration::from_millis(300);

/// A burst holds the game for no longer, so that drumming on the keys gets there in the end.
const LONGEST_HOLD: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Hold {
    /// Since the session began, as are the other times here.
    now: Duration,
    last_tap: Option<Duration>,
    began: Duration,
    until: Duration,
    is_after_a_surprise: bool,
    /// A tap that was meant, but came early. It counts when the hold ends.
    early_tap: Option<KeyEvent>,
}

impl Hold {
    pub fn is_on(&self) -> bool {
        self.now < self.until
    }

    pub fn is_too_soon_for_a_command(&self) -> bool {
        self.is_on() && self.now - self.began < LATE_COMMAND
    }

    pub fn begin_at_the_end(&mut self) {
        self.begin(self.now + HOLD_AT_THE_END, true);
    }

    pub fn begin_after_a_surprise(&mut self) {
        self.begin(self.now + HOLD, true);
    }

    /// For a stop that is no surprise, only a burst that is under way is waited out.
    pub fn begin_after_a_lull(&mut self) {
        self.begin(self.last_tap.map_or(self.now, |tap| tap + BURST_GAP), false);
    }

    fn begin(&mut self, until: Duration, is_after_a_surprise: bool) {
        *self = Self { began: self.now, until, is_after_a_surprise, early_tap: None, ..*self };
    }

    pub fn end(&mut self) {
        self.until = self.now;
        self.early_tap = None;
    }

    /// Gives the early tap, once it is due.
    pub fn pass(&mut self, elapsed: Duration) -> Option<KeyEvent> {
        self.now += elapsed;
        let is_on = self.is_on();
        self.early_tap.take_if(|_| !is_on)
    }

    /// Notes a tap, and says whether it is to do nothing now. One that is a `turn`, stands alone and
    /// is no reflex becomes the early tap.
    pub fn swallows(&mut self, turn: Option<KeyEvent>) -> bool {
        let last_tap = self.last_tap.replace(self.now);
        if self.is_on() && self.is_after_a_surprise {
            let is_alone = last_tap.is_none_or(|tap| self.now - tap >= BURST_GAP);
            self.early_tap = turn.filter(|_| is_alone && self.now - self.began >= REACTION);
            self.until = self.until.max(self.now + BURST_GAP).min(self.began + LONGEST_HOLD);
        }
        self.is_on()
    }

    /// The last tap answered a wait, so it begins no burst of steering.
    pub fn forget_last_tap(&mut self) {
        self.last_tap = None;
    }

    pub fn drop_early_tap(&mut self) {
        self.early_tap = None;
    }
}
