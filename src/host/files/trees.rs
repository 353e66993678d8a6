//! Reads a whole folder or zip into memory.

use std::fs;
use std::path::Path;

use super::disk::in_plain_words;
use crate::classroom::Lesson;
use crate::project::{Diagnostic, Error, FileTree, Quota, paths};

/// Also ends links that lead in a circle.
const MAX_DEPTH: usize = 12;

/// The files in a folder, apart from hidden ones, or in a zip.
pub fn read_tree(path: &Path, mut quota: Quota) -> Result<FileTree, Error> {
    let read = if path.is_dir() {
        let mut tree = FileTree::default();
        add_folder(&mut tree, path, "", &mut quota).map(|()| tree)
    } else {
        read_file(path, &mut { quota }).and_then(|zip| FileTree::from_zip(&zip, &mut quota))
    };
    read.map_err(|why| {
        Diagnostic::error(format!("this cannot be read: {why}"))
            .in_file(&path.to_string_lossy())
            .into()
    })
}

/// `None` unless `path` is a lesson's folder, or a zip with a lesson in it.
pub fn read_lesson(path: &Path) -> Result<Option<Lesson>, Error> {
    let is_zip =
        path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
    if !is_zip && !path.join(paths::TASK_FILE).is_file() {
        return Ok(None);
    }
    let whole_path = path.canonicalize().unwrap_or_default();
    let name = if is_zip { whole_path.file_stem() } else { whole_path.file_name() };
    Ok(Lesson::find(&name.unwrap_or_default().to_string_lossy(), &read_tree(path, Quota::GAME)?))
}

fn add_folder(
    tree: &mut FileTree,
    folder: &Path,
    prefix: &str,
    quota: &mut Quota,
) -> Result<(), String> {
    for entry in fs::read_dir(folder).map_err(|error| in_plain_words(&error))?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = paths::join(prefix, &name);
        if name.starts_with('.') {
            continue;
        } else if entry.path().is_file() {
            tree.insert(
                &path,
                read_file(&entry.path(), quota).map_err(|why| format!("{path}: {why}"))?,
            );
        } else if entry.path().is_dir() && path.matches('/').count() < MAX_DEPTH {
            quota.spend(0)?;
            add_folder(tree, &entry.path(), &path, quota)?;
        }
    }
    Ok(())
}

fn read_file(path: &Path, quota: &mut Quota) -> Result<Vec<u8>, String> {
    let about = fs::metadata(path).map_err(|error| in_plain_words(&error))?;
    quota.spend(about.len())?;
    if !about.is_file() {
        return Err("it is not an ordinary file".to_owned());
    }
    fs::read(path).map_err(|error| in_plain_words(&error))
}
