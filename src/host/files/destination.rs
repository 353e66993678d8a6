//! A file that the user named for an output, and what that output may replace.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::disk::{check_writable, explain_write, is_stream, real_path, write_atomically};

#[derive(Clone, Copy)]
pub enum Format {
    Recording,
    Png,
    Gif,
}

impl Format {
    /// Judged by how the file begins, since any name is allowed.
    pub fn matches(self, path: &Path) -> bool {
        start_of(path).is_ok_and(|start| self.begins(&start))
    }

    fn begins(self, start: &[u8]) -> bool {
        match self {
            Self::Recording => {
                let text = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
                let version = text.strip_prefix(b"gridcoil recording ").and_then(<[u8]>::first);
                version.is_some_and(u8::is_ascii_digit)
            }
            Self::Png => start.starts_with(b"\x89PNG\r\n\x1a\n"),
            Self::Gif => start.starts_with(b"GIF89a") || start.starts_with(b"GIF87a"),
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Recording => "a recording",
            Self::Png => "a PNG",
            Self::Gif => "a GIF",
        }
    }
}

pub struct Destination {
    path: PathBuf,
    format: Format,
}

impl Destination {
    /// Fails unless the file can be written, and is new, empty or already of that format. An empty
    /// one must not be among the `inputs`.
    pub fn new(path: &Path, format: Format, inputs: &[String]) -> anyhow::Result<Self> {
        let destination = Self { path: path.to_owned(), format };
        explain_write(
            path,
            check_writable(path).and_then(|()| destination.check_contents(inputs)),
        )?;
        Ok(destination)
    }

    pub fn check_differs_from(&self, other: &Self) -> anyhow::Result<()> {
        if is_stream(&self.path) || real_path(&self.path) != real_path(&other.path) {
            return Ok(());
        }
        let why =
            format!("it is named for both {} and {}", other.format.noun(), self.format.noun());
        explain_write(&self.path, Err(io::Error::other(why)))
    }

    /// Checks again, since something else may have been saved there during the game.
    pub fn write(&self, bytes: &[u8]) -> anyhow::Result<()> {
        explain_write(&self.path, self.check_contents(&[]))?;
        write_atomically(&self.path, bytes)
    }

    fn check_contents(&self, inputs: &[String]) -> io::Result<()> {
        if is_stream(&self.path) {
            return Ok(());
        }
        let start = match start_of(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            start => start?,
        };
        let real = real_path(&self.path);
        if self.format.begins(&start) {
            Ok(())
        } else if inputs.iter().any(|input| real_path(Path::new(input)) == real) {
            Err(io::Error::other("this command reads it"))
        } else if start.is_empty() {
            Ok(())
        } else {
            let noun = self.format.noun();
            Err(io::Error::other(format!("it holds something else, which {noun} may not replace")))
        }
    }
}

fn start_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path)?.take(32).read_to_end(&mut start)?;
    Ok(start)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_file_that_is_saved_there_during_the_game_is_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("notes");
        let destination = Destination::new(&path, Format::Recording, &[]).unwrap();
        fs::write(&path, "mine").unwrap();
        assert!(destination.write(b"gridcoil recording 1").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"mine");
    }
}
