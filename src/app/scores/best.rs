//! The table of best scores.

use std::collections::BTreeMap;

/// By the name of the mix.
pub type BestScores = BTreeMap<String, i64>;

/// Adds `more` to `best`, with the higher score for a mix that is in both.
pub fn merge_scores(best: &mut BestScores, more: BestScores) {
    for (mix, score) in more {
        let known = best.entry(mix).or_insert(score);
        *known = score.max(*known);
    }
}
