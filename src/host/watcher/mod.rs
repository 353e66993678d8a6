//! Notices saves, and hides from the game whatever a file goes through on the way.
//!
//! The game reads its files through [`Watcher::files`], which is how the watcher learns what to
//! watch. Those files change only when [`Watcher::poll`] says so, and only to contents that were
//! read twice, some time apart, with nobody writing. File events make that quick; without them,
//! a [`Poller`] that compares contents a few times a second finds the same saves.

mod events;
mod poller;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::files::disk;
use crate::project::{Entry, Files, Sources};
use events::Events;
use poller::Poller;

const COMPARE_EVERY: Duration = Duration::from_millis(250);

/// How long a save must be left alone after its last event. Only Linux tells of a writer's close.
const QUIET: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 15 } else { 30 });

/// How long a file must stay missing or empty to be believed. Many editors pass through both.
const GRACE: Duration = Duration::from_millis(750);

/// The disk as seen from a folder, found by name each time so that it can be replaced.
struct FromFolder(PathBuf);

impl Files for FromFolder {
    fn read(&self, path: &str) -> Entry {
        disk::read(&self.0.join(path))
    }
}

/// The last state of the files that was whole.
struct Settled {
    sources: RefCell<Sources>,
    disk: Rc<FromFolder>,
}

impl Files for Settled {
    fn read(&self, path: &str) -> Entry {
        self.sources.borrow().read(path)
    }

    fn identity_of(&self, name: &str) -> Option<String> {
        Some(disk::identity_in(&self.disk.0, name))
    }

    fn lacks_folder_of(&self, path: &str) -> bool {
        self.disk.0.join(path).parent().is_some_and(|folder| !folder.is_dir())
    }
}

pub struct Watcher {
    disk: Rc<FromFolder>,
    settled: Rc<Settled>,
    events: Events,
    /// The paths that `events` is listening for.
    watched: Vec<String>,
    poller: Poller,
    /// A new state of the files, which is taken if it still holds at the next look.
    pending: Option<PendingSave>,
    next_look: Option<Instant>,
}

struct PendingSave {
    sources: Sources,
    was_announced: bool,
}

impl Watcher {
    /// Relative paths are taken to start at `folder`.
    pub fn new(folder: &Path) -> Self {
        Self::with_events(folder, Events::from_system())
    }

    fn with_events(folder: &Path, events: Events) -> Self {
        let disk = Rc::new(FromFolder(std::path::absolute(folder).unwrap_or(folder.to_owned())));
        let sources = RefCell::new(Sources::new(disk.clone()));
        let settled = Rc::new(Settled { sources, disk: disk.clone() });
        let poller = Poller::start(FromFolder(disk.0.clone()));
        Self { disk, settled, events, watched: Vec::new(), poller, pending: None, next_look: None }
    }

    pub fn files(&self) -> Rc<dyn Files> {
        self.settled.clone()
    }

    /// Says whether [`Self::files`] have just changed. Cheap enough to call every millisecond,
    /// as it goes to the disk only when there is a save or a new path.
    pub fn poll(&mut self, now: Instant) -> bool {
        let was_announced = self.events.take(now);
        // A pending save is newer than anything that the poller was sent to check.
        let was_found = self.poller.has_found_a_change() && self.pending.is_none();
        let has_news = was_announced || was_found;
        if !has_news && self.next_look.is_some_and(|next_look| now < next_look) {
            return false;
        }
        let is_calm = !has_news && self.pending.is_none();
        let pending = self.pending.take().filter(|_| !was_announced);
        self.next_look = Some(now + COMPARE_EVERY);
        if self.events.is_anyone_writing(now) {
            return false;
        }
        if let Some(pending) = pending.filter(|pending| !pending.sources.is_stale()) {
            if !pending.was_announced {
                self.events.forget_watches();
            }
            self.settled.sources.replace(pending.sources);
            // The game is about to read files that may be new, and those need watching.
            self.next_look = None;
            self.watched.clear();
            return true;
        }
        let settled = self.settled.sources.borrow();
        if is_calm && self.watched == settled.paths() {
            self.poller.compare_with(&settled);
            return false;
        }
        self.watched = settled.paths();
        self.events.watch(self.watched.iter().map(|path| self.disk.0.join(path)));
        if settled.is_stale() {
            let sources = self.read_again(&settled);
            if has_lost_something(&settled, &sources) {
                self.next_look = Some(now + GRACE);
            } else if was_announced {
                self.next_look = Some(now + QUIET);
            }
            self.pending = Some(PendingSave { sources, was_announced });
        }
        false
    }

    /// The same paths as they are now, and any file that is new in a folder among them.
    fn read_again(&self, old: &Sources) -> Sources {
        let new = Sources::new(self.disk.clone());
        for path in old.paths() {
            if let (Entry::Folder(names), Entry::Folder(known)) = (new.read(&path), old.read(&path))
            {
                for name in names.iter().filter(|name| !known.contains(name)) {
                    new.read(&Path::new(&path).join(name).to_string_lossy());
                }
            }
        }
        new
    }
}

/// Whether a file has gone, or has just become empty or unreadable.
fn has_lost_something(old: &Sources, new: &Sources) -> bool {
    let known = old.paths();
    new.paths().iter().any(|path| {
        let was = if known.contains(path) { old.read(path) } else { Entry::Missing };
        match (was, new.read(path)) {
            (was, is) if was == is => false,
            (_, Entry::Missing | Entry::Unreadable(_)) => true,
            (_, Entry::File(text)) => text.is_empty(),
            (Entry::Folder(was), Entry::Folder(is)) => was.iter().any(|name| !is.contains(name)),
            (_, Entry::Folder(_) | Entry::Picture(_)) => false,
        }
    })
}
