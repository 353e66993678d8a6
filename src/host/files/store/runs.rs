//! `runs.json`, which lists each category's best runs, and their recordings in `runs/`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::file::{JsonObject, StoredFile};
use crate::app::{BestRun, NewRun, RunLists};
use crate::host::files::disk::write_atomically;
use crate::host::files::folders::make_folder;
use crate::host::files::recordings::read_text;

pub const RUNS: StoredFile =
    StoredFile { name: "runs.json", is_valid: |file| categories_in(file).is_some() };

const LIST_KEY: &str = "mixes";
const FOLDER: &str = "runs";
const EXTENSION: &str = "coil";

#[derive(Clone, Copy)]
pub struct Bounds {
    pub categories: usize,
    /// Of all the recordings together.
    pub bytes: usize,
}

impl Bounds {
    /// A browser gives the page about 5 MB, and pupils' files need most of that.
    pub const USUAL: Self = match cfg!(target_family = "wasm") {
        true => Self { categories: 60, bytes: 600 << 10 },
        false => Self { categories: 500, bytes: 50 << 20 },
    };
}

/// The one that was added to last is at the end.
#[derive(Default, Serialize, Deserialize)]
struct StoredCategory {
    #[serde(rename = "mix")]
    category: String,
    runs: Vec<BestRun>,
    #[serde(flatten)]
    unknown: JsonObject,
}

/// An id becomes a file's name, so one of any other form is damage.
fn is_an_id(text: &str) -> bool {
    text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn categories_in(file: &JsonObject) -> Option<Vec<StoredCategory>> {
    let mut categories: Vec<StoredCategory> = file
        .get(LIST_KEY)
        .map_or(Some(Vec::new()), |categories| Vec::deserialize(categories).ok())?;
    for stored in &mut categories {
        stored.runs.sort_by_key(|run| std::cmp::Reverse(run.score));
    }
    let mut ids =
        categories.iter().flat_map(|stored| &stored.runs).filter_map(|run| run.id.as_deref());
    ids.all(is_an_id).then_some(categories)
}

pub fn lists_in(file: &JsonObject) -> RunLists {
    categories_in(file).unwrap_or_default().into_iter().map(|it| (it.category, it.runs)).collect()
}

fn path_of(home: &Path, id: &str) -> PathBuf {
    home.join(FOLDER).join(id).with_extension(EXTENSION)
}

fn recordings_of(categories: &[StoredCategory]) -> BTreeSet<String> {
    let runs = categories.iter().flat_map(|stored| &stored.runs);
    runs.filter_map(BestRun::recording).map(str::to_owned).collect()
}

pub fn read_run(home: &Path, id: &str) -> Result<String, String> {
    let path = path_of(home, id);
    if !path.exists() {
        return Err("its recording has been deleted".to_owned());
    }
    read_text(&path).map_err(|error| error.message)
}

/// Gives all the stored lists. A recording is written before the list names it, and deleted only
/// once the list has let it go, so a crash in between costs no run.
pub fn add_run(
    home: &Path,
    new: &NewRun,
    bounds: Bounds,
    warnings: &mut Vec<String>,
) -> anyhow::Result<RunLists> {
    let mut written = Ok(());
    let mut dropped = BTreeSet::new();
    let file = RUNS.update(home, warnings, |file| {
        let mut categories = categories_in(file).unwrap_or_default();
        let before = recordings_of(&categories);
        delete_strays(home, &before);
        place(new, &mut categories, bounds);
        let after = recordings_of(&categories);
        if let Some(id) = new.run.recording().filter(|id| after.contains(*id)) {
            written = make_folder(&home.join(FOLDER))
                .and_then(|()| write_atomically(&path_of(home, id), new.recording.as_bytes()));
        }
        if written.is_ok() {
            dropped = &before - &after;
            file.insert(LIST_KEY.into(), json!(categories));
        }
    })?;
    for id in dropped {
        // One that stays is a stray for the next time.
        fs::remove_file(path_of(home, &id)).ok();
    }
    written.map(|()| lists_in(&file))
}

fn place(new: &NewRun, categories: &mut Vec<StoredCategory>, bounds: Bounds) {
    let mut stored = match categories.iter().position(|stored| stored.category == new.category) {
        Some(index) => categories.remove(index),
        None => StoredCategory { category: new.category.clone(), ..StoredCategory::default() },
    };
    new.place_in(&mut stored.runs);
    categories.push(stored);
    categories.drain(..categories.len().saturating_sub(bounds.categories));

    // Room goes to the new run, then to each category's best, and so on down, the latest first.
    let ranked = categories.iter_mut().rev().flat_map(|stored| stored.runs.iter_mut().enumerate());
    let mut runs = Vec::from_iter(ranked);
    runs.sort_by_key(|(rank, run)| (run.id != new.run.id, *rank));
    let mut room = bounds.bytes;
    for (_, run) in runs {
        // One huge game must not push out all the others.
        if run.bytes > room.min(bounds.bytes / 3) {
            run.bytes = 0;
        }
        room -= run.bytes;
    }
}

/// Recordings that no run names, as a crash or a damaged list leaves them.
fn delete_strays(home: &Path, listed: &BTreeSet<String>) {
    for entry in fs::read_dir(home.join(FOLDER)).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let id = name.to_str().and_then(|name| name.strip_suffix(EXTENSION)?.strip_suffix('.'));
        if id.is_some_and(|id| is_an_id(id) && !listed.contains(id)) {
            fs::remove_file(entry.path()).ok();
        }
    }
}
