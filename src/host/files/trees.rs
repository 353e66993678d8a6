//! Reads a whole folder or zip into memory.

use std::fs;
use std::path::Path;

use super::disk::in_plain_words;
use crate::classroom::{Lesson, MARK_SHEET};
use crate::project::{Diagnostic, Error, FileTree, Quota, paths};

/// Also ends links that lead in a circle.
const MAX_DEPTH: usize = 12;

/// The files in a folder, apart from hidden ones, or in a zip.
pub fn read_tree(path: &Path, quota: Quota) -> Result<FileTree, Error> {
    read_tree_without(path, quota, &|_| false)
}

fn read_tree_without(
    path: &Path,
    mut quota: Quota,
    is_left_out: &dyn Fn(&Path) -> bool,
) -> Result<FileTree, Error> {
    let read = if path.is_dir() {
        let mut tree = FileTree::default();
        add_folder(&mut tree, path, "", &mut quota, is_left_out).map(|()| tree)
    } else {
        // The zip and what it holds each have the whole quota.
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
    read_lesson_without(path, None)
}

/// A teacher may keep the `class` and its marks in the lesson's folder. They are no part of it.
pub fn read_lesson_without(path: &Path, class: Option<&Path>) -> Result<Option<Lesson>, Error> {
    let is_zip = path.is_file() && paths::is_zip(&path.to_string_lossy());
    if !is_zip && !path.join(paths::TASK_FILE).is_file() {
        return Ok(None);
    }
    let whole_path = path.canonicalize().unwrap_or_default();
    let name = if is_zip { whole_path.file_stem() } else { whole_path.file_name() };
    let class = class.and_then(|class| class.canonicalize().ok());
    let is_left_out = |path: &Path| {
        path.join(MARK_SHEET).exists() || class.is_some() && path.canonicalize().ok() == class
    };
    let files = read_tree_without(path, Quota::GAME, &is_left_out)?;
    Ok(Lesson::find(&name.unwrap_or_default().to_string_lossy(), &files))
}

fn add_folder(
    tree: &mut FileTree,
    folder: &Path,
    prefix: &str,
    quota: &mut Quota,
    is_left_out: &dyn Fn(&Path) -> bool,
) -> Result<(), String> {
    for entry in fs::read_dir(folder).map_err(|error| in_plain_words(&error))?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = paths::join(prefix, &name);
        if name.starts_with('.') || is_left_out(&entry.path()) {
            continue;
        } else if entry.path().is_file() {
            tree.insert(
                &path,
                read_file(&entry.path(), quota).map_err(|why| format!("{path}: {why}"))?,
            );
        } else if entry.path().is_dir() && path.matches('/').count() < MAX_DEPTH {
            quota.spend(0)?;
            add_folder(tree, &entry.path(), &path, quota, is_left_out)?;
        }
    }
    Ok(())
}

fn read_file(path: &Path, quota: &mut Quota) -> Result<Vec<u8>, String> {
    let metadata = fs::metadata(path).map_err(|error| in_plain_words(&error))?;
    quota.spend(metadata.len())?;
    if !metadata.is_file() {
        return Err("it is not an ordinary file".to_owned());
    }
    fs::read(path).map_err(|error| in_plain_words(&error))
}
