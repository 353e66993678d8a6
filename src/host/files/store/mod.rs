//! Best scores and preferences on the disk, which several windows may share.

mod file;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use serde::Deserialize;
use serde_json::Value;

use super::folders::data_folder;
use crate::app::{App, BestScores, Preferences, keep_higher};
use crate::host::seed_and_date::today;
use file::{Document, StoredFile};

const SCORES: StoredFile =
    StoredFile { name: "scores.json", is_sound: |file| scores_in(file).is_some() };
const SETTINGS: StoredFile =
    StoredFile { name: "settings.json", is_sound: |file| preferences_in(file).is_some() };

fn scores_in(file: &Document) -> Option<BestScores> {
    file.get("best").map_or(Some(BestScores::new()), |best| BestScores::deserialize(best).ok())
}

fn preferences_in(file: &Document) -> Option<Preferences> {
    Preferences::deserialize(file).ok()
}

/// Puts in `file` whatever differs between `old` and `new`, so as to undo no other window's change.
fn apply_difference(file: &mut Value, old: &Value, new: &Value) {
    match new.as_object() {
        Some(entries) => {
            for (name, value) in entries.iter().filter(|(name, value)| old[name] != **value) {
                apply_difference(&mut file[name], &old[name], value);
            }
        }
        None => *file = new.clone(),
    }
}

/// What is yet to be written.
#[derive(Clone)]
struct Batch {
    scores: BestScores,
    /// As they were last written, and as they now are.
    preferences: [Preferences; 2],
}

impl Batch {
    /// Gives all the stored scores, if it had any to add.
    fn write(&self, folder: &Path, notes: &mut Vec<String>) -> anyhow::Result<BestScores> {
        let mut stored = Ok(Document::new());
        if !self.scores.is_empty() {
            stored = SCORES.update(folder, notes, |file| {
                let mut best = scores_in(file).unwrap_or_default();
                keep_higher(&mut best, self.scores.clone());
                file.insert("best".into(), Value::from_iter(best));
            });
        }
        let [old, new] = &self.preferences;
        if old != new {
            let (old, new) = (serde_json::to_value(old)?, serde_json::to_value(new)?);
            SETTINGS.update(folder, notes, |file| {
                let mut whole = Value::Object(std::mem::take(file));
                apply_difference(&mut whole, &old, &new);
                if let Value::Object(changed) = whole {
                    *file = changed;
                }
            })?;
        }
        Ok(scores_in(&stored?).unwrap_or_default())
    }
}

type Outcome = (anyhow::Result<BestScores>, Vec<String>);

/// Writes on another thread, so that a slow disk or another window's lock costs no frame.
pub struct Store {
    folder: Result<PathBuf, String>,
    /// It is emptied only by a write that worked, so the next one makes up for a failure.
    batch: Batch,
    writing: Option<JoinHandle<Outcome>>,
    told: Vec<String>,
}

impl Store {
    /// Gives `app` what is stored.
    pub fn open(app: &mut App) -> Self {
        Self::open_in(data_folder().map_err(|error| error.to_string()), app)
    }

    fn open_in(folder: Result<PathBuf, String>, app: &mut App) -> Self {
        let mut notes = Vec::new();
        let [scores, settings] = [SCORES, SETTINGS].map(|stored| {
            let loaded = folder.as_ref().ok().map(|folder| stored.load(folder, &mut notes));
            loaded
                .and_then(|file| file.map_err(|why| app.say_unkept(&why)).ok())
                .unwrap_or_default()
        });
        app.learn_scores(scores_in(&scores).unwrap_or_default(), today());
        app.adopt_preferences(preferences_in(&settings).unwrap_or_default());
        let preferences = [app.preferences().clone(), app.preferences().clone()];
        let batch = Batch { scores: BestScores::new(), preferences };
        let mut store = Self { folder, batch, writing: None, told: Vec::new() };
        store.tell(notes, app);
        store
    }

    pub fn follow(&mut self, app: &mut App) {
        if self.writing.as_ref().is_none_or(JoinHandle::is_finished) {
            self.wait(app);
            let scores = app.take_new_scores();
            if !scores.is_empty() || *app.preferences() != self.batch.preferences[1] {
                self.begin_writing(scores, app);
            }
        }
    }

    pub fn close(&mut self, app: &mut App) {
        self.wait(app);
        app.abandon_game();
        self.begin_writing(app.take_new_scores(), app);
        self.wait(app);
    }

    fn begin_writing(&mut self, scores: BestScores, app: &App) {
        self.batch.scores.extend(scores);
        self.batch.preferences[1] = app.preferences().clone();
        let (batch, folder) = (self.batch.clone(), self.folder.clone());
        self.writing = Some(thread::spawn(move || {
            let mut notes = Vec::new();
            let folder = folder.map_err(anyhow::Error::msg);
            (folder.and_then(|folder| batch.write(&folder, &mut notes)), notes)
        }));
    }

    fn wait(&mut self, app: &mut App) {
        let Some(Ok((written, notes))) = self.writing.take().map(JoinHandle::join) else { return };
        match written {
            Ok(stored) => {
                self.batch.scores.clear();
                self.batch.preferences[0] = self.batch.preferences[1].clone();
                app.learn_scores(stored, today());
            }
            Err(why) => app.say_unkept(&why),
        }
        self.tell(notes, app);
    }

    fn tell(&mut self, notes: Vec<String>, app: &mut App) {
        for note in notes {
            if !self.told.contains(&note) {
                app.announce(Err(note.clone()));
                self.told.push(note);
            }
        }
    }
}
