//! A category: the games that are alike enough to compare their scores.

use std::hash::Hasher;

use crate::project::{Entry, Medals, Recipe, RuleSummary, SeedAndDate, Sources, built_in};
use crate::script::RulesVersion;
use crate::world::Checksum;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Category {
    /// What its scores are stored under.
    pub name: String,
    /// For people to read.
    pub title: String,
    pub medals: Medals,
}

impl Category {
    pub fn of(version: &RulesVersion) -> Self {
        let title = version.variant.title.clone();
        Self { name: name_of_category(version), title, medals: version.medals }
    }
}

/// Loads the rules, which is too slow for every frame. `None` if they do not load.
pub fn category_of(recipe: &Recipe, sources: &Sources, date: &str) -> Option<Category> {
    let seed_and_date = SeedAndDate::new(1, date.to_owned());
    RulesVersion::load(recipe, sources, &seed_and_date).as_ref().ok().map(Category::of)
}

/// Equal for two games only if their rules, files, level, settings and chosen seed all are.
fn name_of_category(version: &RulesVersion) -> String {
    let mut parts = Vec::new();
    let twist = daily_twist(version);
    for rule in version.rules.iter().filter(|rule| !rule.switched_off && Some(*rule) != twist) {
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

/// The rule that `daily` has drawn for the day. Stored names leave it out, as the seed implies it.
fn daily_twist(version: &RulesVersion) -> Option<&RuleSummary> {
    let is_daily = |rule: &RuleSummary| rule.name == "daily" && built_in::owns(&rule.path);
    let last_used = &version.rules[version.rules.iter().position(is_daily)?.checked_sub(1)?];
    let is_chosen = version.recipe.rules.contains(&last_used.name);
    (!is_chosen && last_used.name != "extra_walls").then_some(last_used)
}

/// Stored names contain it, so it cannot be the standard library's hash, which may change.
pub(super) fn fingerprint(text: &str) -> u64 {
    let mut checksum = Checksum::default();
    checksum.write(text.as_bytes());
    checksum.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fingerprint_is_the_fnv_1a_hash_that_stored_scores_are_named_by() {
        assert_eq!(["", "a"].map(fingerprint), [0xcbf2_9ce4_8422_2325, 0xaf63_dc4c_8601_ec8c]);
    }
}
