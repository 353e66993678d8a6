//! The user's own maps: where they are found, and opening and saving one for the editor.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::disk::{Disk, is_read_only, write_atomically};
use super::folders::{entries, make_folder, own_folders};
use crate::app::OpenedMap;
use crate::grid::Size;
use crate::level::{self, Draft};
use crate::project::built_in::Shelf;
use crate::project::{Diagnostic, Entry, Error, Files, PICTURE_IS_NOT_TEXT, paths};
use crate::script::map_error;

const NEW_SIZE: Size = Size { width: 20, height: 20 };
const MAPS: &str = "maps";
/// The current folder may hold any text files, and reading them must not hold up the menu.
const LARGEST_STRAY_MAP: u64 = 16 << 10;

pub fn own_maps() -> Vec<String> {
    find_maps(&own_folders(MAPS), Path::new("."))
}

/// Any map file in `folders` counts, even a broken one. Elsewhere it must read as a map with a
/// wall or a start in it.
fn find_maps(folders: &[PathBuf], current: &Path) -> Vec<String> {
    let map_files = |folder: &Path| {
        let paths = entries(folder).into_iter().filter_map(|path| std::path::absolute(path).ok());
        let paths = paths.filter_map(|path| path.into_os_string().into_string().ok());
        paths.filter(|path| level::EXTENSIONS.contains(&paths::extension(path).as_str()))
    };
    let mut found = Vec::from_iter(folders.iter().flat_map(|folder| map_files(folder)));
    for path in map_files(current) {
        if !found.contains(&path) && reads_as_a_map(&path) {
            found.push(path);
        }
    }
    found
}

fn reads_as_a_map(path: &str) -> bool {
    let is_drawn_on =
        |(draft, _): (Draft, _)| draft.tiles().iter().any(|it| *it != level::Tile::Floor);
    fs::metadata(path).is_ok_and(|metadata| metadata.len() <= LARGEST_STRAY_MAP)
        && matches!(Disk.read(path), Entry::File(text) if Draft::read(path, &text).is_ok_and(is_drawn_on))
}

/// An empty board, under a name that is not taken. It has no file until it is first changed.
pub fn new_map() -> anyhow::Result<OpenedMap> {
    let folder =
        own_folders(MAPS).into_iter().next().context("there is no folder to keep it in")?;
    let path = free_name_beside(&folder.join("my_map.txt").to_string_lossy());
    Ok(OpenedMap { path, draft: Draft::blank(NEW_SIZE), notice: None })
}

pub fn open_level(level: &str) -> Result<OpenedMap, Error> {
    let is_bare = !paths::file_name(level).contains('.');
    let path = if is_bare { format!("{level}.txt") } else { level.to_owned() };
    let refuse = |why: &str| Error::from(Diagnostic::error(why).in_file(&path));
    let refuse_lua = || refuse("a level that is written in Lua is changed in a text editor");
    let text = match (Disk.read(&path), Shelf::Levels.text_of(level)) {
        _ if paths::is_lua(&path) => return Err(refuse_lua()),
        (Entry::File(text), _) => text,
        (Entry::Unreadable(why), _) => {
            return Err(refuse(&format!("this file cannot be read: {why}")));
        }
        (Entry::Picture(_), _) => {
            return Err(refuse(&format!("this file cannot be read: {PICTURE_IS_NOT_TEXT}")));
        }
        (Entry::Folder(_), _) => return Err(refuse("this is a folder, where a map is needed")),
        (Entry::Missing, Some(text)) if text.starts_with("--") => {
            return Err(refuse_lua().in_file(level).into());
        }
        (Entry::Missing, Some(text)) => text.into(),
        (Entry::Missing, None) if path.to_lowercase().ends_with(".txt") => "".into(),
        (Entry::Missing, None) => {
            return Err(refuse("there is no such map, and a new one's name must end in .txt"));
        }
    };
    let (draft, is_ours) = if text.trim().is_empty() && path.to_lowercase().ends_with(".txt") {
        (Draft::blank(NEW_SIZE), true)
    } else {
        Draft::read(&path, &text).map_err(|error| map_error(&path, &text, 0, error))?
    };
    let may_change = is_ours && !is_read_only(Path::new(&path));
    // A copy of a built-in map has no file to spare.
    if may_change || !Path::new(&path).exists() {
        return Ok(OpenedMap { path, draft, notice: None });
    }
    let copy = free_name_beside(&path);
    let notice = format!("{path} is left as it is. A change saves its walls and starts as {copy}");
    Ok(OpenedMap { path: copy, draft, notice: Some(notice) })
}

pub fn save_level(path: &Path, text: &str) -> anyhow::Result<()> {
    path.parent().map_or(Ok(()), make_folder)?;
    write_atomically(path, text.as_bytes())
}

fn free_name_beside(path: &str) -> String {
    let stem = paths::join(paths::folder_of(path), paths::stem(path));
    let names = [format!("{stem}.txt")].into_iter().chain((2..).map(|n| format!("{stem}_{n}.txt")));
    names.into_iter().find(|name| Path::new(name).symlink_metadata().is_err()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn maps_are_found_in_their_folder_and_the_current_one_and_other_texts_are_not() {
        let root = tempfile::tempdir().unwrap();
        let maps = root.path().join("maps");
        fs::create_dir(&maps).unwrap();
        for (name, text) in [
            ("maps/broken.txt", "#?#"),
            ("maps/notes.md", "###"),
            ("empty.txt", ""),
            ("shopping.txt", "eggs\nmilk\n"),
            ("yard.txt", "#####\n#>..#\n#####\n"),
        ] {
            fs::write(root.path().join(name), text).unwrap();
        }
        let found = find_maps(&[maps], root.path());
        let names = Vec::from_iter(found.iter().map(|path| paths::file_name(path)));
        assert_eq!(names, ["broken.txt", "yard.txt"]);
    }

    #[test]
    fn changes_to_a_read_only_map_go_to_a_copy() {
        let folder = tempfile::tempdir().unwrap();
        let map = folder.path().join("yard.txt");
        fs::write(&map, ">..\n...\n").unwrap();
        let saved_as = || open_level(map.to_str().unwrap()).unwrap().path;
        assert_eq!(paths::file_name(&saved_as()), "yard.txt");
        let mut permissions = fs::metadata(&map).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&map, permissions).unwrap();
        assert_eq!(paths::file_name(&saved_as()), "yard_2.txt");
    }
}
