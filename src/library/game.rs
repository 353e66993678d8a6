//! Playing and replaying games.

use super::{Error, Rules, Snapshot};
use crate::host::PROCESSOR_CLOCK;
use crate::script::give_clock;
use crate::timeline::{self, Headless};
use crate::world::KeyEvent;

/// A game with no window, which plays as fast as it is asked to.
pub struct Game {
    pub(crate) headless: Headless,
    keys: Vec<KeyEvent>,
}

impl Game {
    /// Plays up to tick 0.
    pub fn start(rules: &Rules) -> Result<Self, Error> {
        let headless = Headless::start(rules.version.clone(), rules.seed_and_date.clone());
        Ok(Self { headless: headless.map_err(Error)?, keys: Vec::new() })
    }

    /// Holds a key down from the next tick on, or lets it go. Keys have the names that `on_key`
    /// hears, such as `up`, `w` or `shift`.
    pub fn hold(&mut self, key: &str, is_down: bool) -> Result<(), Error> {
        let key = crate::classroom::key_named(key).map_err(Error)?;
        self.keys.push(if is_down { KeyEvent::Press(key) } else { KeyEvent::Release(key) });
        Ok(())
    }

    /// Presses and releases a key before the next tick.
    pub fn tap(&mut self, key: &str) -> Result<(), Error> {
        self.hold(key, true).and_then(|()| self.hold(key, false))
    }

    /// Plays one tick, unless the game is over. A tick that fails is undone, with its keys.
    #[inline]
    pub fn tick(&mut self) -> Result<(), Error> {
        let played = if self.is_over() { Ok(()) } else { self.headless.tick(&self.keys) };
        self.keys.clear();
        played.map_err(Error)
    }

    /// Whether it has been won or lost.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.headless.is_over()
    }

    /// The last tick that went well. It fails only if undoing a failed tick does.
    pub fn snapshot(&mut self) -> Result<Snapshot, Error> {
        self.headless.snapshot().map(Snapshot).map_err(Error)
    }

    /// The lines that the rules have printed, and any warnings, since this was last called.
    #[inline]
    pub fn take_output(&mut self) -> Vec<String> {
        let engine = self.headless.engine();
        if engine.has_output() { engine.take_output() } else { Vec::new() }
    }

    /// The game so far, with all its rules.
    pub fn recording(&self) -> Recording {
        Recording(self.headless.recording())
    }
}

/// A whole game, as a `.coil` file holds it.
#[derive(Clone)]
pub struct Recording(pub(crate) timeline::Recording);

impl Recording {
    /// Reads the text of a `.coil` file. `file_name` is only for messages.
    pub fn from_text(file_name: &str, text: &str) -> Result<Self, Error> {
        timeline::Recording::from_text(file_name, &text.replace("\r\n", "\n"))
            .map(Self)
            .map_err(Error)
    }

    /// The text of a `.coil` file.
    pub fn to_text(&self) -> String {
        self.0.to_text()
    }

    /// Plays it again, and shows `visit` every tick from tick 0.
    pub fn replay(&self, mut visit: impl FnMut(Snapshot)) -> Result<(), Error> {
        give_clock(PROCESSOR_CLOCK);
        let mut playback = self.0.play().map_err(Error)?;
        visit(Snapshot(playback.snapshot()));
        while playback.step().map_err(Error)? {
            visit(Snapshot(playback.snapshot()));
        }
        Ok(())
    }
}
