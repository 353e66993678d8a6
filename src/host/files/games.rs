//! The user's own games: where they are found, and where a copy to edit is put.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{self, write_atomically};
use super::folders::{entries, in_first_that_works, make_folder, make_new_folder, own_folders};
use crate::classroom::GameFolder;
use crate::project::{Entry, paths};

const GAMES: &str = "games";
const LARGEST_VARIANT: u64 = 256 << 10;

pub fn own_games() -> Vec<String> {
    find_games(&own_folders(GAMES), Path::new("."))
}

/// Writes `copy` to a new folder, in the first place that will have it.
pub fn save_copy(copy: &GameFolder) -> anyhow::Result<PathBuf> {
    in_first_that_works(&own_folders(GAMES), |games| write_copy(copy, games))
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
        && fs::metadata(path).is_ok_and(|metadata| metadata.len() <= LARGEST_VARIANT)
        && matches!(disk::read(path), Entry::File(text) if text.lines().any(declares))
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
