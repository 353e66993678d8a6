//! Compares and combines rules, leaving aside whether the autopilot is on. Like the keys, that is
//! part of how a game was played, so a what-if keeps it.

use crate::project::{Recipe, Sources, built_in};
use crate::script::RulesVersion;

/// Whether they differ in more than the autopilot's switch.
pub fn have_other_rules(one: &RulesVersion, other: &RulesVersion) -> bool {
    if one.is_same_as(other) {
        return false;
    }
    let recipe = Recipe { autopilot: other.recipe.autopilot, ..one.recipe.clone() };
    // The autopilot's own file is missing from a version that has never needed it.
    let [these, those] = [one, other].map(|version| {
        let mut entries = version.sources.entries();
        entries.retain(|path, _| {
            !built_in::owns(path) || [one, other].iter().all(|it| it.sources.text(path).is_some())
        });
        entries
    });
    recipe != other.recipe || these != those
}

/// `rules`, with the autopilot switched as it is in `played`.
pub fn piloted_as(rules: &RulesVersion, played: &RulesVersion) -> RulesVersion {
    let mut entries = rules.sources.entries();
    for (path, entry) in played.sources.entries() {
        if built_in::owns(&path) {
            entries.entry(path).or_insert(entry);
        }
    }
    let recipe = Recipe { autopilot: played.recipe.autopilot, ..rules.recipe.clone() };
    RulesVersion::recorded(recipe, Sources::of_entries(entries))
}
