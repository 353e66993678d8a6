use std::fs::{self, File};
use std::io::Write;
use std::thread::sleep;

use tempfile::TempDir;

use super::*;

/// A folder holding `game/mine.lua`, watched on a clock that moves only when a test moves it.
struct WatchedFolder {
    /// Dropped first, since a folder that is being watched cannot be removed under Wine.
    watcher: Watcher,
    root: TempDir,
    now: Instant,
}

fn file(text: &str) -> Entry {
    Entry::File(text.into())
}

fn folder(names: &[&str]) -> Entry {
    Entry::Folder(names.iter().map(|name| name.to_string()).collect())
}

impl WatchedFolder {
    fn new(events: Events) -> Self {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir(root.path().join("game")).unwrap();
        fs::write(root.path().join("game/mine.lua"), "old").unwrap();
        let watcher = Watcher::with_events(&root.path().join("game"), events);
        Self { root, watcher, now: Instant::now() }
    }

    /// One that hears events and one that does not, both watching `path`.
    fn both(path: &str) -> [Self; 2] {
        [Events::from_system(), Events::default()].map(|events| Self::new(events).watching(path))
    }

    fn watching(mut self, path: &str) -> Self {
        self.read(path);
        assert!(!self.watcher.poll(self.now));
        self
    }

    fn at(&self, path: &str) -> PathBuf {
        self.root.path().join("game").join(path)
    }

    fn read(&self, path: &str) -> Entry {
        self.watcher.files().read(path)
    }

    fn write(&self, path: &str, text: &str) {
        fs::write(self.at(path), text).unwrap();
    }

    fn rename(&self, from: &str, to: &str) {
        fs::rename(self.at(from), self.at(to)).unwrap();
    }

    /// Lets time pass, and says whether the files changed in it.
    fn pass(&mut self, milliseconds: u64) -> bool {
        (0..milliseconds / 5).fold(false, |changed, _| {
            self.now += Duration::from_millis(5);
            let mut changed = self.watcher.poll(self.now) || changed;
            // The poller takes no time on this clock.
            while self.watcher.poller.is_comparing() {
                std::thread::yield_now();
                changed |= self.watcher.poll(self.now);
            }
            changed
        })
    }

    /// Polls with the clock stopped, so that only an event can make `condition` true.
    fn hear(&mut self, condition: impl Fn(&mut Watcher, Instant) -> bool) {
        let give_up = Instant::now() + Duration::from_secs(30);
        while !condition(&mut self.watcher, self.now) {
            assert!(Instant::now() < give_up, "no event came");
            assert!(!self.watcher.poll(self.now));
            sleep(Duration::from_millis(1));
        }
    }

    /// What is at `path` after the next change.
    fn next(&mut self, path: &str) -> Entry {
        let give_up = Instant::now() + Duration::from_secs(30);
        while !self.pass(5) {
            assert!(Instant::now() < give_up, "the change went unseen");
            sleep(Duration::from_millis(1));
        }
        self.watcher.poll(self.now);
        self.read(path)
    }

    /// Writes to `written`, and expects an event to show it at `path` well before a comparison.
    fn assert_heard(&mut self, written: &str, path: &str, text: &str) {
        self.write(written, text);
        self.hear(|watcher, now| {
            watcher.pending.is_some() && watcher.next_look == Some(now + QUIET)
        });
        assert_eq!(self.next(path), file(text));
    }
}

#[test]
fn a_save_is_heard_under_any_spelling_of_its_path() {
    for spelling in ["mine.lua", "./mine.lua", "../game//mine.lua", "ROOT/game/./mine.lua"] {
        let game = WatchedFolder::new(Events::from_system());
        let path = spelling.replace("ROOT", game.root.path().to_str().unwrap());
        game.watching(&path).assert_heard("mine.lua", &path, "new");
    }
}

#[test]
fn a_share_that_does_not_answer_holds_up_no_poll_and_its_save_is_seen_when_it_does() {
    /// Silent until the other end is dropped.
    struct SlowShare(std::sync::mpsc::Receiver<()>);
    impl Files for SlowShare {
        fn read(&self, _: &str) -> Entry {
            self.0.recv().ok();
            file("new")
        }
    }
    let mut game = WatchedFolder::new(Events::default()).watching("mine.lua");
    let (share, answers) = std::sync::mpsc::channel();
    game.watcher.poller = Poller::start(SlowShare(answers));
    game.write("mine.lua", "new");
    // Had any of these read the disk itself, it would have found the save.
    for _ in 0..20 {
        game.now += COMPARE_EVERY;
        assert!(!game.watcher.poll(game.now));
    }
    drop(share);
    assert_eq!(game.next("mine.lua"), file("new"));
}

#[test]
fn every_rename_save_applies() {
    for mut game in WatchedFolder::both("mine.lua") {
        for text in ["one", "two", "three"] {
            game.write("mine.tmp", text);
            game.rename("mine.tmp", "mine.lua");
            assert_eq!(game.next("mine.lua"), file(text));
        }
    }
}

#[test]
fn every_save_by_vim_applies_and_the_file_is_never_seen_missing() {
    for mut game in WatchedFolder::both("mine.lua") {
        for text in ["one", "two", "three"] {
            game.rename("mine.lua", "mine.lua~");
            assert!(!game.pass(600));
            game.write("mine.lua", text);
            fs::remove_file(game.at("mine.lua~")).unwrap();
            assert_eq!(game.next("mine.lua"), file(text));
        }
    }
}

#[test]
fn a_file_is_not_seen_between_truncation_and_writing() {
    for mut game in WatchedFolder::both("mine.lua") {
        let mut writer = File::create(game.at("mine.lua")).unwrap();
        assert!(!game.pass(600));
        assert_eq!(game.read("mine.lua"), file("old"));
        writer.write_all(b"new").unwrap();
        drop(writer);
        assert_eq!(game.next("mine.lua"), file("new"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_slow_writer_is_waited_for_until_it_closes_the_file() {
    let mut game = WatchedFolder::new(Events::from_system()).watching("mine.lua");
    let mut writer = File::create(game.at("mine.lua")).unwrap();
    game.hear(|watcher, now| watcher.events.is_anyone_writing(now));
    assert!(!game.pass(2000));
    writer.write_all(b"half").unwrap();
    assert!(!game.pass(2000));
    writer.write_all(b" and half").unwrap();
    drop(writer);
    assert_eq!(game.next("mine.lua"), file("half and half"));
}

#[test]
fn a_writer_that_never_closes_the_file_is_not_waited_for_for_ever() {
    let mut game = WatchedFolder::new(Events::from_system()).watching("mine.lua");
    let mut writer = File::create(game.at("mine.lua")).unwrap();
    writer.write_all(b"new").unwrap();
    assert_eq!(game.next("mine.lua"), file("new"));
}

#[test]
fn with_no_events_a_file_that_is_still_growing_is_left_to_settle() {
    let mut game = WatchedFolder::new(Events::default()).watching("mine.lua");
    for length in 1..=10 {
        game.write("mine.lua", &"x".repeat(length));
        assert!(!game.pass(200));
    }
    assert_eq!(game.next("mine.lua"), file("xxxxxxxxxx"));
}

#[test]
fn a_second_save_cannot_spoil_the_reading_of_the_first_and_is_not_lost() {
    for mut game in WatchedFolder::both("mine.lua") {
        game.write("mine.lua", "one");
        assert_eq!(game.next("mine.lua"), file("one"));
        game.write("mine.lua", "two");
        assert_eq!(game.read("mine.lua"), file("one"));
        assert_eq!(game.next("mine.lua"), file("two"));
    }
}

#[test]
fn files_added_to_a_folder_and_deleted_from_it_are_seen() {
    for mut game in WatchedFolder::both(".") {
        game.write("more.lua", "more");
        assert_eq!(game.next("."), folder(&["mine.lua", "more.lua"]));
        fs::remove_file(game.at("mine.lua")).unwrap();
        assert_eq!(game.next("."), folder(&["more.lua"]));
    }
}

#[test]
fn a_file_that_stays_empty_or_missing_is_believed_in_the_end() {
    for mut game in WatchedFolder::both("mine.lua") {
        game.write("mine.lua", "");
        assert_eq!(game.next("mine.lua"), file(""));
        fs::remove_file(game.at("mine.lua")).unwrap();
        assert_eq!(game.next("mine.lua"), Entry::Missing);
    }
}

#[test]
fn a_file_is_seen_when_it_appears_in_a_folder_that_did_not_exist() {
    for mut game in WatchedFolder::both("lib/maths.lua") {
        fs::create_dir(game.at("lib")).unwrap();
        game.write("lib/maths.lua", "new");
        assert_eq!(game.next("lib/maths.lua"), file("new"));
    }
}

#[test]
fn swap_files_logs_and_saves_that_change_nothing_are_no_change() {
    for game in WatchedFolder::both(".") {
        let mut game = game.watching("mine.lua");
        for name in [".mine.lua.swp", "mine.lua~", ".#mine.lua", "4913", "log.txt", "mine.lua"] {
            game.write(name, "old");
            assert!(!game.pass(1500), "{name}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_save_behind_a_symlink_is_heard_and_so_is_a_new_target() {
    use std::os::unix::fs::symlink;
    let game = WatchedFolder::new(Events::from_system());
    game.write("../real.lua", "old");
    symlink("../real.lua", game.at("link.lua")).unwrap();
    let mut game = game.watching("link.lua");
    game.assert_heard("../real.lua", "link.lua", "new");
    symlink("mine.lua", game.at("link.tmp")).unwrap();
    game.rename("link.tmp", "link.lua");
    assert_eq!(game.next("link.lua"), file("old"));
}

#[cfg(unix)]
#[test]
fn saves_are_heard_again_after_the_folder_is_replaced() {
    let mut game = WatchedFolder::new(Events::from_system()).watching("mine.lua");
    fs::rename(game.root.path().join("game"), game.root.path().join("before")).unwrap();
    fs::create_dir(game.root.path().join("game")).unwrap();
    game.write("mine.lua", "replaced");
    assert_eq!(game.next("mine.lua"), file("replaced"));
    game.assert_heard("mine.lua", "mine.lua", "saved again");
}
