//! Where gridcoil keeps files of its own.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};

use super::disk::in_plain_words;

/// It may not exist yet.
pub fn data_folder() -> anyhow::Result<PathBuf> {
    let chosen = std::env::var_os("GRIDCOIL_HOME").filter(|folder| !folder.is_empty());
    let folder = chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("gridcoil")));
    folder.context("there is no folder for gridcoil's own files: name one in GRIDCOIL_HOME")
}

pub(super) fn make_data_folder() -> anyhow::Result<PathBuf> {
    let folder = data_folder()?;
    make_folder(&folder)?;
    Ok(folder)
}

pub(super) fn make_folder(folder: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(folder).map_err(|error| {
        anyhow!("the folder {} cannot be made: {}", folder.display(), in_plain_words(&error))
    })
}
