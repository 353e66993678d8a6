//! A class's folder or zip on the disk.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::disk::in_plain_words;
use crate::classroom::{
    self, Delivery, Expected, Listed, MAX_DEPTH, MAX_LISTED, Submission, ZipDelivery,
};
use crate::project::{Diagnostic, Error};

/// The submissions in a folder or zip. What holds one of the `teachers_own` paths is left out.
pub fn read_class(
    class: &str,
    expected: &Expected,
    teachers_own: &[&Path],
) -> Result<Vec<Submission>, Error> {
    let path = Path::new(class);
    let opened: Result<Box<dyn Delivery>, String> = if path.is_file() {
        let zip = File::open(path).map_err(|error| in_plain_words(&error));
        zip.and_then(|zip| Ok(Box::new(ZipDelivery::open(BufReader::new(zip))?) as _))
    } else {
        match FolderDelivery::open(path, teachers_own) {
            Ok(folder) => Ok(Box::new(folder)),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Err(Diagnostic::error("there is no such folder or zip")
                    .in_file(class)
                    .into());
            }
            Err(error) => Err(in_plain_words(&error)),
        }
    };
    let mut delivery = opened.map_err(|why| {
        Diagnostic::error(format!("this cannot be read as a folder or a zip: {why}")).in_file(class)
    })?;
    classroom::read_class(class, &mut *delivery, expected)
}

#[derive(Default)]
struct FolderDelivery {
    listing: Vec<Listed>,
    /// In the listing's order. Its own paths lose any part of a name that is not Unicode.
    real_paths: Vec<PathBuf>,
}

impl FolderDelivery {
    fn open(class: &Path, teachers_own: &[&Path]) -> io::Result<Self> {
        let own = Vec::from_iter(teachers_own.iter().filter_map(|path| path.canonicalize().ok()));
        let is_own = |path: &Path| {
            path.canonicalize().is_ok_and(|path| own.iter().any(|it| it.starts_with(&path)))
        };
        let mut delivery = Self::default();
        let mut ancestors = vec![class.canonicalize()?];
        for entry in fs::read_dir(class)?.flatten().filter(|entry| !is_own(&entry.path())) {
            delivery.add(&entry, "", &mut ancestors);
        }
        Ok(delivery)
    }

    /// `ancestors` are the real paths of the folders that the entry is in.
    fn add(&mut self, entry: &fs::DirEntry, prefix: &str, ancestors: &mut Vec<PathBuf>) {
        let name = entry.file_name().display().to_string();
        let real_path = entry.path();
        if name.starts_with('.') || self.listing.len() > MAX_LISTED {
            return;
        }
        let metadata = fs::metadata(&real_path).ok();
        let may_enter =
            metadata.as_ref().is_some_and(|it| it.is_dir()) && ancestors.len() <= MAX_DEPTH + 1;
        let folder = may_enter.then(|| real_path.canonicalize().ok()).flatten();
        // A folder that is not gone into, such as a link that leads in a circle, is listed as a file
        // that cannot be read.
        let folder = folder.filter(|folder| !ancestors.iter().any(|it| it.starts_with(folder)));
        let opened = folder.and_then(|folder| Some((fs::read_dir(&folder).ok()?, folder)));
        let path = format!("{prefix}{name}{}", if opened.is_some() { "/" } else { "" });
        self.listing.push(Listed { path: path.clone(), size: metadata.map_or(0, |it| it.len()) });
        self.real_paths.push(real_path);
        if let Some((entries, folder)) = opened {
            ancestors.push(folder);
            entries.flatten().for_each(|entry| self.add(&entry, &path, ancestors));
            ancestors.pop();
        }
    }
}

impl Delivery for FolderDelivery {
    fn listing(&self) -> &[Listed] {
        &self.listing
    }

    fn read(&mut self, index: usize) -> Result<Vec<u8>, String> {
        let path = &self.real_paths[index];
        // Asked before opening, because opening a pipe would wait for a writer.
        if !path.is_file() {
            let what = if path.is_dir() {
                "a folder that cannot be opened"
            } else {
                "a broken link, or no ordinary file"
            };
            return Err(what.to_owned());
        }
        let mut bytes = Vec::new();
        let read = File::open(path)
            .and_then(|it| it.take(self.listing[index].size).read_to_end(&mut bytes));
        read.map(|_| bytes).map_err(|error| in_plain_words(&error))
    }
}
