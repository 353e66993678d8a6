//! The table of best scores.

use std::collections::BTreeMap;

/// By the name of the category.
pub type BestScores = BTreeMap<String, i64>;

/// Adds `more` to `best`, with the higher score for a category that is in both.
pub fn merge_scores(best: &mut BestScores, more: BestScores) {
    for (category, score) in more {
        let known = best.entry(category).or_insert(score);
        *known = score.max(*known);
    }
}
