//! Where the user's files come from, and what is at a path.

#[cfg(test)]
use std::cell::RefCell;
#[cfg(test)]
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{NOT_A_PICTURE, Picture, decode, paths};
use crate::world::Text;

/// What is at a path.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Missing,
    /// A file's text, decoded and with `\n` for every line end.
    File(Text),
    Picture(Picture),
    /// The names of the files in a folder.
    Folder(Vec<String>),
    /// Why it cannot be read, as the end of a sentence such as "x.lua cannot be read: ...".
    Unreadable(String),
}

impl Entry {
    /// What a file of this name holds.
    pub fn of_file(path: &str, bytes: &[u8]) -> Self {
        let text = || decode(bytes).map(|text| Self::File(text.into()));
        if !paths::is_picture(path) {
            return text().unwrap_or_else(Self::Unreadable);
        }
        match Picture::new(bytes) {
            Some(_) if bytes.len() > Picture::MAX_BYTES => Self::Unreadable(format!(
                "it is a picture of more than {} MB",
                Picture::MAX_BYTES >> 20
            )),
            Some(picture) => Self::Picture(picture),
            None => text().unwrap_or_else(|_| Self::Unreadable(NOT_A_PICTURE.to_owned())),
        }
    }
}

/// A place that holds the user's files. Paths are spelt as the user spelt them.
pub trait Files {
    fn read(&self, path: &str) -> Entry;

    /// A built-in file as it once was, to be used in place of today's.
    fn built_in(&self, _path: &str) -> Option<Entry> {
        None
    }

    /// One spelling for a rule or level, however it is named and from wherever. `None` if these
    /// files are not the user's own, so that a game of them has no memory.
    fn identity_of(&self, _name: &str) -> Option<String> {
        None
    }

    /// Whether the folder that `path` is in has itself gone.
    fn lacks_folder_of(&self, _path: &str) -> bool {
        false
    }
}

/// The user's files, with some texts that are on no disk in front of them.
pub struct Overlay {
    pub texts: Vec<(String, Text)>,
    pub files: Rc<dyn Files>,
}

impl Files for Overlay {
    fn read(&self, path: &str) -> Entry {
        let own = self.texts.iter().find(|(name, _)| name == path);
        own.map_or_else(|| self.files.read(path), |(_, text)| Entry::File(text.clone()))
    }
}

/// Files held in memory, which can be changed while they are shared.
#[cfg(test)]
#[derive(Debug, Default)]
pub struct MemoryFiles(RefCell<BTreeMap<String, Text>>);

#[cfg(test)]
impl MemoryFiles {
    pub fn write(&self, path: &str, text: &str) {
        self.0.borrow_mut().insert(path.to_owned(), text.into());
    }

    pub fn delete(&self, path: &str) {
        self.0.borrow_mut().remove(path);
    }
}

#[cfg(test)]
impl Files for MemoryFiles {
    fn built_in(&self, path: &str) -> Option<Entry> {
        self.0.borrow().get(path).cloned().map(Entry::File)
    }

    fn identity_of(&self, name: &str) -> Option<String> {
        Some(name.to_owned())
    }

    fn read(&self, path: &str) -> Entry {
        let files = self.0.borrow();
        let inside = files.keys().filter_map(|file| file.strip_prefix(path)?.strip_prefix('/'));
        let names: Vec<String> = inside.map(str::to_owned).collect();
        match files.get(path) {
            Some(text) => Entry::File(text.clone()),
            None if names.is_empty() => Entry::Missing,
            None => Entry::Folder(names.into_iter().filter(|name| !name.contains('/')).collect()),
        }
    }
}
