//! Best scores: which games count, and which games are alike enough to compare.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::{App, Game, Phase};
use crate::project::{Entry, Recipe, SeedAndDate};
use crate::script::RulesVersion;

/// By the name of the mix.
pub type BestScores = BTreeMap<String, i64>;

/// Adds `more` to `best`, with the higher score for a mix that is in both.
pub fn keep_higher(best: &mut BestScores, more: BestScores) {
    for (mix, score) in more {
        let kept = best.entry(mix).or_insert(score);
        *kept = score.max(*kept);
    }
}

/// How a finished game compares with others of its mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// With this game included, if it counts. `None` until a game has scored.
    pub best: Option<i64>,
    pub is_new_best: bool,
    /// The end of a sentence such as "This game does not count: ...".
    pub why_not_counted: Option<&'static str>,
}

/// What is known of one game's claim to a best score.
pub(super) struct Claim {
    mix: String,
    last_tick: u64,
    was_slowed: bool,
    standing: Option<Standing>,
}

#[derive(Default)]
pub(super) struct Scores {
    best: BestScores,
    unsaved: BestScores,
    /// The mix and score of the game in progress, which count if it is abandoned.
    running: Option<(String, i64)>,
    /// For when there is no game to take the date from.
    today: String,
    /// Naming a mix means loading its rules, which is too slow for every frame.
    named: RefCell<Vec<(Recipe, String, Option<String>)>>,
}

impl Scores {
    /// Says whether the running score was a new best.
    fn settle(&mut self) -> bool {
        let Some((mix, score)) = self.running.take() else { return false };
        let is_best = score > self.best.get(&mix).copied().unwrap_or(0);
        if is_best {
            self.best.insert(mix.clone(), score);
            self.unsaved.insert(mix, score);
        }
        is_best
    }

    pub fn forget_files(&mut self) {
        self.named.get_mut().clear();
    }
}

/// The same for two games just if they have the same rules, level, settings and chosen seed.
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

impl Game {
    /// `None` until the game is over.
    pub fn standing(&self) -> Option<Standing> {
        self.claim.as_ref()?.standing.filter(|_| self.phase == Phase::Over)
    }

    /// The highest among the snakes that people steer.
    fn steered_score(&self) -> Option<i64> {
        let steered = self.snapshot().snakes.iter().filter(|snake| snake.keys.is_some());
        steered.map(|snake| snake.score).max()
    }

    fn why_not_counted(&self, claim: &Claim) -> Option<&'static str> {
        let is_altered = self.timeline.is_altered();
        let reasons = [
            (self.is_watching, "it is a recording"),
            (self.version().recipe.autopilot, "the autopilot played it"),
            (is_altered && self.is_edited, "it was edited"),
            (is_altered, "it was rewound"),
            (claim.was_slowed, "it was played in slow motion"),
            (self.phase == Phase::Over && self.steered_score().is_none(), "nobody steered"),
        ];
        reasons.into_iter().find_map(|(holds, why)| holds.then_some(why))
    }
}

impl App {
    /// Today's, for a variant that seeds itself from the date.
    pub fn best_score(&self, recipe: &Recipe) -> Option<i64> {
        let date = self.game().map_or(&self.scores.today, |game| &game.seed_and_date().date);
        let mut named = self.scores.named.borrow_mut();
        let known = named.iter().position(|known| known.0 == *recipe && known.1 == *date);
        let place = known.unwrap_or_else(|| {
            let seed_and_date = SeedAndDate { seed: 1, date: date.clone() };
            let version = RulesVersion::load(recipe, &self.loader.fresh_sources(), &seed_and_date);
            named.push((
                recipe.clone(),
                seed_and_date.date,
                version.as_ref().ok().map(name_of_mix),
            ));
            named.len() - 1
        });
        self.scores.best.get(named[place].2.as_ref()?).copied()
    }

    /// Takes in what is stored, which other windows may have added to.
    pub fn learn_scores(&mut self, stored: BestScores, today: String) {
        self.scores.today = today;
        keep_higher(&mut self.scores.best, stored);
        self.revision += 1;
    }

    pub fn take_new_scores(&mut self) -> BestScores {
        std::mem::take(&mut self.scores.unsaved)
    }

    /// Counts the game in progress with the score that it has.
    pub fn abandon_game(&mut self) {
        self.scores.settle();
    }

    /// To be called after anything that may have changed the game, or replaced it.
    pub(super) fn follow_score(&mut self) {
        let scores = &mut self.scores;
        if self.game.as_ref().is_none_or(|game| game.claim.is_none()) {
            scores.settle();
        }
        let Some(game) = &mut self.game else { return };
        let mut claim = game.claim.take().unwrap_or_else(|| Claim {
            mix: name_of_mix(game.version()),
            last_tick: 0,
            was_slowed: false,
            standing: None,
        });
        let last_tick = game.timeline.last_tick();
        let has_ticked = std::mem::replace(&mut claim.last_tick, last_tick) != last_tick;
        claim.was_slowed |= has_ticked && game.slowness > 1;
        let why_not_counted = game.why_not_counted(&claim);
        if why_not_counted.is_some() {
            scores.running = None;
        } else if has_ticked {
            scores.running = game.steered_score().map(|score| (claim.mix.clone(), score));
        }
        if has_ticked {
            claim.standing = None;
        }
        if game.phase == Phase::Over && claim.standing.is_none() {
            let is_new_best = scores.settle();
            let best = scores.best.get(&claim.mix).copied();
            claim.standing = Some(Standing { best, is_new_best, why_not_counted });
        }
        game.claim = Some(claim);
    }
}
