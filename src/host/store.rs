//! Best scores and preferences on the disk, which several windows may share.

#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use anyhow::{Context, anyhow};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::disk::{in_plain_words, write_atomically};
use super::folders::{data_folder, make_folder};
use super::occasion::today;
use crate::app::{App, BestScores, Preferences};

const VERSION: u64 = 1;

/// A whole file, so that what this version does not know is written back.
type Document = Map<String, Value>;

struct Shelf {
    name: &'static str,
    is_sound: fn(&Document) -> bool,
}

const SCORES: Shelf = Shelf { name: "scores.json", is_sound: |file| scores_in(file).is_some() };
const SETTINGS: Shelf =
    Shelf { name: "settings.json", is_sound: |file| preferences_in(file).is_some() };

fn scores_in(file: &Document) -> Option<BestScores> {
    file.get("best").map_or(Some(BestScores::new()), |best| BestScores::deserialize(best).ok())
}

fn preferences_in(file: &Document) -> Option<Preferences> {
    Preferences::deserialize(file).ok()
}

enum Found {
    Usable(Document),
    Damaged,
    Newer,
}

impl Shelf {
    fn read(&self, path: &Path) -> anyhow::Result<Found> {
        // Asked before opening, because opening a pipe would wait for a writer.
        let bytes = match fs::metadata(path) {
            Ok(about) if !about.is_file() => return Ok(Found::Damaged),
            about => about.and_then(|_| fs::read(path)),
        };
        let bytes = match bytes {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(Found::Usable(Document::from_iter([(
                    "version".into(),
                    VERSION.into(),
                )])));
            }
            bytes => bytes.map_err(|error| {
                anyhow!("{} cannot be read: {}", path.display(), in_plain_words(&error))
            })?,
        };
        // Notepad may add a byte-order mark.
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let file: Document = serde_json::from_slice(text).unwrap_or_default();
        Ok(match file.get("version").and_then(Value::as_u64) {
            Some(VERSION) if (self.is_sound)(&file) => Found::Usable(file),
            Some(version) if version > VERSION => Found::Newer,
            _ => Found::Damaged,
        })
    }

    /// Takes no lock and makes no folder, unless there is something wrong with the file.
    fn load(&self, folder: &Path, notes: &mut Vec<String>) -> anyhow::Result<Document> {
        match self.read(&folder.join(self.name))? {
            Found::Usable(file) => Ok(file),
            Found::Newer => {
                notes.push(self.newer_note(folder));
                Ok(Document::new())
            }
            Found::Damaged => self.update(folder, notes, |_| {}),
        }
    }

    /// Reads, changes and writes the file with no other window in between.
    fn update(
        &self,
        folder: &Path,
        notes: &mut Vec<String>,
        change: impl FnOnce(&mut Document),
    ) -> anyhow::Result<Document> {
        let (_lock, path) = (lock(folder)?, folder.join(self.name));
        let mut file = match self.read(&path)? {
            Found::Usable(file) => file,
            Found::Newer => {
                notes.push(self.newer_note(folder));
                return Ok(Document::new());
            }
            Found::Damaged => {
                let aside = set_aside(&path)?;
                notes.push(format!("{} was damaged, and is now {}", self.name, aside.display()));
                Document::from_iter([("version".into(), VERSION.into())])
            }
        };
        change(&mut file);
        write_atomically(&path, (serde_json::to_string_pretty(&file)? + "\n").as_bytes())?;
        Ok(file)
    }

    fn newer_note(&self, folder: &Path) -> String {
        let path = folder.join(self.name);
        format!("{} is from a newer gridcoil, so it is neither used nor changed", path.display())
    }
}

/// Held until it is dropped. It is a file of its own, as the others are replaced when written.
fn lock(folder: &Path) -> anyhow::Result<File> {
    make_folder(folder)?;
    let path = folder.join("lock");
    let file =
        File::options().create(true).append(true).read(true).open(&path).map_err(|error| {
            anyhow!("{} cannot be written: {}", path.display(), in_plain_words(&error))
        })?;
    // Some shared drives have no locks, and a small risk there is better than keeping nothing.
    file.lock().ok();
    Ok(file)
}

fn set_aside(path: &Path) -> anyhow::Result<PathBuf> {
    let mut names =
        (1..u32::MAX).map(|number| path.with_extension(format!("damaged-{number}.json")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).context("no name is free")?;
    fs::rename(path, &aside).map_err(|error| {
        anyhow!("{} is damaged and cannot be moved: {}", path.display(), in_plain_words(&error))
    })?;
    Ok(aside)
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
                for (mix, score) in &self.scores {
                    let kept = best.entry(mix.clone()).or_insert(*score);
                    *kept = (*score).max(*kept);
                }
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
pub(super) struct Store {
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
        let [scores, settings] = [SCORES, SETTINGS].map(|shelf| {
            let loaded = folder.as_ref().ok().map(|folder| shelf.load(folder, &mut notes));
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
