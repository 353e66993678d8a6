//! The list of files that a run left in a results folder, by which the next run knows its own.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::hash::Hasher;
use std::path::{Component, Path};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::host::files::disk::write_atomically;
use crate::world::Checksum;

const VERSION: u64 = 1;

#[derive(Clone, Default, Deserialize)]
pub struct Manifest {
    /// Each path within the folder, with its checksum. While results are being replaced, a path
    /// has both its old and its new one.
    files: BTreeMap<String, BTreeSet<String>>,
}

impl Manifest {
    /// `None` if there is none, or it is damaged.
    pub fn read(path: &Path) -> anyhow::Result<Option<Self>> {
        let bytes = path.is_file().then(|| fs::read(path).ok()).flatten().unwrap_or_default();
        let file: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        anyhow::ensure!(
            file["version"].as_u64() <= Some(VERSION),
            "{} is from a newer gridcoil, so its results cannot be replaced",
            path.display()
        );
        Ok(Self::deserialize(file).ok())
    }

    /// Takes the files as they now are.
    pub fn of_files(folder: &Path, names: &[String]) -> Self {
        let mut manifest = Self::default();
        for name in names {
            if let Some(bytes) = read_inside(folder, name) {
                manifest.add(name, &bytes);
            }
        }
        manifest
    }

    pub fn write(&self, path: &Path) -> anyhow::Result<()> {
        let file = json!({ "version": VERSION, "files": self.files });
        write_atomically(path, format!("{file:#}\n").as_bytes())
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) {
        self.files.entry(name.to_owned()).or_default().insert(checksum(bytes));
    }

    pub fn merged_with(&self, other: &Self) -> Self {
        let mut both = self.clone();
        for (name, checksums) in &other.files {
            both.files.entry(name.clone()).or_default().extend(checksums.iter().cloned());
        }
        both
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn lists(&self, name: &str) -> bool {
        self.files.contains_key(name)
    }

    /// Whether the file is listed, and is still as it was written.
    pub fn is_unchanged(&self, folder: &Path, name: &str) -> bool {
        self.files.get(name).is_some_and(|checksums| {
            read_inside(folder, name).is_some_and(|bytes| checksums.contains(&checksum(&bytes)))
        })
    }
}

/// `None` unless `name` is an ordinary file in `folder`, reached by no link and no `..`.
fn read_inside(folder: &Path, name: &str) -> Option<Vec<u8>> {
    let mut path = folder.to_owned();
    for part in Path::new(name).components() {
        path.push(part);
        if !matches!(part, Component::Normal(_)) || path.is_symlink() {
            return None;
        }
    }
    path.is_file().then(|| fs::read(path).ok())?
}

fn checksum(bytes: &[u8]) -> String {
    let mut checksum = Checksum::default();
    checksum.write(bytes);
    format!("{:016x}", checksum.finish())
}
