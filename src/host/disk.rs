//! The user's real files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use anyhow::Context;

use crate::level;
use crate::script::{Entry, Files};

const MOST_MEGABYTES: u64 = 16;

pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &str) -> Entry {
        read(Path::new(if path.is_empty() { "." } else { path }))
    }
}

pub(super) fn read(path: &Path) -> Entry {
    entry(path).unwrap_or_else(|error| match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => {
            Entry::Missing
        }
        _ => Entry::Unreadable(in_plain_words(&error)),
    })
}

fn entry(path: &Path) -> io::Result<Entry> {
    // Asked before opening, because opening a pipe would wait for a writer.
    let about = fs::metadata(path)?;
    if about.is_dir() {
        let entries = fs::read_dir(path)?.flatten().filter(|entry| !entry.path().is_dir());
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        return Ok(Entry::Folder(names.collect()));
    }
    if !about.is_file() {
        return Ok(Entry::Unreadable("it is not an ordinary file".to_owned()));
    }
    let most_bytes = MOST_MEGABYTES << 20;
    let mut bytes = Vec::new();
    if about.len() <= most_bytes {
        File::open(path)?.take(most_bytes + 1).read_to_end(&mut bytes)?;
    }
    if about.len().max(bytes.len() as u64) > most_bytes {
        return Ok(Entry::Unreadable(format!("it is bigger than {MOST_MEGABYTES} MB")));
    }
    Ok(level::decode(&bytes).map_or_else(Entry::Unreadable, |text| Entry::File(text.into())))
}

pub(super) fn in_plain_words(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::PermissionDenied => "you do not have permission".to_owned(),
        ErrorKind::NotFound => "its folder does not exist".to_owned(),
        _ => {
            let text = error.to_string();
            text.split(" (os error").next().unwrap_or_default().to_lowercase()
        }
    }
}

/// Leaves either the old file or the new one, whole, whatever happens meanwhile.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    explained(path, replace(path, bytes))
}

/// Finds out now, without touching the file, whether it could be written later.
pub fn check_writable(path: &Path) -> anyhow::Result<()> {
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let ends_as_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    let tried = match fs::metadata(&real) {
        _ if ends_as_folder || real.is_dir() => Err(io::Error::other("it is a folder")),
        Ok(old) if !old.is_file() => Ok(()),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => draft_beside(&real).map(drop),
    };
    explained(path, tried)
}

fn explained(path: &Path, written: io::Result<()>) -> anyhow::Result<()> {
    written
        .map_err(|error| anyhow::anyhow!(in_plain_words(&error)))
        .with_context(|| format!("{} cannot be written", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A symlink stays one: it is the file behind it that is replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // Such as /dev/stdout, which must be written to and never replaced.
        return fs::write(&path, bytes);
    }
    let mut draft = draft_beside(&path)?;
    draft.write_all(bytes)?;
    if let Some(old) = old {
        // Some shared drives have no permissions to set.
        draft.as_file().set_permissions(old.permissions()).ok();
    }
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

fn draft_beside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Made as any other file is, since a temporary one would be private to its owner.
    tempfile::Builder::new()
        .prefix(".gridcoil-")
        .make_in(folder.unwrap_or(Path::new(".")), |draft| File::create_new(draft))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(path: &Path) -> Entry {
        Disk.read(path.to_str().unwrap())
    }

    #[test]
    fn a_folder_lists_its_files_and_not_its_folders() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.lua"), "-- a").unwrap();
        fs::create_dir(folder.path().join("b.lua")).unwrap();
        assert_eq!(read(folder.path()), Entry::Folder(vec!["a.lua".to_owned()]));
        assert_eq!(read(&folder.path().join("a.lua")), Entry::File("-- a".into()));
        assert_eq!(read(&folder.path().join("c.lua")), Entry::Missing);
        assert_eq!(read(&folder.path().join("a.lua/lib/c.lua")), Entry::Missing);
        assert!(matches!(Disk.read(""), Entry::Folder(_)));
    }

    #[test]
    fn a_huge_file_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len((16 << 20) + 1).unwrap();
        assert_eq!(read(file.path()), Entry::Unreadable("it is bigger than 16 MB".to_owned()));
    }

    #[cfg(unix)]
    #[test]
    fn a_pipe_is_refused_without_waiting_for_it() {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe.lua");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        assert_eq!(read(&pipe), Entry::Unreadable("it is not an ordinary file".to_owned()));
    }

    #[test]
    fn writing_replaces_a_file_and_leaves_nothing_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("out.png");
        write_atomically(&file, b"the old contents").unwrap();
        write_atomically(&file, b"new").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_failed_write_names_the_file_and_the_reason() {
        let folder = tempfile::tempdir().unwrap();
        let error = write_atomically(&folder.path().join("no/out.png"), b"").unwrap_err();
        let said = format!("{error:#}");
        assert!(said.ends_with("out.png cannot be written: its folder does not exist"), "{said}");
    }
}
