//! The user's real files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;

use crate::project::{Entry, Files};

const MAX_MEGABYTES: u64 = 16;
/// As many as Linux follows.
const MAX_LINKS: usize = 40;
const MAX_RETRIES: usize = 10;
const RETRY_AFTER: Duration = Duration::from_millis(50);

pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &str) -> Entry {
        read(Path::new(if path.is_empty() { "." } else { path }))
    }

    fn identity_of(&self, name: &str) -> Option<String> {
        Some(identity_in(Path::new(""), name))
    }
}

/// The whole path of what `name` means in `folder`, or else `name` itself, as of a built-in rule.
pub fn identity_in(folder: &Path, name: &str) -> String {
    let spellings = [name.to_owned(), format!("{name}.lua")];
    let found = spellings.iter().find_map(|path| fs::canonicalize(folder.join(path)).ok());
    found.map_or_else(|| name.to_owned(), |path| path.display().to_string())
}

pub fn read(path: &Path) -> Entry {
    entry(path).unwrap_or_else(|error| match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => {
            Entry::Missing
        }
        _ => Entry::Unreadable(in_plain_words(&error)),
    })
}

fn entry(path: &Path) -> io::Result<Entry> {
    // Asked before opening, because opening a pipe would wait for a writer.
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        let entries = fs::read_dir(path)?.flatten().filter(|entry| !entry.path().is_dir());
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        return Ok(Entry::Folder(names.collect()));
    }
    if !metadata.is_file() {
        return Ok(Entry::Unreadable("it is not an ordinary file".to_owned()));
    }
    let max_bytes = MAX_MEGABYTES << 20;
    let mut bytes = Vec::new();
    if metadata.len() <= max_bytes {
        File::open(path)?.take(max_bytes + 1).read_to_end(&mut bytes)?;
    }
    if metadata.len().max(bytes.len() as u64) > max_bytes {
        return Ok(Entry::Unreadable(format!("it is bigger than {MAX_MEGABYTES} MB")));
    }
    Ok(Entry::of_file(&path.to_string_lossy(), &bytes))
}

pub fn in_plain_words(error: &io::Error) -> String {
    match error.kind() {
        _ if is_sharing_violation(error) => "it is open in another program".to_owned(),
        ErrorKind::PermissionDenied => "you do not have permission".to_owned(),
        ErrorKind::NotFound => "its folder does not exist".to_owned(),
        _ if error.raw_os_error().is_none() => error.to_string(),
        _ => {
            let text = error.to_string();
            text.split(" (os error").next().unwrap_or_default().to_lowercase()
        }
    }
}

/// How Windows refuses a file that another program has open, as Excel has a sheet.
fn is_sharing_violation(error: &io::Error) -> bool {
    cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33))
}

pub fn is_open_elsewhere(path: &Path) -> bool {
    check_unprotected(path).is_err_and(|error| is_sharing_violation(&error))
}

/// On Windows, a virus scanner or an indexer often holds a file for a moment after it is written.
pub fn with_retries<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let may_pass = |error: &io::Error| {
        is_sharing_violation(error)
            || (cfg!(windows) && error.kind() == ErrorKind::PermissionDenied)
    };
    for _ in 0..MAX_RETRIES {
        match attempt() {
            Err(error) if may_pass(&error) => std::thread::sleep(RETRY_AFTER),
            ended => return ended,
        }
    }
    attempt()
}

/// Leaves either the old file or the new one, whole, whatever happens meanwhile. A read-only file
/// is refused.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    explain_write(path, replace(path, bytes))
}

/// Finds out now, without changing the file, whether it could be written later.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if path.to_string_lossy().ends_with(std::path::is_separator) || path.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    if is_stream(path) {
        return Ok(());
    }
    check_unprotected(path)?;
    temporary_beside(&real_path(path)).map(drop)
}

/// Asked of the permission bits, which the system does not hold against an administrator.
pub fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.permissions().readonly())
}

/// Renaming over a file asks only its folder's permission, so the file's own is asked here.
pub fn check_unprotected(path: &Path) -> io::Result<()> {
    if is_read_only(path) {
        return Err(io::Error::other("it is read-only"));
    }
    match File::options().write(true).open(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

/// Such as /dev/stdout or a pipe, which is written to and never replaced.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// The one name of the file that `path` leads to, which need not exist yet.
pub fn real_path(path: &Path) -> PathBuf {
    let mut path = Path::new(".").join(path);
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.set_file_name(target);
    }
    let by_its_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(by_its_folder).unwrap_or(path)
}

/// Words a failure as "PATH cannot be written: WHY".
pub fn explain_write<T>(path: &Path, written: io::Result<T>) -> anyhow::Result<T> {
    written
        .map_err(|error| anyhow::anyhow!(in_plain_words(&error)))
        .with_context(|| format!("{} cannot be written", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_stream(path) {
        return fs::write(path, bytes);
    }
    check_unprotected(path)?;
    // A symlink stays one: it is the file behind it that is replaced.
    let path = real_path(path);
    let mut temporary = temporary_beside(&path)?;
    temporary.write_all(bytes)?;
    if let Ok(old) = fs::metadata(&path) {
        // Some shared drives have no permissions to set.
        temporary.as_file().set_permissions(old.permissions()).ok();
    }
    temporary.as_file().sync_all()?;
    let mut temporary = temporary.into_temp_path();
    with_retries(|| fs::rename(&temporary, &path))?;
    temporary.disable_cleanup(true);
    Ok(())
}

fn temporary_beside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Made as any other file is, since a temporary one would be private to its owner.
    tempfile::Builder::new()
        .prefix(".gridcoil-")
        .make_in(folder.unwrap_or(Path::new(".")), |temporary| File::create_new(temporary))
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
    fn a_read_only_file_is_never_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("last.coil");
        fs::write(&file, "old").unwrap();
        let mut permissions = fs::metadata(&file).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&file, permissions).unwrap();
        let said = format!("{:#}", write_atomically(&file, b"new").unwrap_err());
        assert!(said.ends_with("last.coil cannot be written: it is read-only"), "{said}");
        assert_eq!(fs::read(&file).unwrap(), b"old");
    }

    #[test]
    fn a_failed_write_names_the_file_and_the_reason() {
        let folder = tempfile::tempdir().unwrap();
        let error = write_atomically(&folder.path().join("no/out.png"), b"").unwrap_err();
        let said = format!("{error:#}");
        assert!(said.ends_with("out.png cannot be written: its folder does not exist"), "{said}");
    }
}
