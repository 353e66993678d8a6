//! Opens a level's file for the editor.

use std::path::Path;

use super::disk::{Disk, is_read_only};
use crate::grid::Size;
use crate::level::Draft;
use crate::project::built_in::Shelf;
use crate::project::{Diagnostic, Entry, Error, Files, PICTURE_IS_NOT_TEXT, paths};
use crate::script::map_error;

const NEW_SIZE: Size = Size { width: 20, height: 20 };

/// The file to save to, the map to start from, and anything to say about that.
pub fn open_level(level: &str) -> Result<(String, Draft, Option<String>), Error> {
    let is_bare = !paths::file_name(level).contains('.');
    let path = if is_bare { format!("{level}.txt") } else { level.to_owned() };
    let refuse = |why: &str| Error::from(Diagnostic::error(why).in_file(&path));
    let is_lua = || refuse("a level that is written in Lua is changed in a text editor");
    let text = match (Disk.read(&path), Shelf::Levels.text_of(level)) {
        _ if paths::is_lua(&path) => return Err(is_lua()),
        (Entry::File(text), _) => text,
        (Entry::Unreadable(why), _) => {
            return Err(refuse(&format!("this file cannot be read: {why}")));
        }
        (Entry::Picture(_), _) => {
            return Err(refuse(&format!("this file cannot be read: {PICTURE_IS_NOT_TEXT}")));
        }
        (Entry::Folder(_), _) => return Err(refuse("this is a folder, where a map is needed")),
        (Entry::Missing, Some(text)) if text.starts_with("--") => {
            return Err(is_lua().in_file(level).into());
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
        return Ok((path, draft, None));
    }
    let copy = free_name_beside(&path);
    let notice = format!("{path} is left as it is. A change saves its walls and starts as {copy}");
    Ok((copy, draft, Some(notice)))
}

fn free_name_beside(path: &str) -> String {
    let stem = paths::join(paths::folder_of(path), paths::stem(path));
    let names = [format!("{stem}.txt")].into_iter().chain((2..).map(|n| format!("{stem}_{n}.txt")));
    names.into_iter().find(|name| Path::new(name).symlink_metadata().is_err()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn changes_to_a_read_only_map_go_to_a_copy() {
        let folder = tempfile::tempdir().unwrap();
        let map = folder.path().join("yard.txt");
        fs::write(&map, ">..\n...\n").unwrap();
        let saved_as = || open_level(map.to_str().unwrap()).unwrap().0;
        assert_eq!(paths::file_name(&saved_as()), "yard.txt");
        let mut permissions = fs::metadata(&map).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&map, permissions).unwrap();
        assert_eq!(paths::file_name(&saved_as()), "yard_2.txt");
    }
}
