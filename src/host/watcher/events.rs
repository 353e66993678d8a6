//! What the system says is happening to the files that matter.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode, CreateKind, ModifyKind};
use notify::{Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

/// A writer that has been silent for this long may be one that never closes its file.
const PATIENCE: Duration = Duration::from_secs(5);

/// The default hears nothing, as on some network drives.
#[derive(Default)]
pub struct Events {
    system: Option<(RecommendedWatcher, Receiver<notify::Result<Event>>)>,
    /// The files and folders that matter, spelt as events spell them.
    paths: BTreeSet<PathBuf>,
    /// Only folders are watched, as a watch on a file dies when a save replaces it.
    watched: BTreeSet<PathBuf>,
    /// Files that were written to and not yet closed, and when.
    writers: BTreeMap<PathBuf, Instant>,
}

impl Events {
    pub fn from_system() -> Self {
        // Without the mask, reading a file would count as something happening to it.
        let mask = EventKindMask::CORE | EventKindMask::ACCESS_CLOSE;
        let (sender, receiver) = channel();
        let watcher = RecommendedWatcher::new(sender, Config::default().with_event_kinds(mask));
        Self { system: watcher.ok().map(|watcher| (watcher, receiver)), ..Self::default() }
    }

    /// Listens for these paths from now on, and for no others.
    pub fn watch(&mut self, paths: impl Iterator<Item = PathBuf>) {
        let Some((watcher, _)) = &mut self.system else { return };
        self.paths = paths.flat_map(|path| real_names(&path)).flatten().collect();
        let folders =
            self.paths.iter().map(|path| if path.is_dir() { Some(&**path) } else { path.parent() });
        let folders: BTreeSet<&Path> = folders.flatten().collect();
        for old in self.watched.extract_if(.., |old| !folders.contains(old.as_path())) {
            // It may have gone, and its watch with it.
            watcher.unwatch(&old).ok();
        }
        for folder in folders {
            if self.watched.insert(folder.to_owned()) {
                // Comparing contents covers a folder that cannot be watched.
                watcher.watch(folder, RecursiveMode::NonRecursive).ok();
            }
        }
    }

    /// For when a save went unheard: its folder may not be the one that is being watched.
    pub fn forget_watches(&mut self) {
        self.watch(std::iter::empty());
    }

    /// Says whether anything that matters has happened since the last call.
    pub fn take(&mut self, now: Instant) -> bool {
        let Some((_, receiver)) = &self.system else { return false };
        let mut matters = false;
        for event in receiver.try_iter().flatten() {
            if event.need_rescan() {
                self.writers.clear();
            }
            for path in event.paths.iter().filter(|path| is_among(&self.paths, path)) {
                matters = true;
                if cfg!(target_os = "linux") {
                    match leaves_open(event.kind, path) {
                        Some(true) => self.writers.insert(path.clone(), now),
                        Some(false) => self.writers.remove(path),
                        None => None,
                    };
                }
            }
        }
        matters
    }

    pub fn is_anyone_writing(&mut self, now: Instant) -> bool {
        self.writers.retain(|_, written| now.saturating_duration_since(*written) < PATIENCE);
        !self.writers.is_empty()
    }
}

/// Where `path` really is, and where it leads if it is a symlink.
fn real_names(path: &Path) -> [Option<PathBuf>; 2] {
    let itself = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    [itself(), path.canonicalize().ok()]
}

/// Whether `path` is one of `paths`, or could be a rule in one of them.
fn is_among(paths: &BTreeSet<PathBuf>, path: &Path) -> bool {
    let is_lua = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua"));
    paths.contains(path) || (is_lua && path.parent().is_some_and(|folder| paths.contains(folder)))
}

/// Whether a writer has the file open after this event, if the event tells.
fn leaves_open(kind: EventKind, path: &Path) -> Option<bool> {
    match kind {
        EventKind::Modify(ModifyKind::Data(_)) => Some(true),
        // A link is made with no writer. One that wrote something has an event of its own.
        EventKind::Create(CreateKind::File) => Some(
            fs::symlink_metadata(path)
                .is_ok_and(|metadata| metadata.is_file() && metadata.len() == 0),
        ),
        EventKind::Access(AccessKind::Close(AccessMode::Write))
        | EventKind::Modify(ModifyKind::Name(_))
        | EventKind::Remove(_) => Some(false),
        _ => None,
    }
}
