//! Best scores and runs, preferences and what rules keep, on the disk, which several windows may share.

mod file;
mod memory;
mod runs;
#[cfg(test)]
mod runs_tests;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use crate::app::{BestScores, NewRun, Preferences, Reply, merge_scores};
use crate::host::seed_and_date::today;
use crate::project::Kept;
use file::{JsonObject, StoredFile};
use memory::{MEMORY, add_kept, memories_in};
use runs::{Bounds, RUNS, add_run, lists_in, read_run};

const SCORES: StoredFile =
    StoredFile { name: "scores.json", is_valid: |file| scores_in(file).is_some() };
const PREFERENCES: StoredFile =
    StoredFile { name: "settings.json", is_valid: |file| preferences_in(file).is_some() };

fn scores_in(file: &JsonObject) -> Option<BestScores> {
    file.get("best").map_or(Some(BestScores::new()), |best| BestScores::deserialize(best).ok())
}

fn preferences_in(file: &JsonObject) -> Option<Preferences> {
    Preferences::deserialize(file).ok()
}

/// Puts in `file` whatever differs between `old` and `new`, so as to undo no other window's change.
fn apply_difference(file: &mut Value, old: &Value, new: &Value) {
    // serde also reads a struct from a list, which cannot be indexed by name.
    match new.as_object().filter(|_| file.is_object() || file.is_null()) {
        Some(entries) => {
            for (name, value) in entries.iter().filter(|(name, value)| old[name] != **value) {
                apply_difference(&mut file[name], &old[name], value);
            }
        }
        None => *file = new.clone(),
    }
}

/// What is yet to be written.
#[derive(Default)]
struct Batch {
    scores: BestScores,
    /// By game.
    kept: BTreeMap<String, Kept>,
    written_preferences: Preferences,
    wanted_preferences: Preferences,
}

impl Batch {
    /// Gives all the stored scores, if it had any to add.
    fn write(&self, folder: &Path, warnings: &mut Vec<String>) -> anyhow::Result<BestScores> {
        let mut stored = Ok(JsonObject::new());
        if !self.scores.is_empty() {
            stored = SCORES.update(folder, warnings, |file| {
                let mut best = scores_in(file).unwrap_or_default();
                merge_scores(&mut best, self.scores.clone());
                file.insert("best".into(), Value::from_iter(best));
            });
        }
        if self.written_preferences != self.wanted_preferences {
            let old = serde_json::to_value(&self.written_preferences)?;
            let new = serde_json::to_value(&self.wanted_preferences)?;
            PREFERENCES.update(folder, warnings, |file| {
                let mut whole = Value::Object(std::mem::take(file));
                apply_difference(&mut whole, &old, &new);
                if let Value::Object(changed) = whole {
                    *file = changed;
                }
            })?;
        }
        if !self.kept.is_empty() {
            MEMORY.update(folder, warnings, |file| add_kept(file, &self.kept))?;
        }
        Ok(scores_in(&stored?).unwrap_or_default())
    }
}

pub struct ProfileStore {
    folder: Result<PathBuf, String>,
    /// It is emptied only by a write that worked, so the next one makes up for a failure.
    batch: Batch,
    /// Those that could not be written yet, oldest first. They can still be watched.
    unwritten_runs: Vec<NewRun>,
    /// None is given twice.
    warnings_given: Vec<String>,
}

impl ProfileStore {
    pub fn new(folder: anyhow::Result<PathBuf>) -> Self {
        let folder = folder.map_err(|error| error.to_string());
        Self {
            folder,
            batch: Batch::default(),
            unwritten_runs: Vec::new(),
            warnings_given: Vec::new(),
        }
    }

    /// What is stored, for the app to start with.
    pub fn load(&mut self) -> Vec<Reply> {
        let mut replies = Vec::new();
        let mut warnings = Vec::new();
        let [scores, runs, preferences, memory] =
            [SCORES, RUNS, PREFERENCES, MEMORY].map(|stored| {
                let Ok(folder) = &self.folder else { return JsonObject::new() };
                let loaded = stored.load(folder, &mut warnings);
                loaded.map_err(|why| replies.push(failed(why))).unwrap_or_default()
            });
        replies
            .push(Reply::Scores { best: scores_in(&scores).unwrap_or_default(), today: today() });
        replies.push(Reply::Runs(lists_in(&runs)));
        replies.push(Reply::Preferences(preferences_in(&preferences).unwrap_or_default()));
        replies.push(Reply::Memories(memories_in(&memory)));
        self.with_warnings(replies, warnings)
    }

    pub fn add_score(&mut self, category: String, score: i64) -> Vec<Reply> {
        self.batch.scores.insert(category, score);
        self.write()
    }

    pub fn add_run(&mut self, run: NewRun) -> Vec<Reply> {
        self.unwritten_runs.push(run);
        self.write_runs()
    }

    pub fn find_runs(&mut self) -> Vec<Reply> {
        if !self.unwritten_runs.is_empty() {
            return self.write_runs();
        }
        let mut warnings = Vec::new();
        let loaded = self.folder().and_then(|folder| RUNS.load(&folder, &mut warnings));
        let reply = loaded.map_or_else(failed, |file| Reply::Runs(lists_in(&file)));
        self.with_warnings(vec![reply], warnings)
    }

    pub fn read_run(&self, id: String) -> Reply {
        let read = match self.unwritten_runs.iter().find(|new| new.run.id.as_ref() == Some(&id)) {
            Some(new) => Ok(new.recording.clone()),
            None => self.folder.clone().and_then(|folder| read_run(&folder, &id)),
        };
        Reply::Run(id, read)
    }

    pub fn keep(&mut self, game: String, kept: Kept) -> Vec<Reply> {
        self.batch.kept.entry(game).or_default().extend(kept);
        self.write()
    }

    pub fn change_preferences(&mut self, before: Preferences, after: Preferences) -> Vec<Reply> {
        if self.batch.written_preferences == self.batch.wanted_preferences {
            self.batch.written_preferences = before;
        }
        self.batch.wanted_preferences = after;
        self.write()
    }

    /// Writes whatever is still owed.
    pub fn write(&mut self) -> Vec<Reply> {
        let mut replies = self.write_runs();
        let mut warnings = Vec::new();
        let written = self.folder().and_then(|folder| self.batch.write(&folder, &mut warnings));
        let reply = written.map_or_else(failed, |best| {
            self.batch = Batch::default();
            Reply::Scores { best, today: today() }
        });
        replies.push(reply);
        self.with_warnings(replies, warnings)
    }

    fn write_runs(&mut self) -> Vec<Reply> {
        let mut warnings = Vec::new();
        let mut reply = None;
        while let Some(new) = self.unwritten_runs.first() {
            match self
                .folder()
                .and_then(|folder| add_run(&folder, new, Bounds::USUAL, &mut warnings))
            {
                Ok(lists) => reply = Some(Reply::Runs(lists)),
                Err(why) => {
                    reply = Some(failed(why));
                    break;
                }
            }
            self.unwritten_runs.remove(0);
        }
        self.with_warnings(Vec::from_iter(reply), warnings)
    }

    fn folder(&self) -> anyhow::Result<PathBuf> {
        self.folder.clone().map_err(anyhow::Error::msg)
    }

    fn with_warnings(&mut self, mut replies: Vec<Reply>, warnings: Vec<String>) -> Vec<Reply> {
        for warning in warnings {
            if !self.warnings_given.contains(&warning) {
                replies.push(Reply::Warning(warning.clone()));
                self.warnings_given.push(warning);
            }
        }
        replies
    }
}

fn failed(why: anyhow::Error) -> Reply {
    Reply::StoreFailed(format!("{why:#}"))
}
