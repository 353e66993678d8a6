//! One versioned JSON file: read, locked while it changes, and set aside if it is damaged.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use serde_json::{Map, Value};

use crate::host::files::disk::{explain_write, in_plain_words, write_atomically};
use crate::host::files::folders::make_folder;

const VERSION: u64 = 1;

/// A whole file, so that what this version does not know is written back.
pub type JsonObject = Map<String, Value>;

pub struct StoredFile {
    pub name: &'static str,
    pub is_valid: fn(&JsonObject) -> bool,
}

fn blank() -> JsonObject {
    JsonObject::from_iter([("version".into(), VERSION.into())])
}

enum FileState {
    Usable(JsonObject),
    Damaged,
    Newer,
}

impl StoredFile {
    fn read(&self, path: &Path) -> anyhow::Result<FileState> {
        // Asked before opening, because opening a pipe would wait for a writer.
        let bytes = match fs::metadata(path) {
            Ok(metadata) if !metadata.is_file() => return Ok(FileState::Damaged),
            metadata => metadata.and_then(|_| fs::read(path)),
        };
        let bytes = match bytes {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(FileState::Usable(blank()));
            }
            bytes => bytes.map_err(|error| {
                anyhow!("{} cannot be read: {}", path.display(), in_plain_words(&error))
            })?,
        };
        // Notepad may add a byte-order mark.
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let file: JsonObject = serde_json::from_slice(text).unwrap_or_default();
        Ok(match file.get("version").and_then(Value::as_u64) {
            Some(VERSION) if (self.is_valid)(&file) => FileState::Usable(file),
            Some(version) if version > VERSION => FileState::Newer,
            _ => FileState::Damaged,
        })
    }

    /// Takes no lock and makes no folder, unless there is something wrong with the file.
    pub fn load(&self, folder: &Path, warnings: &mut Vec<String>) -> anyhow::Result<JsonObject> {
        match self.read(&folder.join(self.name))? {
            FileState::Usable(file) => Ok(file),
            FileState::Newer => {
                warnings.push(self.newer_warning(folder));
                Ok(JsonObject::new())
            }
            FileState::Damaged => self.update(folder, warnings, |_| {}),
        }
    }

    /// Reads, changes and writes the file with no other window in between.
    pub fn update(
        &self,
        folder: &Path,
        warnings: &mut Vec<String>,
        change: impl FnOnce(&mut JsonObject),
    ) -> anyhow::Result<JsonObject> {
        let _lock = lock(folder)?;
        let path = folder.join(self.name);
        let mut file = match self.read(&path)? {
            FileState::Usable(file) => file,
            FileState::Newer => {
                warnings.push(self.newer_warning(folder));
                return Ok(JsonObject::new());
            }
            FileState::Damaged => {
                let aside = set_aside(&path)?;
                warnings.push(format!("{} was damaged, and is now {}", self.name, aside.display()));
                blank()
            }
        };
        change(&mut file);
        write_atomically(&path, (serde_json::to_string_pretty(&file)? + "\n").as_bytes())?;
        Ok(file)
    }

    fn newer_warning(&self, folder: &Path) -> String {
        let path = folder.join(self.name);
        format!("{} is from a newer gridcoil, so it is neither used nor changed", path.display())
    }
}

/// Held until it is dropped. It is a file of its own, as the others are replaced when written.
fn lock(folder: &Path) -> anyhow::Result<File> {
    make_folder(folder)?;
    let path = folder.join("lock");
    let file =
        explain_write(&path, File::options().create(true).append(true).read(true).open(&path))?;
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
