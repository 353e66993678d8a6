//! The folder that `test`, `mark` and `arena` leave their results in.

use std::fs;
use std::path::{Path, PathBuf};

use crate::host::{make_folder, make_new_folder, write_atomically};
use crate::timeline::Recording;

/// The messages of one submission's failed tests.
pub const FAILURES: &str = "failures.txt";

/// The `chosen` folder, or else a new one, so that no earlier `sheet` is written over.
pub fn folder(chosen: Option<&Path>, usual_name: &str, sheet: &str) -> anyhow::Result<PathBuf> {
    let Some(folder) = chosen else { return make_new_folder(Path::new(""), usual_name) };
    if folder.join(sheet).exists() {
        clear_earlier_results(folder);
    }
    make_folder(folder).map(|()| folder.to_owned())
}

/// Takes away only what is named as our own files are, which would now tell of the wrong games.
fn clear_earlier_results(folder: &Path) {
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let digits = name.bytes().take_while(u8::is_ascii_digit).count();
        let is_numbered =
            digits >= 2 && matches!(name[digits..].chars().next(), None | Some('-' | '.'));
        if is_numbered && path.join(FAILURES).is_file() && !path.is_symlink() {
            clear_earlier_results(&path);
            fs::remove_file(path.join(FAILURES)).and_then(|()| fs::remove_dir(&path)).ok();
        } else if is_numbered && name.ends_with(".coil") {
            fs::remove_file(&path).ok();
        }
    }
}

/// Saves a recording under a number and a title, and gives its path.
pub fn keep(
    recording: &Recording,
    folder: &Path,
    number: usize,
    title: &str,
) -> anyhow::Result<PathBuf> {
    let path = folder.join(numbered(number, title) + ".coil");
    make_folder(folder)?;
    write_atomically(&path, recording.to_text().as_bytes())?;
    Ok(path)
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
