//! The only way in which scripts reach files, and the record of what they reached.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Entry, Files, built_in, paths};
use crate::world::Text;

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
