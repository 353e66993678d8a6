//! The level's file, which another program may save to at any time.

use std::rc::Rc;

use crate::level::Draft;
use crate::project::{Entry, Files, PICTURE_IS_NOT_TEXT};

pub struct LevelFile {
    pub files: Rc<dyn Files>,
    pub path: String,
    /// What was last read from it or written to it.
    pub known: Entry,
    /// The watcher goes on giving this for a moment after the editor's own save.
    last_read: Entry,
    /// Why the file, as someone has since saved it, is no level. It is not written over.
    pub read_error: Option<String>,
    /// Why the last attempt to write failed.
    pub write_error: Option<String>,
}

impl LevelFile {
    pub fn new(files: Rc<dyn Files>, path: String) -> Self {
        let known = files.read(&path);
        Self { last_read: known.clone(), known, files, path, read_error: None, write_error: None }
    }

    /// Reads the file again. Says whether it has changed.
    pub fn refresh(&mut self) -> bool {
        let now = self.files.read(&self.path);
        let has_changed = now != self.last_read && now != self.known;
        if has_changed {
            self.known = now.clone();
        }
        self.last_read = now;
        has_changed
    }

    /// The level that was last read, if there is one. Sets `read_error`.
    pub fn parse(&mut self) -> Option<Draft> {
        self.read_error = None;
        self.read_error = Some(match &self.known {
            Entry::Missing => return None,
            Entry::File(text) => match Draft::read(&self.path, text) {
                Ok((draft, true)) => return Some(draft),
                Ok((_, false)) => "the file now draws a whole snake, which would be lost".into(),
                Err(error) => {
                    let line = error.line.map(|line| format!(" on line {line}"));
                    format!("the file has a mistake{}: {}", line.unwrap_or_default(), error.message)
                }
            },
            Entry::Unreadable(why) => format!("the file cannot be read: {why}"),
            Entry::Picture(_) => format!("the file cannot be read: {PICTURE_IS_NOT_TEXT}"),
            Entry::Folder(_) => "there is a folder in the file's place".to_owned(),
        });
        None
    }
}
