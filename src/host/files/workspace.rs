//! The user's own games: where they are found, and where a copy to edit is put.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::anyhow;

use super::disk::{self, write_atomically};
use super::folders::{chosen_home, data_folder, make_folder, make_new_folder};
use crate::classroom::GameFolder;
use crate::project::{Entry, paths};

const GAMES: &str = "games";
/// The current folder may be anything, and looking through it must not hold up the menu.
const MOST_ENTRIES: usize = 200;
const LARGEST_VARIANT: u64 = 256 << 10;
/// In a Mac's home folder. Looking inside one asks the user's permission.
const PRIVATE_FOLDERS: [&str; 7] =
    ["Desktop", "Documents", "Downloads", "Library", "Movies", "Music", "Pictures"];

pub fn own_games() -> Vec<String> {
    find_games(&own_folders(GAMES), Path::new("."))
}

/// Writes `copy` to a new folder, in the first place that will have it.
pub fn save_copy(copy: &GameFolder) -> anyhow::Result<PathBuf> {
    in_first_that_works(&own_folders(GAMES), |games| write_copy(copy, games))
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

/// Any folder of rules in `games` is a game. Elsewhere it takes a file that declares a variant.
fn find_games(games: &[PathBuf], current: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for path in games.iter().flat_map(|games| entries(games)) {
        if declares_variant(&path) || entries(&path).iter().any(|file| is_lua(file)) {
            found.push(path);
        }
    }
    for path in entries(current) {
        let is_known =
            |known: &PathBuf| fs::canonicalize(known).ok() == fs::canonicalize(&path).ok();
        let is_game =
            declares_variant(&path) || entries(&path).iter().any(|file| declares_variant(file));
        if is_game && !found.iter().any(is_known) {
            found.push(path);
        }
    }
    found.into_iter().filter_map(|path| path.into_os_string().into_string().ok()).collect()
}

/// In name order, without hidden files, editors' leavings and a Mac's private folders.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let listed = fs::read_dir(folder).into_iter().flatten().flatten().take(MOST_ENTRIES);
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

fn is_lua(path: &Path) -> bool {
    paths::is_lua(&path.to_string_lossy())
}

/// Judged without running the file, which may be any program's.
fn declares_variant(path: &Path) -> bool {
    let declares = |line: &str| {
        let rest = line.trim_start().strip_prefix("variant");
        rest.is_some_and(|rest| rest.trim_start().starts_with(['{', '(']))
    };
    is_lua(path)
        && fs::metadata(path).is_ok_and(|about| about.len() <= LARGEST_VARIANT)
        && matches!(disk::read(path), Entry::File(text) if text.lines().any(declares))
}

pub fn save_level(path: &Path, text: &str) -> anyhow::Result<()> {
    path.parent().map_or(Ok(()), make_folder)?;
    write_atomically(path, text.as_bytes())
}

pub fn write_copy(copy: &GameFolder, parent: &Path) -> anyhow::Result<PathBuf> {
    let folder = make_new_folder(parent, &copy.name)?;
    // Half a game would show in the menu as a broken one.
    write_files(copy, &folder).inspect_err(|_| _ = fs::remove_dir_all(&folder))?;
    Ok(folder)
}

pub fn write_files(game: &GameFolder, folder: &Path) -> anyhow::Result<()> {
    game.contents().try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        make_folder(path.parent().unwrap_or(folder))?;
        write_atomically(&path, bytes)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn copy(text: &str) -> GameFolder {
        GameFolder {
            name: "mine".into(),
            files: [("a.lua".into(), text.into())].into(),
            pictures: Default::default(),
        }
    }

    #[test]
    fn a_second_copy_leaves_the_first_alone() {
        let games = tempfile::tempdir().unwrap();
        let first = write_copy(&copy("-- 1"), games.path()).unwrap();
        let second = write_copy(&copy("-- 2"), games.path()).unwrap();
        assert_eq!(second, games.path().join("mine_2"));
        assert_eq!(fs::read_to_string(first.join("a.lua")).unwrap(), "-- 1");
    }

    #[test]
    fn the_private_folders_are_those_in_the_home_folder_however_it_is_spelt() {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("class")).unwrap();
        let paths = ["Desktop", "class/../Downloads", "class", "class/Desktop"];
        let private = paths.map(|path| is_private(&home.path().join(path), home.path()));
        assert_eq!(private, [true, true, false, false]);
    }

    #[test]
    fn each_game_is_found_once_and_other_lua_files_are_not() {
        let root = tempfile::tempdir().unwrap();
        let games = root.path();
        write_copy(&copy("variant {}"), games).unwrap();
        fs::write(games.join("hard.lua"), "variant { title = 'Hard' }").unwrap();
        fs::write(games.join("notes.lua"), "variants = 3").unwrap();
        let found = find_games(&[games.to_owned()], games);
        let names: Vec<&str> = found.iter().map(|path| paths::file_name(path)).collect();
        assert_eq!(names, ["hard.lua", "mine"]);
    }
}
