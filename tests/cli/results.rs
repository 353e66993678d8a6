//! What `mark` and `arena` may touch in their folder.

use std::fs;

use crate::folder::Folder;

const TESTS: &str = "test('it is slow', function() start {} wait(1) expect(game.speed, 2) end)";
const RIGHT: &str = "game.speed = 2";
const WRONG: &str = "game.speed = 3";
const MARK: &str = "mark tests.lua class --out out";
const ARENA: &str = "arena greedy random --games 2 --ticks 5 --out out";
const OTHER_ARENA: &str = "arena careful random --games 2 --ticks 5 --out out";

fn class() -> Folder {
    Folder::with(&[("tests.lua", TESTS), ("class/ann.lua", WRONG), ("class/bob.lua", WRONG)])
}

/// Expects the one line of a refusal, and so no progress.
#[track_caller]
fn assert_refused(folder: &Folder, line: &str, reason: &str) {
    let done = folder.gridcoil(line);
    assert_eq!((done.status, done.stderr.lines().count()), (1, 1), "{}", done.stderr);
    assert!(done.stderr.contains(reason), "{}", done.stderr);
}

#[test]
fn a_strangers_file_stops_a_run_before_it_starts() {
    for (line, name) in [
        (MARK, "marks.csv"),
        (MARK, "report.html"),
        (ARENA, "ranking.csv"),
        (ARENA, "games.csv"),
        (MARK, "01-ann/failures.txt"),
    ] {
        let folder = class();
        folder.write(&format!("out/{name}"), "mine");
        assert_refused(&folder, line, "is in the way: it is not from an earlier run");
        assert_eq!(folder.read(&format!("out/{name}")), "mine");
        assert_eq!(folder.names_in("out").len(), 1);
    }
}

#[test]
fn a_second_marking_removes_only_its_own_files_with_or_without_a_manifest() {
    for has_manifest in [true, false] {
        let folder = class();
        folder.succeed(MARK);
        if !has_manifest {
            fs::remove_file(folder.path("out/.gridcoil-marks.json")).unwrap();
        }
        let recording = folder.read("out/01-ann/01-it-is-slow.coil");
        folder.write("out/2027-best.coil", &recording);
        folder.write("out/02-bob/07-mine.coil", &recording);
        folder.write("out/09-old/failures.txt", "mine");
        folder.write("class/ann.lua", RIGHT);
        folder.write("class/bob.lua", RIGHT);
        folder.succeed(MARK);
        assert_eq!(folder.read("out/marks.csv").matches(".lua,1,1,1,").count(), 2);
        let left = [
            ".gridcoil-marks.json",
            "02-bob",
            "09-old",
            "2027-best.coil",
            "marks.csv",
            "report.html",
        ];
        assert_eq!(folder.names_in("out"), left);
        assert_eq!(folder.names_in("out/02-bob"), ["07-mine.coil"]);
    }
}

#[test]
fn marks_from_before_the_added_columns_and_the_report_are_replaced() {
    let folder = class();
    folder.write(
        "out/marks.csv",
        "\u{feff}Submission,Passed,Of,it is slow,First failure\r\nzed/,0,1,0,no\r\n",
    );
    folder.write("out/01-zed/failures.txt", "Test 1");
    folder.succeed(MARK);
    let left = [".gridcoil-marks.json", "01-ann", "02-bob", "marks.csv", "report.html"];
    assert_eq!(folder.names_in("out"), left);
}

#[test]
fn a_second_tournament_removes_only_its_own_files_with_or_without_a_manifest() {
    for has_manifest in [true, false] {
        let folder = class();
        folder.succeed(ARENA);
        if !has_manifest {
            fs::remove_file(folder.path("out/.gridcoil-arena.json")).unwrap();
        }
        folder.succeed("run --ticks 1 --record out/03-final.coil");
        folder.succeed(OTHER_ARENA);
        let names = folder.names_in("out");
        let count = |part: &str| names.iter().filter(|name| name.contains(part)).count();
        assert_eq!(["greedy", "careful", "03-final"].map(count), [0, 2, 1], "{names:?}");
    }
}

#[test]
fn a_result_that_was_changed_or_protected_is_neither_replaced_nor_removed() {
    let folder = class();
    folder.succeed(MARK);
    folder.write("out/01-ann/failures.txt", "See me");
    assert_refused(&folder, MARK, "failures.txt is in the way: it has been changed");
    folder.make_read_only("out/02-bob/failures.txt");
    fs::remove_dir_all(folder.path("class")).unwrap();
    folder.write("class/cy.lua", RIGHT);
    folder.succeed(MARK);
    assert_eq!(folder.read("out/01-ann/failures.txt"), "See me");
    assert_eq!(folder.names_in("out/02-bob"), ["failures.txt"]);
    folder.make_read_only("out/marks.csv");
    assert_refused(&folder, MARK, "marks.csv cannot be written: it is read-only");
}

#[test]
fn marks_and_a_tournament_can_share_a_folder_with_the_class() {
    let folder = class();
    folder.succeed("mark tests.lua class --out class");
    folder.succeed("arena greedy random --games 2 --ticks 5 --out class");
    let (sheet, names) = (folder.read("class/marks.csv"), folder.names_in("class"));
    folder.succeed("mark tests.lua class --out class");
    assert_eq!((folder.read("class/marks.csv"), folder.names_in("class")), (sheet, names));
}

#[cfg(unix)]
#[test]
fn results_are_not_written_through_a_link_in_their_folder() {
    let folder = class();
    fs::create_dir(folder.path("out")).unwrap();
    std::os::unix::fs::symlink("../class", folder.path("out/01-ann")).unwrap();
    assert_refused(&folder, MARK, "01-ann is in the way");
}

#[test]
fn the_first_manifest_format_is_read_and_a_newer_one_is_refused() {
    let (folder, sample) = (class(), include_str!("../samples/results-1.json"));
    folder.write("out/marks.csv", "old");
    folder.write("out/.gridcoil-marks.json", sample.replace("\"version\": 1", "\"version\": 2"));
    assert_refused(&folder, MARK, "newer gridcoil");
    folder.write("out/.gridcoil-marks.json", sample);
    folder.succeed(MARK);
    assert!(folder.read("out/marks.csv").contains("ann.lua,0,1,0,"));
}

#[test]
fn a_tournament_with_no_game_to_show_leaves_things_as_they_were() {
    let folder = Folder::with(&[("bad.lua", "function on_tick() error('no') end")]);
    folder.succeed(ARENA);
    let before = (folder.names_in("out"), folder.read("out/games.csv"));
    for line in [OTHER_ARENA, "arena greedy random --games 2"] {
        assert_eq!(folder.gridcoil(&format!("{line} --variant bad.lua")).status, 1);
    }
    assert_eq!((folder.names_in("out"), folder.read("out/games.csv")), before);
    assert_eq!(folder.names_in(""), ["bad.lua", "out"]);
}

#[test]
fn a_game_whose_rules_fail_is_void_and_the_rest_are_ranked() {
    let rule = "function on_start() for _, snake in ipairs(snakes()) do assert(snake.name ~= 'random', 'no') end end";
    let folder = Folder::with(&[("picky.lua", rule)]);
    let done = folder.gridcoil("arena greedy careful random --variant survival --variant picky.lua --seats 2 --games 2 --ticks 5");
    assert!(done.status == 1 && done.stderr.contains("2 of 3 games failed"), "{}", done.stderr);
    assert_eq!(folder.read("arena/games.csv").matches(",void,,,picky.lua:1: no,").count(), 4);
    let ranking = folder.read("arena/ranking.csv");
    let rows = ranking.lines().skip(1).map(|row| Vec::from_iter(row.split(',')));
    let mut games = Vec::from_iter(rows.map(|row| (row[1], row[6])));
    games.sort();
    assert_eq!(games, [("careful", "1"), ("greedy", "1"), ("random", "0")]);
}
