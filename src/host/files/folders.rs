//! Making and listing folders, and where gridcoil's own are.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};

use super::disk::in_plain_words;

/// The current folder may be anything, and looking through it must not hold up the menu.
const MAX_ENTRIES: usize = 200;
/// In a Mac's home folder. Looking inside one asks the user's permission.
const PRIVATE_FOLDERS: [&str; 7] =
    ["Desktop", "Documents", "Downloads", "Library", "Movies", "Music", "Pictures"];

fn chosen_home() -> Option<PathBuf> {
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

pub fn in_first_that_works<T>(
    folders: &[PathBuf],
    write: impl Fn(&Path) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let nowhere = Err(anyhow!("there is no folder to write in"));
    folders.iter().fold(nowhere, |written, folder| written.or_else(|_| write(folder)))
}

/// Where a folder of this name may be, the easiest to find first. They may not exist yet.
pub fn own_folders(name: &str) -> Vec<PathBuf> {
    let documents = dirs::document_dir().or_else(|| Some(dirs::home_dir()?.join("Documents")));
    let documents = documents.filter(|documents| chosen_home().is_none() && documents.is_dir());
    let homes = documents.map(|documents| documents.join("gridcoil")).into_iter();
    homes
        .chain(data_folder())
        .filter_map(|home| std::path::absolute(home.join(name)).ok())
        .collect()
}

/// In name order, without hidden files, editors' leavings and a Mac's private folders.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let listed = fs::read_dir(folder).into_iter().flatten().flatten().take(MAX_ENTRIES);
    let shown =
        listed.filter(|entry| !entry.file_name().to_string_lossy().starts_with(['.', '#', '~']));
    let mut paths: Vec<PathBuf> = shown.map(|entry| entry.path()).collect();
    if let Some(home) = cfg!(target_os = "macos").then(dirs::home_dir).flatten() {
        paths.retain(|path| !is_private(path, &home));
    }
    paths.sort();
    paths
}

fn is_private(path: &Path, home: &Path) -> bool {
    let is_at_home =
        || path.parent().and_then(|it| it.canonicalize().ok()) == home.canonicalize().ok();
    PRIVATE_FOLDERS.iter().any(|name| path.ends_with(name)) && is_at_home()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_private_folders_are_those_in_the_home_folder_however_it_is_spelt() {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("class")).unwrap();
        let paths = ["Desktop", "class/../Downloads", "class", "class/Desktop"];
        let private = paths.map(|path| is_private(&home.path().join(path), home.path()));
        assert_eq!(private, [true, true, false, false]);
    }
}
