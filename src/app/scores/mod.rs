//! Best scores and best runs, and which games count towards them.

pub mod best;
pub mod category;
pub mod runs;

use super::{Effect, LiveGame, Outbox, Phase, Session};
use best::{BestScores, merge_scores};
use category::{Category, fingerprint};
use runs::{BestRun, MAX_RUNS, NewRun, RunLists, list_old_best};

/// How a finished game compares with others of its category.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// With this game included, if it counts. `None` until a game has scored.
    pub best: Option<i64>,
    pub is_new_best: bool,
    /// The end of a sentence such as "This game does not count: ...".
    pub why_not_counted: Option<&'static str>,
}

/// What a game is up against, at the tick shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chase {
    pub score: i64,
    /// Of the other games of its category.
    pub to_beat: Option<i64>,
    pub counts: bool,
}

/// One game's claim to a best score.
#[derive(Default)]
struct Claim {
    game_number: u64,
    category: Category,
    last_tick: u64,
    was_slowed: bool,
    /// The score that counts if the game is abandoned now, unless it has been counted.
    score: Option<i64>,
    /// A game can be counted and then go on, as after an undo.
    counted: Option<Counted>,
    standing: Option<Standing>,
}

struct Counted {
    score: i64,
    /// `None` if it was not good enough for the list.
    id: Option<String>,
    /// The category's best score before this game.
    to_beat: Option<i64>,
}

#[derive(Default)]
pub struct Scores {
    best: BestScores,
    runs: RunLists,
    claim: Claim,
    /// For when there is no game to take the date from.
    today: String,
}

impl Scores {
    pub fn best(&self) -> &BestScores {
        &self.best
    }

    /// The best first.
    pub fn runs_of(&self, category: &str) -> Vec<BestRun> {
        let mut list = self.runs.get(category).cloned().unwrap_or_default();
        list_old_best(&mut list, self.best.get(category).copied());
        list
    }

    /// That of the live game.
    pub fn category(&self) -> &Category {
        &self.claim.category
    }

    /// The id under which the live game is listed.
    pub fn latest_run(&self) -> Option<&str> {
        self.claim.counted.as_ref()?.id.as_deref()
    }

    /// The date that names the category of a variant that seeds itself from the date.
    pub fn date<'a>(&'a self, session: Option<&'a Session>) -> &'a str {
        session.map_or(&self.today, |session| &session.seed_and_date().date)
    }

    /// `None` until the game is over.
    pub fn standing(&self, session: &Session) -> Option<Standing> {
        self.claim.standing.filter(|_| session.phase() == Phase::Over)
    }

    /// `None` unless one person plays for a score.
    pub fn chase(&self, session: &Session) -> Option<Chase> {
        let is_alone = session.snapshot().people().count() == 1;
        let is_played = !session.is_watching() && !session.version().recipe.autopilot;
        let score = steered_score(session).filter(|_| is_alone && is_played)?;
        let counts = why_not_counted(session, self.claim.was_slowed).is_none();
        Some(Chase { score, to_beat: self.to_beat(), counts })
    }

    /// The score of a game that still counts and has yet to end, if it has one.
    pub fn at_stake(&self) -> Option<i64> {
        self.claim.score.filter(|score| *score > 0)
    }

    pub fn adopt(&mut self, stored: BestScores, today: String) {
        self.today = today;
        merge_scores(&mut self.best, stored);
    }

    pub fn adopt_runs(&mut self, stored: RunLists) {
        self.runs.extend(stored);
    }

    /// Counts the game with the score that it has now.
    pub fn settle(&mut self, live: &LiveGame, outbox: &mut Outbox) {
        let counted = self.claim.counted.as_ref().map_or(0, |counted| counted.score);
        let Some(score) = self.at_stake().filter(|score| *score > counted) else { return };
        let to_beat = self.to_beat();
        let id = self.list_run(score, live, outbox);
        self.claim.counted = Some(Counted { score, id, to_beat });
        let category = &self.claim.category.name;
        if self.best.get(category).is_none_or(|best| score > *best) {
            self.best.insert(category.clone(), score);
            outbox.effects.push(Effect::StoreScore { category: category.clone(), score });
        }
    }

    /// Call this after anything that may have changed the session.
    pub fn track(&mut self, live: &LiveGame, outbox: &mut Outbox) {
        let game_number = live.game_number();
        if self.claim.game_number != game_number {
            self.settle(live, outbox);
            let category =
                live.session().map(|session| Category::of(session.version())).unwrap_or_default();
            self.claim = Claim { game_number, category, ..Claim::default() };
        }
        let Some(session) = live.session() else { return };
        let claim = &mut self.claim;
        if claim.last_tick != session.timeline().last_tick() {
            claim.last_tick = session.timeline().last_tick();
            claim.was_slowed |= session.slowness() > 1;
            claim.score = steered_score(session);
            claim.standing = None;
        }
        let why_not_counted = why_not_counted(session, claim.was_slowed);
        if why_not_counted.is_some() {
            claim.score = None;
        }
        if session.phase() == Phase::Over && claim.standing.is_none() {
            self.settle(live, outbox);
            let best = self.best.get(&self.claim.category.name).copied();
            let score = self.claim.score.take().filter(|score| *score > 0);
            let is_new_best = score > self.to_beat() && score == best;
            self.claim.standing = Some(Standing { best, is_new_best, why_not_counted });
        }
    }

    fn to_beat(&self) -> Option<i64> {
        let best = || self.best.get(&self.claim.category.name).copied();
        self.claim.counted.as_ref().map_or_else(best, |counted| counted.to_beat)
    }

    /// Gives the run's id, if it has earned a place.
    fn list_run(&mut self, score: i64, live: &LiveGame, outbox: &mut Outbox) -> Option<String> {
        let category = self.claim.category.name.clone();
        if self.runs_of(&category).get(MAX_RUNS - 1).is_some_and(|last| last.score >= score) {
            return None;
        }
        let recording = live.recording_of(self.claim.game_number)?;
        let date = Some(recording.date().to_owned());
        let recording = recording.to_text();
        let id = Some(format!("{:016x}", fingerprint(&recording)));
        let new = NewRun {
            run: BestRun {
                score,
                date,
                id: id.clone(),
                bytes: recording.len(),
                ..BestRun::default()
            },
            recording,
            replaces: self.latest_run().map(str::to_owned),
            earlier_best: self.best.get(&category).copied(),
            category: category.clone(),
        };
        new.place_in(self.runs.entry(category).or_default());
        outbox.effects.push(Effect::StoreRun(Box::new(new)));
        id
    }
}

/// The highest among the snakes that people steer.
fn steered_score(session: &Session) -> Option<i64> {
    session.snapshot().people().map(|snake| snake.score).max()
}

fn why_not_counted(session: &Session, was_slowed: bool) -> Option<&'static str> {
    let is_altered = session.timeline().is_altered();
    let snapshot = session.snapshot();
    // A game of clicks, or with no snake, was played though no snake was steered.
    let is_for_steering = !snapshot.snakes.is_empty() && !snapshot.hears_clicks;
    let is_unsteered = is_for_steering && steered_score(session).is_none();
    let reasons = [
        (session.is_watching(), "it is a recording"),
        (session.version().recipe.autopilot, "the autopilot played it"),
        (is_altered && session.is_edited(), "it was edited"),
        (is_altered, "it was rewound"),
        (was_slowed, "it was played in slow motion"),
        (session.phase() == Phase::Over && is_unsteered, "nobody steered"),
    ];
    reasons.into_iter().find_map(|(holds, why)| holds.then_some(why))
}
