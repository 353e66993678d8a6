//! Best scores: which games count, and which are alike enough to compare. Those are one "mix".

pub mod best;

use super::{Effect, Outbox, Phase, Session};
use crate::project::{Entry, Recipe, SeedAndDate, Sources};
use crate::script::RulesVersion;
use best::{BestScores, merge_scores};

/// How a finished game compares with others of its mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// With this game included, if it counts. `None` until a game has scored.
    pub best: Option<i64>,
    pub is_new_best: bool,
    /// The end of a sentence such as "This game does not count: ...".
    pub why_not_counted: Option<&'static str>,
}

/// One game's claim to a best score.
#[derive(Default)]
struct Claim {
    game_number: u64,
    mix: String,
    last_tick: u64,
    was_slowed: bool,
    /// The score that counts if the game is abandoned now.
    score: Option<i64>,
    standing: Option<Standing>,
}

#[derive(Default)]
pub struct Scores {
    best: BestScores,
    claim: Claim,
    /// For when there is no game to take the date from.
    today: String,
}

impl Scores {
    pub fn best(&self) -> &BestScores {
        &self.best
    }

    /// The date that names the mix of a variant that seeds itself from the date.
    pub fn date<'a>(&'a self, session: Option<&'a Session>) -> &'a str {
        session.map_or(&self.today, |session| &session.seed_and_date().date)
    }

    /// `None` until the game is over.
    pub fn standing(&self, session: &Session) -> Option<Standing> {
        self.claim.standing.filter(|_| session.phase() == Phase::Over)
    }

    pub fn adopt(&mut self, stored: BestScores, today: String) {
        self.today = today;
        merge_scores(&mut self.best, stored);
    }

    /// Counts the game with the score that it has now. Says whether that is a new best.
    pub fn settle(&mut self, outbox: &mut Outbox) -> bool {
        let mix = &self.claim.mix;
        let to_beat = self.best.get(mix).copied().unwrap_or(0);
        let Some(score) = self.claim.score.take().filter(|score| *score > to_beat) else {
            return false;
        };
        self.best.insert(mix.clone(), score);
        outbox.effects.push(Effect::StoreScore { mix: mix.clone(), score });
        true
    }

    /// Due after anything that may have changed the session. A new number means a new session.
    pub fn track(&mut self, session: Option<&Session>, game_number: u64, outbox: &mut Outbox) {
        if self.claim.game_number != game_number {
            self.settle(outbox);
            let mix = session.map(|session| name_of_mix(session.version())).unwrap_or_default();
            self.claim = Claim { game_number, mix, ..Claim::default() };
        }
        let Some(session) = session else { return };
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
            let is_new_best = self.settle(outbox);
            let best = self.best.get(&self.claim.mix).copied();
            self.claim.standing = Some(Standing { best, is_new_best, why_not_counted });
        }
    }
}

/// Loads the rules, which is too slow for every frame. `None` if they do not load.
pub fn mix_of(recipe: &Recipe, sources: &Sources, date: &str) -> Option<String> {
    let seed_and_date = SeedAndDate::new(1, date.to_owned());
    RulesVersion::load(recipe, sources, &seed_and_date).as_ref().ok().map(name_of_mix)
}

/// Equal for two games only if their rules, files, level, settings and chosen seed all are.
fn name_of_mix(version: &RulesVersion) -> String {
    let mut parts = Vec::new();
    for rule in version.rules.iter().filter(|rule| !rule.switched_off) {
        let moved = rule.settings.iter().filter(|setting| setting.value != setting.default);
        let moved = moved.map(|setting| format!(" {}={}", setting.name, setting.value));
        parts.push(rule.name.clone() + &moved.collect::<String>());
    }
    parts.sort();
    parts.extend(version.recipe.level.iter().map(|level| format!("level {level}")));
    parts.extend(version.variant.seed.map(|seed| format!("seed {seed}")));
    let own = version.sources.paths().into_iter().map(|path| version.sources.read(&path));
    let prints = own.filter_map(|entry| match entry {
        Entry::File(text) => Some(fingerprint(&text)),
        _ => None,
    });
    parts.extend(prints.reduce(u64::wrapping_add).map(|print| format!("files {print:016x}")));
    parts.join(", ")
}

/// FNV-1a, since the standard library's hash may change between releases.
fn fingerprint(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

/// The highest among the snakes that people steer.
fn steered_score(session: &Session) -> Option<i64> {
    let steered = session.snapshot().snakes.iter().filter(|snake| snake.keys.is_some());
    steered.map(|snake| snake.score).max()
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
