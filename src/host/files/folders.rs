//! Making folders, and where gridcoil keeps files of its own.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};

use super::disk::in_plain_words;

pub fn chosen_home() -> Option<PathBuf> {
    std::env::var_os("GRIDCOIL_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

/// It may not exist yet.
pub fn data_folder() -> anyhow::Result<PathBuf> {
    let folder = chosen_home().or_else(|| Some(dirs::data_dir()?.join("gridcoil")));
    folder.context("there is no folder for gridcoil's own files: name one in GRIDCOIL_HOME")
}

pub fn make_data_folder() -> anyhow::Result<PathBuf> {
    let folder = data_folder()?;
    make_folder(&folder)?;
    Ok(folder)
}

pub fn make_folder(folder: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(folder).map_err(|error| cannot_be_made(folder, &error))
}

/// A name for a folder that every system allows.
pub fn plain_name(name: &str) -> String {
    let plain = |it: char| if it.is_alphanumeric() || it == '-' { it } else { '_' };
    name.chars().map(plain).take(60).collect()
}

/// Makes a folder that was not there before, adding a number to `name` if that is taken.
pub fn make_new_folder(parent: &Path, name: &str) -> anyhow::Result<PathBuf> {
    make_folder(parent)?;
    let mut folder = parent.join(name);
    let mut number = 1;
    while let Err(error) = fs::create_dir(&folder) {
        if error.kind() != ErrorKind::AlreadyExists {
            return Err(cannot_be_made(&folder, &error));
        }
        number += 1;
        folder = parent.join(format!("{name}_{number}"));
    }
    Ok(folder)
}

fn cannot_be_made(folder: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!("the folder {} cannot be made: {}", folder.display(), in_plain_words(error))
}
