//! A recording's own files, which stand in for the disk.

use std::path::Path;
use std::rc::Rc;

use crate::project::{Entry, Files, Sources};

/// A recording's files, with the user's own for the rules that were named on top of it.
pub struct RecordedFiles {
    pub recorded: Sources,
    pub further: Vec<String>,
    pub own: Rc<dyn Files>,
}

impl Files for RecordedFiles {
    fn read(&self, path: &str) -> Entry {
        let is_under = |folder: &Path| Path::new(path).starts_with(folder);
        let is_named = |rule: &String| is_under(rule.as_ref()) || path == format!("{rule}.lua");
        // Where a rule's file finds its modules.
        let is_beside = |rule: &String| {
            rule.ends_with(".lua") && is_under(&Path::new(rule).with_file_name("lib"))
        };
        match self.recorded.read(path) {
            _ if self.further.iter().any(is_named) => self.own.read(path),
            Entry::Missing if self.further.iter().any(is_beside) => self.own.read(path),
            recorded => recorded,
        }
    }

    fn built_in(&self, path: &str) -> Option<Entry> {
        self.recorded.built_in(path)
    }

    fn lacks_folder_of(&self, path: &str) -> bool {
        self.own.lacks_folder_of(path)
    }
}
