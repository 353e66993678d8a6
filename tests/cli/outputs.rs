//! What `--record`, `--png` and `--gif` may replace.

use crate::folder::Folder;

const MINE: &str = "-- gridcoil recording 1 is of this\nfunction on_tick() print('played') end";
const OPTIONS: [&str; 3] = ["--record", "--png", "--gif"];

/// Expects the one line of a refusal, and so no game.
#[track_caller]
fn assert_refused(folder: &Folder, line: &str, reason: &str) {
    let done = folder.gridcoil(line);
    assert_eq!((done.status, &*done.stdout, done.stderr.lines().count()), (1, "", 1), "{line}");
    assert!(done.stderr.contains(&format!("cannot be written: {reason}")), "{}", done.stderr);
}

#[test]
fn no_output_replaces_a_rule_or_any_other_sort_of_file() {
    let folder = Folder::with(&[("mine.lua", MINE), ("notes.png", "my notes")]);
    for command in [
        "run mine.lua --record",
        "run mine.lua --png",
        "run mine.lua --gif",
        "play mine.lua --record",
    ] {
        assert_refused(&folder, &format!("{command} ./mine.lua"), "this command reads it");
        assert_refused(&folder, &format!("{command} notes.png"), "it holds something else");
    }
    assert_refused(&folder, "run --record mine.lua", "it holds something else");
    assert_eq!([folder.read("mine.lua"), folder.read("notes.png")], [MINE, "my notes"]);
}

#[test]
fn an_output_replaces_its_own_sort_and_an_empty_file_but_not_another_output() {
    for first in OPTIONS {
        let folder = Folder::with(&[("out", "")]);
        folder.succeed(&format!("run --ticks 1 {first} out"));
        let before = folder.read("out");
        for second in OPTIONS.into_iter().filter(|second| *second != first) {
            assert_refused(&folder, &format!("run {second} out"), "it holds something else");
        }
        folder.succeed(&format!("run --ticks 2 {first} out"));
        assert!(folder.read("out") != before, "{first}");
    }
}

#[test]
fn a_replay_does_not_replace_its_recording() {
    let folder = Folder::with(&[]);
    folder.gridcoil("run --ticks 2 --record a.coil");
    assert_refused(&folder, "replay a.coil --gif a.coil", "this command reads it");
    assert_eq!(folder.gridcoil("replay a.coil --json").json()["tick"], 2);
}

#[test]
fn an_empty_rule_is_still_an_input() {
    let folder = Folder::with(&[("game/soon.lua", "")]);
    assert_refused(&folder, "play game --record game/soon.lua", "this command reads it");
}

#[test]
fn two_outputs_cannot_share_a_file() {
    let folder = Folder::with(&[]);
    for pair in ["--png a --gif ./a", "--record a --png a", "--record a --gif a"] {
        assert_refused(&folder, &format!("run {pair}"), "it is named for both");
    }
    assert_eq!(folder.names_in(""), [""; 0]);
}

#[test]
fn a_read_only_file_is_refused_before_the_game() {
    for option in OPTIONS {
        let folder = Folder::with(&[("mine.lua", MINE)]);
        folder.gridcoil(&format!("run --ticks 1 {option} out"));
        folder.make_read_only("out");
        assert_refused(&folder, &format!("run mine.lua {option} out"), "it is read-only");
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_judged_by_what_it_leads_to_and_stays_a_link() {
    use std::os::unix::fs::symlink;
    let folder = Folder::with(&[("mine.lua", MINE)]);
    symlink("mine.lua", folder.path("rule.coil")).unwrap();
    symlink("new.coil", folder.path("latest")).unwrap();
    assert_refused(&folder, "run mine.lua --record rule.coil", "this command reads it");
    assert_refused(&folder, "run --record latest --png new.coil", "it is named for both");
    folder.gridcoil("run --ticks 2 --record latest");
    assert!(folder.path("latest").is_symlink());
    assert_eq!(folder.gridcoil("replay new.coil --json").json()["tick"], 2);
}

#[cfg(unix)]
#[test]
fn an_output_can_be_a_stream() {
    let done = Folder::with(&[]).gridcoil("run --ticks 1 --record /dev/stdout");
    assert!(done.stdout.starts_with("gridcoil recording "), "{}", done.stderr);
}

#[test]
fn a_failed_tests_recording_spares_another_file_and_the_tests_go_on() {
    let tests =
        "for _, name in ipairs {'a', 'b'} do test(name, function() start {} error('no') end) end";
    let folder = Folder::with(&[("tests.lua", tests), ("failed/01-a.coil", "mine")]);
    let done = folder.gridcoil("test tests.lua --record failed");
    assert!(done.stderr.contains("01-a.coil cannot be written"), "{}", done.stderr);
    assert_eq!(folder.read("failed/01-a.coil"), "mine");
    assert_eq!(folder.gridcoil("replay failed/02-b.coil --json").json()["tick"], 0);
}
