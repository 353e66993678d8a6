//! A tournament that has been played, shown a match at a time so that its standings build up.

mod command;
mod keys;

use std::cell::Cell;
use std::rc::Rc;

use crate::app::{Effect, LiveGame, Outbox, Session};
use crate::classroom::{Bout, Tally};
use crate::project::Files;
use crate::timeline::Recording;
pub use command::ArenaCommand;

pub struct Match {
    /// As in `games.csv`. Void games are not shown, and leave gaps.
    pub number: usize,
    pub bout: Bout,
    /// The path of its recording.
    pub recording: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Showing {
    Standings,
    /// Still the standings, until the host has read the next match's recording.
    Opening,
    Match {
        has_ended: bool,
    },
}

pub struct Arena {
    /// Of the contestants.
    names: Vec<String>,
    matches: Vec<Match>,
    /// How many of the matches are in the standings.
    counted: usize,
    standings: Vec<Tally>,
    showing: Showing,
    page: usize,
    /// Set by the view, which alone knows what fits.
    pages: Cell<usize>,
}

impl Arena {
    pub fn new(names: Vec<String>, matches: Vec<Match>) -> Self {
        Self {
            standings: Tally::ranking(names.len(), []),
            names,
            matches,
            counted: 0,
            showing: Showing::Standings,
            page: 0,
            pages: Cell::new(1),
        }
    }

    /// Whether the standings show, and not a match.
    pub fn is_open(&self) -> bool {
        !matches!(self.showing, Showing::Match { .. })
    }

    pub fn name(&self, contestant: usize) -> &str {
        &self.names[contestant]
    }

    /// The best first, by the matches that have been watched or skipped.
    pub fn standings(&self) -> &[Tally] {
        &self.standings
    }

    /// `None` once the standings are final.
    pub fn next_match(&self) -> Option<&Match> {
        self.matches.get(self.counted)
    }

    /// The latest that is in the standings.
    pub fn last_match(&self) -> Option<&Match> {
        self.matches[..self.counted].last()
    }

    /// The number of the tournament's final match.
    pub fn length(&self) -> usize {
        self.matches.last().map_or(0, |last| last.number)
    }

    /// Which to show, from 0, given that the standings take so many pages.
    pub fn page_among(&self, pages: usize) -> usize {
        self.pages.set(pages.max(1));
        self.page.min(self.pages.get() - 1)
    }

    pub fn command(
        &mut self,
        command: ArenaCommand,
        files: Rc<dyn Files>,
        live: &mut LiveGame,
        outbox: &mut Outbox,
    ) {
        self.advance(live.session());
        let counted = match (command, self.showing) {
            (ArenaCommand::Leave, Showing::Match { has_ended }) => {
                live.end(files);
                self.counted + usize::from(has_ended)
            }
            (ArenaCommand::Leave, _) | (_, Showing::Match { .. }) => return,
            (ArenaCommand::Watch, _) => return self.ask_for_recording(outbox),
            (ArenaCommand::Turn(step), _) => return self.turn(step),
            (ArenaCommand::Skip, _) => self.counted + 1,
            (ArenaCommand::SkipRound, _) => self.counted + self.left_in_round(),
            (ArenaCommand::SkipToEnd, _) => self.matches.len(),
            (ArenaCommand::Back, _) => self.counted.saturating_sub(1),
            (ArenaCommand::Restart, _) => 0,
        };
        outbox.toasts.clear();
        self.showing = Showing::Standings;
        self.count_up_to(counted.min(self.matches.len()));
    }

    /// Plays the recording at `path`, if it is still the one that is wanted.
    pub fn watch(
        &mut self,
        path: &str,
        read: Result<String, String>,
        files: Rc<dyn Files>,
        live: &mut LiveGame,
        outbox: &mut Outbox,
    ) {
        let is_next = self.next_match().is_some_and(|next| next.recording == path);
        if self.showing != Showing::Opening || !is_next {
            return;
        }
        outbox.toasts.clear();
        let started = read.and_then(|text| {
            Recording::from_text(path, &text)
                .and_then(|recording| live.watch(recording, files, &[], outbox))
                .map_err(|error| error.message)
        });
        self.showing = match started {
            Ok(()) => Showing::Match { has_ended: false },
            Err(why) => {
                outbox.warn(&format!("this match can only be skipped: {why}"));
                Showing::Standings
            }
        };
        if let Some(session) = live.session_mut() {
            session.go_on();
        }
    }

    /// Notes the end of a match, so that it counts even after being rewound to talk about it.
    pub fn advance(&mut self, session: Option<&Session>) {
        if let (Showing::Match { has_ended }, Some(session)) = (&mut self.showing, session) {
            *has_ended |= !session.timeline().is_rewound();
        }
    }

    fn ask_for_recording(&mut self, outbox: &mut Outbox) {
        if let Some(next) = self.next_match() {
            outbox.effects.push(Effect::ReadRecording(next.recording.clone()));
            self.showing = Showing::Opening;
        }
    }

    fn turn(&mut self, step: isize) {
        let pages = self.pages.get();
        let page = self.page.min(pages - 1) as isize;
        self.page = (page + step).rem_euclid(pages as isize) as usize;
    }

    /// The matches of a round share a seed.
    fn left_in_round(&self) -> usize {
        let mut rounds =
            self.matches[self.counted..].chunk_by(|one, other| one.bout.seed == other.bout.seed);
        rounds.next().map_or(0, <[Match]>::len)
    }

    fn count_up_to(&mut self, counted: usize) {
        if std::mem::replace(&mut self.counted, counted) != counted {
            let bouts = self.matches[..counted].iter().map(|counted| &counted.bout);
            self.standings = Tally::ranking(self.names.len(), bouts);
            self.page = 0;
        }
    }
}
