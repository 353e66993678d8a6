//! One failed test: why it failed, and its game, which plays apart from the pupil's own.

use std::time::Duration;

use super::{Scroll, sketched};
use crate::app::{Outbox, Phase, Rewind, Session};
use crate::classroom::TestFailure;
use crate::grid::Cell;
use crate::timeline::Recording;
use crate::world::{Snapshot, Status};

/// Most tests last a tick or two, which at a game's own speed would be missed.
const SECONDS_TO_WATCH: f64 = 6.0;
const TICKS_A_SECOND: (f64, f64) = (1.2, 30.0);

pub struct Inspection {
    pub(super) index: usize,
    name: String,
    failure: TestFailure,
    expected: Option<Snapshot>,
    differences: Vec<Cell>,
    game: Option<Session>,
    /// Its game has yet to reach the tick that it is first shown at.
    is_opening: bool,
    /// The first Watch plays from the start, and any later one from the tick shown.
    has_been_watched: bool,
    pub(super) scroll: Scroll,
}

impl Inspection {
    /// The expected board takes its looks from the test's game, or failing that from `own_game`.
    pub(super) fn new(
        index: usize,
        name: &str,
        failure: &TestFailure,
        own_game: Option<&Session>,
    ) -> Self {
        let mut game = failure.recording.as_ref().and_then(|text| {
            Session::watch(Recording::from_text(name, text).ok()?, &mut Outbox::default()).ok()
        });
        let models = Vec::from_iter(game.iter().chain(own_game).map(|game| &**game.snapshot()));
        let expected = failure.expected_board.as_deref();
        let boards = expected.zip(failure.actual_board.as_deref());
        let expected = expected.and_then(|sketch| sketched::snapshot_of(sketch, &models));
        if let Some(game) = &mut game {
            game.rewind(Rewind::ToEnd);
        }
        Self {
            index,
            name: name.to_owned(),
            failure: failure.clone(),
            expected,
            differences: boards
                .map_or(Vec::new(), |(one, other)| sketched::differences(one, other)),
            game,
            is_opening: true,
            has_been_watched: false,
            scroll: Scroll::default(),
        }
    }

    /// Among the tests.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn failure(&self) -> &TestFailure {
        &self.failure
    }

    /// The error's help, without the hint and the boards in letters, which are shown otherwise.
    pub fn advice(&self) -> Vec<&str> {
        let TestFailure { error, hint, expected_board, actual_board, .. } = &self.failure;
        let rows = || expected_board.iter().chain(actual_board).flat_map(|board| board.lines());
        let is_of_a_board =
            |word: &str| ["expected", "got", "<"].contains(&word) || rows().any(|row| row == word);
        let is_hint = |line: &str| hint.as_ref().is_some_and(|hint| line.ends_with(hint));
        let lines = error.help.iter().flat_map(|help| help.lines());
        lines.filter(|line| !is_hint(line) && !line.split_whitespace().all(is_of_a_board)).collect()
    }

    pub fn expected(&self) -> Option<&Snapshot> {
        self.expected.as_ref()
    }

    /// Where the two boards differ, while the test's game shows its last tick.
    pub fn differences(&self) -> &[Cell] {
        let is_at_end = |game: &Session| game.snapshot().tick == game.timeline().last_tick();
        if self.game.as_ref().is_some_and(is_at_end) { &self.differences } else { &[] }
    }

    /// `None` if the test failed before its game began.
    pub fn game(&self) -> Option<&Session> {
        self.game.as_ref()
    }

    pub fn can_be_watched(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.timeline().last_tick() > 0)
    }

    pub fn is_playing(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.phase() == Phase::Playing)
    }

    pub fn scroll(&self) -> &Scroll {
        &self.scroll
    }

    pub(super) fn watch_or_pause(&mut self) {
        self.is_opening = false;
        match (self.is_playing(), self.can_be_watched(), &mut self.game) {
            (true, _, Some(game)) => game.pause(),
            (false, true, Some(game)) => {
                if !std::mem::replace(&mut self.has_been_watched, true) {
                    game.rewind(Rewind::To(0));
                }
                game.go_on();
            }
            _ => {}
        }
    }

    pub(super) fn seek(&mut self, tick: u64) {
        self.is_opening = false;
        self.has_been_watched = true;
        if let Some(game) = &mut self.game {
            game.rewind(Rewind::To(tick));
        }
    }

    /// Says whether there is anything new to show.
    pub(super) fn advance(&mut self, elapsed: Duration, clock: &dyn Fn() -> Duration) -> bool {
        let Some(game) = &mut self.game else { return false };
        if self.is_opening && game.snapshot().tick == game.timeline().last_tick() {
            self.is_opening = false;
            // Unless the game has ended, a dead snake is not drawn. So show its last moment alive.
            let goes_on = game.snapshot().status == Status::Playing;
            let dead = game.snapshot().snakes.iter().filter(|snake| !snake.alive);
            let death = dead.filter_map(|snake| snake.died_at).max();
            if let Some(tick) = death.filter(|_| goes_on && self.expected.is_none()) {
                game.rewind(Rewind::To(tick.saturating_sub(1)));
            }
            return true;
        }
        let (slowest, fastest) = TICKS_A_SECOND;
        let pace = (game.timeline().last_tick() as f64 / SECONDS_TO_WATCH).clamp(slowest, fastest);
        let stretch =
            if game.phase() == Phase::Playing { pace / game.snapshot().speed } else { 1.0 };
        let elapsed =
            Duration::try_from_secs_f64(elapsed.as_secs_f64() * stretch).unwrap_or(elapsed);
        let was_moving = !game.motion().is_at_rest();
        let has_news = game.advance(elapsed, clock, &mut Outbox::default());
        game.due_sounds();
        has_news || was_moving
    }
}
