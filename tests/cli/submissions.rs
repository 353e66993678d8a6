//! `mark` and `arena` on what a class really hands in.

use std::io::{Cursor, Write};

use crate::folder::Folder;

const RIGHT: &[u8] = include_bytes!("../../scripts/lessons/5-wrapping/answer/edges.lua");
/// It would spoil a right answer that was played with it.
const WRONG: &[u8] = b"function on_eat(snake) snake.score = 0 end\nerror('an old copy')";
const BOT: &[u8] = b"function think(me) return safe_directions(me)[1] end";
const LABEL: &[u8] = br#"{ "version": 1, "pupil": "Ann Lee", "title": "Off the edge" }"#;

type Files<'a> = [(&'a str, &'a [u8])];

fn zip(files: &Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The same files as `class` and as `class.zip`.
fn class(files: &Files) -> Folder {
    let folder = Folder::with(&[]);
    files.iter().for_each(|(path, bytes)| folder.write(&format!("class/{path}"), bytes));
    folder.write("class.zip", zip(files));
    folder
}

/// Runs the command, and gives these columns of one of its sheets, with `|` between them.
#[track_caller]
fn columns(folder: &Folder, line: &str, sheet: &str, headings: &[&str]) -> Vec<String> {
    folder.succeed(&format!("{line} --out out"));
    let text = folder.read(&format!("out/{sheet}"));
    let mut sheet = csv::Reader::from_reader(text.as_bytes());
    let all = sheet.headers().unwrap().clone();
    let indices =
        Vec::from_iter(headings.iter().map(|it| all.iter().position(|one| one == *it).unwrap()));
    let row = |row: csv::StringRecord| Vec::from_iter(indices.iter().map(|&it| &row[it])).join("|");
    sheet.records().map(|record| row(record.unwrap())).collect()
}

#[track_caller]
fn marks(folder: &Folder, arguments: &str) -> Vec<String> {
    let headings = ["Submission", "Passed", "Pupil", "Marked", "Passed over"];
    columns(folder, &format!("mark {arguments}"), "marks.csv", &headings)
}

/// The rows for the lesson `wrapping`, which has five tests. A zip must give just what a folder does.
#[track_caller]
fn marks_of(files: &Files) -> Vec<String> {
    let folder = class(files);
    let results = || (folder.read("out/marks.csv"), folder.read("out/report.html"));
    let rows = marks(&folder, "wrapping class");
    let of_the_folder = results();
    marks(&folder, "wrapping class.zip");
    assert_eq!(results(), of_the_folder);
    rows
}

/// Of a game whose folder had `rule` as its `edges.lua`.
fn recording(rule: &[u8]) -> Vec<u8> {
    let folder = Folder::with(&[]);
    folder.write("game/edges.lua", rule);
    folder.succeed("run game --ticks 2 --record a.coil");
    folder.read("a.coil").into_bytes()
}

#[test]
fn a_row_from_moodle_is_called_after_the_pupil() {
    let rows = marks_of(&[("Zoë Ng_4105_assignsubmission_file/edges.lua", RIGHT)]);
    assert_eq!(rows, ["Zoë Ng|5|Zoë Ng|edges.lua|"]);
}

#[test]
fn each_pupil_from_teams_has_a_row_for_their_highest_version() {
    let rows = marks_of(&[
        ("Submitted files/Ann/Task/Version 1/edges.lua", WRONG),
        ("Submitted files/Ann/Task/Version 2/edges.lua", RIGHT),
        ("Submitted files/Bob/Task/Version 9/edges.lua", RIGHT),
        ("Submitted files/Bob/Task/Version 10/edges.lua", WRONG),
    ]);
    let wanted = [
        "Ann|5|Ann|Task/Version 2/edges.lua|Task/Version 1/edges.lua (an earlier version)",
        "Bob|0|Bob|Task/Version 10/edges.lua|Task/Version 9/edges.lua (an earlier version)",
    ];
    assert_eq!(rows, wanted);
}

#[test]
fn the_last_copy_alone_counts() {
    let rows = marks_of(&[
        ("ann/edges.lua", WRONG),
        ("ann/edges (1).lua", RIGHT),
        ("bob/edges.lua", WRONG),
        ("bob/edges - Copy.lua", RIGHT),
    ]);
    let wanted = [
        "ann/|5|ann|edges (1).lua|edges.lua (another copy counts)",
        "bob/|5|bob|edges - Copy.lua|edges.lua (another copy counts)",
    ];
    assert_eq!(rows, wanted);
}

#[test]
fn text_files_zips_hand_in_files_and_recordings_are_marked_like_any_other() {
    let rows = marks_of(&[
        (
            "1.zip",
            &zip(&[
                ("hand-in.json", LABEL),
                ("edges.lua", RIGHT),
                ("last-game.coil", &recording(b"x = 1")),
            ]),
        ),
        ("bob/edges.lua.txt", RIGHT),
        ("cy.txt", RIGHT),
        ("di.zip", &zip(&[("lesson/edges.lua", RIGHT), ("__MACOSX/lesson/._edges.lua", WRONG)])),
        ("ed.coil", &recording(RIGHT)),
    ]);
    let wanted = [
        "1.zip|5|Ann Lee|1.zip/edges.lua|",
        "bob/|5|bob|edges.lua.txt|",
        "cy.txt|5|cy|cy.txt|",
        "di.zip|5|di|di.zip/lesson/edges.lua|",
        "ed.coil|5|ed|ed.coil/edges.lua|",
    ];
    assert_eq!(rows, wanted);
}

#[test]
fn one_hand_in_file_is_a_class_of_one() {
    let folder = class(&[("hand-in.json", LABEL), ("edges.lua", RIGHT)]);
    assert_eq!(marks(&folder, "wrapping class.zip"), ["class.zip|5|Ann Lee|edges.lua|"]);
}

#[test]
fn no_name_of_a_file_or_a_pupil_costs_a_mark() {
    let files = [
        ("#1 fan.lua", RIGHT),
        ("ann/food.lua", RIGHT),
        ("README.txt", WRONG),
        ("Readmeade/a.lua", RIGHT),
    ];
    let wanted = [
        "#1 fan.lua|5|#1 fan|#1 fan.lua|",
        "ann/|5|ann|food.lua|",
        "Readmeade/|5|Readmeade|a.lua|",
    ];
    assert_eq!(marks_of(&files), wanted);

    let folder = class(&files);
    folder.write("tests.lua", include_bytes!("../../scripts/lessons/5-wrapping/tests/edges.lua"));
    assert_eq!(marks(&folder, "tests.lua class"), wanted);
}

#[test]
fn what_is_not_lua_leaves_the_marks_blank_and_broken_lua_gets_nought() {
    let folder = class(&[
        ("ann.docx", b"PK\x03\x04"),
        ("bob/photo.JPG", b"\xff\xd8\xff"),
        ("cy/notes.txt", b"I did not get it done"),
        ("di/edges.lua", b"function on_edge(cell)\n  return at(0"),
    ]);
    std::fs::create_dir(folder.path("class/ed")).unwrap();
    let first_test = "leaving on the right comes back on the left";
    let rows = columns(
        &folder,
        "mark wrapping class",
        "marks.csv",
        &["Passed", "Of", first_test, "First failure"],
    );
    assert_eq!(rows[0], "|5||nothing to mark: found ann.docx (a document)");
    assert_eq!(rows[1], "|5||nothing to mark: found photo.JPG (a picture)");
    assert_eq!(rows[2], "|5||nothing to mark: found notes.txt (not Lua)");
    assert!(rows[3].starts_with("0|5|0|edges.lua:2: "), "{}", rows[3]);
    assert_eq!(rows[4], "|5||nothing was handed in");
}

#[test]
fn a_lesson_in_any_form_keeps_its_own_tests_and_support_rules() {
    let lesson: &Files = &[
        ("own/task.md", b"# Slow"),
        ("own/slow.lua", b"game.speed = 9"),
        ("own/support/stage.lua", b"function on_start() game.snakes[1].score = 7 end"),
        (
            "own/tests/a.lua",
            b"test('slow', function() start {} expect(game.speed * game.snakes[1].score, 14) end)",
        ),
    ];
    let folder = class(&[
        ("ann/stage.lua", b"game.speed = 2"),
        ("bob/slow.lua", b"game.speed = 1"),
        ("bob/support/stage.lua", b"function on_start() game.snakes[1].score = 14 end"),
        ("bob/tests/a.lua", b"test('slow', function() end)"),
    ]);
    lesson.iter().for_each(|(path, bytes)| folder.write(path, bytes));
    folder.write("own.zip", zip(lesson));
    for tests in ["own", "own.zip", "own/tests", "own/tests/a.lua"] {
        let rows = marks(&folder, &format!("{tests} class"));
        assert_eq!(rows, ["ann/|1|ann|stage.lua|", "bob/|0|bob|slow.lua|"], "{tests}");
    }
}

#[test]
fn in_the_arena_each_pupils_snake_has_their_name_and_their_last_bot() {
    let broken: &[u8] = b"function think() error('an old copy') end";
    let folder = class(&[
        ("#1 fan.lua.txt", BOT),
        ("1.zip", &zip(&[("hand-in.json", LABEL), ("my_bot.lua", BOT)])),
        ("Bob_4105_assignsubmission_file_bot.lua", b"think = require('brain')"),
        ("Bob_4105_assignsubmission_file_brain.lua", b"error('an old copy')"),
        ("Bob_4105_assignsubmission_file_brain (1).lua", b"return function() end"),
        ("Di.coil", &recording(BOT)),
        ("essay.docx", b"PK"),
        ("Submitted files/Cy/Task/Version 1/bot.lua", broken),
        ("Submitted files/Cy/Task/Version 2/bot.lua", broken),
        ("Submitted files/Cy/Task/Version 2/bot - Copy.lua", BOT),
    ]);
    for class in ["class", "class.zip"] {
        let line = format!("arena {class} --games 1 --seats 5 --ticks 3");
        let mut bots = columns(&folder, &line, "ranking.csv", &["Bot", "Forfeits"]);
        bots.sort();
        assert_eq!(bots, ["#1 fan|0", "Ann Lee|0", "Bob|0", "Cy|0", "Di|0"]);
    }
    let game = folder.names_in("out").into_iter().find(|name| name.ends_with(".coil")).unwrap();
    let last = folder.gridcoil(&format!("replay out/{game} --json")).json();
    assert!(last["snakes"].as_array().unwrap().iter().any(|snake| snake["name"] == "Bob"));
}

#[test]
fn a_class_and_its_marks_in_the_lessons_folder_are_no_part_of_the_lesson() {
    let folder = Folder::with(&[]);
    folder.gridcoil("new own --lesson wrapping");
    folder.write("own/class/ann.lua", RIGHT);
    folder.write("own/class/bob.lua", "use 'class/ann'");
    let rows = marks(&folder, "own own/class");
    assert_eq!(rows, ["ann.lua|5|ann|ann.lua|", "bob.lua|0|bob|bob.lua|"]);

    std::fs::rename(folder.path("out"), folder.path("own/marks")).unwrap();
    folder.succeed("new for_pupils --from own");
    assert!(!folder.path("for_pupils/marks").exists());
}
