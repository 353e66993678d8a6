//! Paths as text, so that a recording made on one system replays on another.

use super::{Diagnostic, Error};

/// A folder that has this file is a lesson.
pub const TASK_FILE: &str = "task.md";
/// A lesson's own rules, which play before the pupil's.
pub const SUPPORT_FOLDER: &str = "support";
/// The teacher's answer and notes, which a pupil's copy of a lesson leaves out.
pub const ANSWER_FOLDER: &str = "answer";
pub const TESTS_FOLDER: &str = "tests";
/// The folders of a lesson that are not the pupil's work.
pub const TEACHERS_FOLDERS: [&str; 3] = [ANSWER_FOLDER, SUPPORT_FOLDER, TESTS_FOLDER];

const SEPARATORS: [char; 2] = ['/', '\\'];

/// Empty for a bare file name.
pub fn folder_of(path: &str) -> &str {
    match path.rfind(SEPARATORS) {
        Some(0) => &path[..1],
        Some(end) => &path[..end],
        None => "",
    }
}

pub fn file_name(path: &str) -> &str {
    path.rsplit(SEPARATORS).next().unwrap_or(path)
}

/// The file's name without its last extension.
pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// In lower case, and empty if there is none.
pub fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
}

pub fn join(folder: &str, name: &str) -> String {
    match folder {
        "" => name.to_owned(),
        _ => format!("{}/{name}", folder.trim_end_matches(SEPARATORS)),
    }
}

/// Windows and macOS ignore case, so there one file answers to both.
pub fn may_be_the_same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

pub fn is_lua(path: &str) -> bool {
    path.to_lowercase().ends_with(".lua")
}

pub fn is_picture(path: &str) -> bool {
    ["png", "jpg", "jpeg"].contains(&&*extension(path))
}

pub fn is_recording(path: &str) -> bool {
    extension(path) == "coil"
}

pub fn is_zip(path: &str) -> bool {
    extension(path) == "zip"
}

/// As Notepad names a rule unless it is told otherwise.
pub fn is_lua_txt(path: &str) -> bool {
    path.to_lowercase().ends_with(".lua.txt")
}

pub fn without_lua(name: &str) -> &str {
    if is_lua(name) { &name[..name.len() - ".lua".len()] } else { name }
}

/// Whether a word on the command line can only be meant as a path.
pub fn looks_like_a_path(word: &str) -> bool {
    word.contains(SEPARATORS) || word.contains('.')
}

/// Fails for a name by which a script could reach outside the game's folder.
pub fn confine(name: &str) -> Result<(), Error> {
    // Windows ignores spaces and dots at the end of a part, and a colon names a drive.
    let climbs = |part: &str| part != "." && part.trim_end_matches(['.', ' ']).is_empty();
    if name.contains([':', '<', '\0']) || name.split(SEPARATORS).any(climbs) {
        let message = format!("`{name}` is outside the game's folder, which a rule cannot leave");
        let help =
            "Put the file beside this one, or in its lib or levels folder, and give only its name.";
        return Err(Diagnostic::error(message).with_help(help).into());
    }
    Ok(())
}
