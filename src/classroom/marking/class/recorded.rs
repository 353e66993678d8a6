//! Takes a pupil's own files back out of a recording.

use crate::project::{Entry, built_in, paths};
use crate::timeline::Recording;

/// Each file's path from the game's folder and its text, as they stood when the game ended.
pub fn own_files(recording: &str) -> Result<Vec<(String, String)>, String> {
    let recording = Recording::from_text("", recording).map_err(|error| error.message)?;
    let version = recording.last_version();
    let root_of = |word: &'_ String| match version.sources.read(word) {
        Entry::Folder(_) => paths::join(word, ""),
        _ => word[..word.len() - paths::file_name(word).len()].to_owned(),
    };
    let roots = Vec::from_iter(version.recipe.rules.iter().map(root_of));
    let own = |(path, entry): (String, Entry)| {
        let Entry::File(text) = entry else { return None };
        let inside =
            roots.iter().filter_map(|root| path.strip_prefix(root)).min_by_key(|it| it.len())?;
        let is_own = !built_in::owns(&path) && paths::confine(inside).is_ok();
        is_own.then(|| (inside.replace('\\', "/"), text.to_string()))
    };
    let files = Vec::from_iter(version.sources.entries().into_iter().filter_map(own));
    match files.iter().any(|(path, _)| paths::is_lua(path)) {
        true => Ok(files),
        false => Err("a recording with only built-in rules".to_owned()),
    }
}
