//! What the app wants written. It has no disk, so the host collects these and reports back.

use super::{App, Tone};
use crate::timeline::{Recording, Timeline};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Recording,
    Png,
    /// Starts a GIF, or ends the one that is being made.
    Film,
}

#[derive(Default)]
pub(super) struct Exports {
    pub wanted: Vec<Export>,
    /// The last game in which a tick was played, of those that a new game has replaced.
    earlier: Option<(Progress, Recording)>,
    games_replaced: u64,
    has_said_unkept: bool,
}

/// Differs whenever the recording of the last game played would.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    game: u64,
    revision: u64,
}

impl App {
    pub fn take_exports(&mut self) -> Vec<Export> {
        std::mem::take(&mut self.exports.wanted)
    }

    /// Tells people what became of a file, on the screen and in the terminal.
    pub fn announce(&mut self, outcome: Result<String, String>) {
        let (tone, label) =
            if outcome.is_ok() { (Tone::Notice, "note") } else { (Tone::Refused, "warning") };
        let (Ok(text) | Err(text)) = outcome;
        self.messages.toast(tone, &text);
        self.messages.report(format_args!("{label}: {text}"));
        self.revision += 1;
    }

    /// Says that gridcoil's own folder has failed, the first time that it does.
    pub fn say_unkept(&mut self, why: &impl std::fmt::Display) {
        if !std::mem::replace(&mut self.exports.has_said_unkept, true) {
            self.announce(Err(format!("scores, settings or games are not being kept: {why:#}")));
        }
    }

    /// `None` until a tick has been played. Watching a recording plays none.
    pub fn progress(&self) -> Option<Progress> {
        let game = self.exports.games_replaced;
        let present = self.played().map(|played| Progress { game, revision: played.revision() });
        present.or(self.exports.earlier.as_ref().map(|earlier| earlier.0))
    }

    /// The game that is showing, unless that has yet to begin and there was one before it.
    pub fn recording(&self) -> Option<Recording> {
        let timeline = self.game()?.timeline();
        let earlier = self.exports.earlier.as_ref().filter(|_| timeline.last_tick() == 0);
        Some(earlier.map_or_else(|| timeline.recording(), |earlier| earlier.1.clone()))
    }

    /// To be called as a new game is about to replace this one.
    pub(super) fn remember_game(&mut self) {
        if let Some(played) = self.played() {
            self.exports.earlier = self.progress().zip(Some(played.recording()));
        }
        self.exports.games_replaced += 1;
    }

    fn played(&self) -> Option<&Timeline> {
        let timeline = self.game()?.timeline();
        (timeline.has_played() && timeline.last_tick() > 0).then_some(timeline)
    }
}
