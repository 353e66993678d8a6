//! The only way in which scripts reach files, and the record of what they reached.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{NOT_A_PICTURE, Picture, built_in, decode, paths};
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

/// Remembers the first answer for each path, so that a game sees one state of the files, and so
/// that what it read, and looked for in vain, is known to the watcher and to recordings.
#[derive(Clone, Default)]
pub struct Sources {
    /// Shared between clones.
    seen: Rc<RefCell<BTreeMap<String, Entry>>>,
    /// Without these, a path not yet seen is missing.
    files: Option<Rc<dyn Files>>,
}

impl Sources {
    pub fn new(files: Rc<dyn Files>) -> Self {
        Self { seen: Rc::default(), files: Some(files) }
    }

    pub fn read(&self, path: &str) -> Entry {
        if let Some(entry) = self.seen.borrow().get(path) {
            return entry.clone();
        }
        let Some(entry) = self.fetch(path) else { return Entry::Missing };
        self.seen.borrow_mut().insert(path.to_owned(), entry.clone());
        entry
    }

    pub fn text(&self, path: &str) -> Option<Text> {
        match self.read(path) {
            Entry::File(text) => Some(text),
            _ => None,
        }
    }

    pub fn is_lesson(&self, folder: &str) -> bool {
        self.text(&paths::join(folder, paths::TASK_FILE)).is_some()
    }

    /// The `#` heading of the task in `folder`.
    pub fn lesson_title(&self, folder: &str) -> Option<String> {
        let task = self.text(&paths::join(folder, paths::TASK_FILE))?;
        let heading = task.lines().find_map(|line| line.strip_prefix("# "))?;
        Some(super::shortened(heading.trim(), 80))
    }

    /// The user's paths that were read or looked for.
    pub fn paths(&self) -> Vec<String> {
        self.seen.borrow().keys().filter(|path| !built_in::owns(path)).cloned().collect()
    }

    /// Reads the user's files again, to see whether any answer would now differ.
    pub fn is_stale(&self) -> bool {
        let seen = self.seen.borrow();
        let mut own = seen.iter().filter(|(path, _)| !built_in::owns(path));
        own.any(|(path, entry)| self.fetch(path).is_some_and(|now| now != *entry))
    }

    /// What has been found so far, cut off from the files.
    pub fn frozen(&self) -> Self {
        let mut seen = self.seen.borrow().clone();
        seen.retain(|_, entry| *entry != Entry::Missing);
        Self { seen: Rc::new(RefCell::new(seen)), files: None }
    }

    pub fn of_entries(entries: BTreeMap<String, Entry>) -> Self {
        Self { seen: Rc::new(RefCell::new(entries)), files: None }
    }

    pub fn entries(&self) -> BTreeMap<String, Entry> {
        self.seen.borrow().clone()
    }

    /// The same answers, built-in files included, with `files` for any path that has not been read.
    pub fn over(&self, files: Rc<dyn Files>) -> Self {
        Self { files: Some(files), ..Self::of_entries(self.entries()) }
    }

    fn fetch(&self, path: &str) -> Option<Entry> {
        let files = self.files.as_ref()?;
        let built_in = || {
            files.built_in(path).unwrap_or_else(|| {
                built_in::read(path).map_or(Entry::Missing, |text| Entry::File(text.into()))
            })
        };
        Some(match if built_in::owns(path) { built_in() } else { files.read(path) } {
            Entry::Folder(mut names) => {
                names.retain(|name| may_be_a_rule(name));
                names.sort();
                Entry::Folder(names)
            }
            entry => entry,
        })
    }
}

/// The files as a game had them, built-in ones too.
impl Files for Sources {
    fn read(&self, path: &str) -> Entry {
        Sources::read(self, path)
    }

    fn built_in(&self, path: &str) -> Option<Entry> {
        Some(Sources::read(self, path)).filter(|entry| *entry != Entry::Missing)
    }
}

impl PartialEq for Sources {
    fn eq(&self, other: &Self) -> bool {
        self.seen == other.seen
    }
}

/// Leaves out editors' lock, swap and backup files. `.lua.txt` stays, to be warned about.
fn may_be_a_rule(name: &str) -> bool {
    !name.starts_with(['.', '#', '~']) && (paths::is_lua(name) || paths::is_lua_txt(name))
}
