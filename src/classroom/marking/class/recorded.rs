//! Takes a pupil's own files back out of a recording.

use crate::project::{Entry, Picture, built_in, paths};
use crate::timeline::Recording;

/// Each text's path from the game's folder, as they stood when the game ended.
pub fn own_files(recording: &str) -> Result<Vec<(String, String)>, String> {
    let text = |(path, entry)| match entry {
        Entry::File(text) => Some((path, text.to_string())),
        _ => None,
    };
    let files: Vec<(String, _)> = own_entries(recording)?.into_iter().filter_map(text).collect();
    match files.iter().any(|(path, _)| paths::is_lua(path)) {
        true => Ok(files),
        false => Err("a recording with only built-in rules".to_owned()),
    }
}

pub fn own_pictures(recording: &str) -> Vec<(String, Picture)> {
    // Few have any, and reading a recording is slow.
    if !recording.contains(r#"{"picture":"#) {
        return Vec::new();
    }
    let picture = |(path, entry)| match entry {
        Entry::Picture(picture) => Some((path, picture)),
        _ => None,
    };
    own_entries(recording).into_iter().flatten().filter_map(picture).collect()
}

fn own_entries(recording: &str) -> Result<Vec<(String, Entry)>, String> {
    let recording = Recording::from_text("", recording).map_err(|error| error.message)?;
    let version = recording.last_version();
    let root_of = |word: &'_ String| match version.sources.read(word) {
        Entry::Folder(_) => paths::join(word, ""),
        _ => word[..word.len() - paths::file_name(word).len()].to_owned(),
    };
    let roots = Vec::from_iter(version.recipe.rules.iter().map(root_of));
    let own = |(path, entry): (String, Entry)| {
        let inside =
            roots.iter().filter_map(|root| path.strip_prefix(root)).min_by_key(|it| it.len())?;
        let is_own = !built_in::owns(&path) && paths::confine(inside).is_ok();
        is_own.then(|| (inside.replace('\\', "/"), entry))
    };
    Ok(version.sources.entries().into_iter().filter_map(own).collect())
}
