//! The best runs of a category, kept in the same order by the app and by the store.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Of one category.
pub const MAX_RUNS: usize = 10;

/// By the name of the category, the best first.
pub type RunLists = BTreeMap<String, Vec<BestRun>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BestRun {
    pub score: i64,
    /// As `YYYY-MM-DD`. A best score from before runs were listed has none, and no id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// Names its recording.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The size of its recording, or 0 if that is not kept.
    #[serde(default)]
    pub bytes: usize,
    /// What a later version has stored, to be written back.
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

impl BestRun {
    /// `None` unless there is a recording to watch.
    pub fn recording(&self) -> Option<&str> {
        self.id.as_deref().filter(|_| self.bytes > 0)
    }
}

/// A game that has earned a place in its category's list.
#[derive(Clone, Debug, PartialEq)]
pub struct NewRun {
    pub category: String,
    pub run: BestRun,
    /// The text of its recording.
    pub recording: String,
    /// The id under which the same game was listed when it had scored less.
    pub replaces: Option<String>,
    /// The category's best score until now, which may be older than the list.
    pub earlier_best: Option<i64>,
}

impl NewRun {
    /// Of equal scores the earlier stays ahead.
    pub fn place_in(&self, list: &mut Vec<BestRun>) {
        list_old_best(list, self.earlier_best);
        list.retain(|run| run.id.is_none() || run.id != self.replaces);
        if list.iter().all(|run| run.id != self.run.id) {
            let index = list.partition_point(|run| run.score >= self.run.score);
            list.insert(index, self.run.clone());
        }
        list.truncate(MAX_RUNS);
    }
}

/// Puts a `best` score that no listed run reaches at the top, as a run with no recording.
pub fn list_old_best(list: &mut Vec<BestRun>, best: Option<i64>) {
    if let Some(score) = best.filter(|best| list.iter().all(|run| run.score < *best)) {
        list.insert(0, BestRun { score, ..BestRun::default() });
        list.truncate(MAX_RUNS);
    }
}
