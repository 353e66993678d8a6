//! How `test`, `mark` and `arena` name their files, and tell of them.

use std::path::Path;

use crate::host::terminal;
use crate::project::Diagnostic;

pub const GAMES: &str = "games.csv";

/// For a file that the other results can do without.
pub fn warn_unsaved(why: &anyhow::Error) {
    terminal::report([Diagnostic::warning(format!("{why:#}"))]);
}

pub fn recording_name(number: usize, title: &str) -> String {
    numbered(number, title) + ".coil"
}

/// A file name that every system allows, and that needs no quotes.
pub fn numbered(number: usize, title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let title: String = words.collect::<Vec<_>>().join("-").chars().take(50).collect();
    format!("{number:02}-{title}").trim_end_matches('-').to_owned()
}

/// A path as it must be typed in a command.
pub fn quoted(path: &Path) -> String {
    let path = path.display().to_string();
    let is_plain = path.chars().all(|it| it.is_alphanumeric() || "._-/\\:".contains(it));
    if is_plain { path } else { format!("\"{path}\"") }
}
