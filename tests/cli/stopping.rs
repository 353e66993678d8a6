//! Being told to stop.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use crate::folder::Folder;

const TICKS: (&str, &str) = ("mine.lua", "function on_tick() print(game.tick) end");

/// Sends `signal` after the first line on stderr. Gives the signal that ended it, and all of stderr.
/// `env` sets how SIGHUP is inherited.
fn signalled(folder: &Folder, hangups: &str, line: &str, signal: i32) -> (Option<i32>, String) {
    let mut child = Command::new("env")
        .args([&format!("--{hangups}-signal=HUP"), env!("CARGO_BIN_EXE_gridcoil")])
        .args(line.split_whitespace())
        .current_dir(folder.path(""))
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stderr, mut said) = (BufReader::new(child.stderr.take().unwrap()), String::new());
    stderr.read_line(&mut said).unwrap();
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    stderr.read_to_string(&mut said).unwrap();
    (child.wait().unwrap().signal(), said)
}

#[test]
fn a_run_that_is_told_to_stop_saves_its_files_and_ends_by_the_signal() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        let folder = Folder::with(&[TICKS]);
        let line = "run wrap mine.lua --ticks 10000000 --record a.coil --png a.png --gif a.gif";
        let (ended_by, said) = signalled(&folder, "default", line, signal);
        assert_eq!(ended_by, Some(signal));
        assert_eq!(folder.gridcoil("replay a.coil --json").json()["tick"], said.lines().count());
        assert!(folder.read("a.png").contains("IEND") && folder.read("a.gif").ends_with(';'));
    }
}

#[test]
fn a_replay_that_is_told_to_stop_saves_its_film_so_far() {
    let folder = Folder::with(&[TICKS]);
    folder.gridcoil("run wrap mine.lua --ticks 50000 --record a.coil");
    let (ended_by, said) =
        signalled(&folder, "default", "replay a.coil --gif a.gif", libc::SIGTERM);
    assert!(ended_by == Some(libc::SIGTERM) && said.lines().count() < 50000);
    assert!(folder.read("a.gif").ends_with(';'));
}

#[test]
fn under_nohup_a_hangup_changes_nothing() {
    // More lines than a pipe holds, so the game cannot end before the signal is sent.
    let line = "run wrap mine.lua --ticks 50000";
    let (ended_by, said) = signalled(&Folder::with(&[TICKS]), "ignore", line, libc::SIGHUP);
    assert_eq!((ended_by, said.lines().count()), (None, 50000));
}

#[test]
fn a_tournament_that_is_told_to_stop_leaves_the_earlier_results() {
    let folder = Folder::with(&[]);
    folder.gridcoil("arena greedy random --games 2 --ticks 5 --out out");
    let before = (folder.names_in("out"), folder.read("out/games.csv"));
    let line = "arena careful random --games 1000 --ticks 5 --out out";
    let (ended_by, said) = signalled(&folder, "default", line, libc::SIGINT);
    assert!(ended_by == Some(libc::SIGINT) && said.contains("no results were saved"), "{said}");
    assert_eq!((folder.names_in("out"), folder.read("out/games.csv")), before);
}
