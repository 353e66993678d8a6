//! Recordings on the disk, and the last game, which is always among them.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::disk::{in_plain_words, write_atomically};
use super::folders::{data_folder, make_data_folder};
use crate::project::{Diagnostic, Error, decode, paths};
use crate::timeline::Recording;

const LAST_GAME: &str = "last.coil";
const MAX_MEGABYTES: u64 = 512;

pub fn last_game() -> anyhow::Result<PathBuf> {
    let path = data_folder()?.join(LAST_GAME);
    anyhow::ensure!(path.exists(), "no game has been kept yet: play one, or name a recording");
    Ok(path)
}

/// By its name, or else by how it begins.
pub fn is_recording(path: &Path) -> bool {
    let begins_as_one = || {
        let mut start = Vec::new();
        File::open(path).and_then(|file| file.take(64).read_to_end(&mut start)).is_ok()
            && Recording::begins_like_one(&start)
    };
    path.is_file() && (paths::is_recording(&path.to_string_lossy()) || begins_as_one())
}

pub fn read_recording(path: &Path) -> Result<Recording, Error> {
    Recording::from_text(&path.to_string_lossy(), &read_text(path)?)
}

pub fn read_text(path: &Path) -> Result<String, Error> {
    let name = path.to_string_lossy();
    let refuse = |why: &str| Error::from(Diagnostic::error(why).in_file(&name));
    let unreadable = |error: std::io::Error| match error.kind() {
        std::io::ErrorKind::NotFound => refuse("there is no such recording"),
        _ => refuse(&format!("this cannot be read: {}", in_plain_words(&error))),
    };
    // Asked before opening, because opening a pipe would wait for a writer.
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(refuse("this is not a gridcoil recording"));
    }
    if metadata.len() > MAX_MEGABYTES << 20 {
        return Err(refuse(&format!("a recording cannot be bigger than {MAX_MEGABYTES} MB")));
    }
    let bytes = fs::read(path).map_err(unreadable)?;
    // Even what is not text may begin as a recording, and is then a damaged one.
    Ok(decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into()))
}

pub fn write_last_game(text: &str) -> anyhow::Result<()> {
    write_atomically(&make_data_folder()?.join(LAST_GAME), text.as_bytes())
}
