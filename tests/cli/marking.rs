use std::fs;

use crate::folder::Folder;

const TESTS: &str = r#"
test("it starts", function() start { board = "oo>." } end)
test("it wraps", function()
  start { board = ".oo>" }
  wait(1)
  expect_board ">.oo"
end)"#;
const RIGHT: &str = "function on_edge(cell) return at(cell.x % game.width, cell.y) end";

fn class(submissions: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(&[("tests.lua", TESTS)]);
    submissions.iter().for_each(|(name, text)| folder.write(&format!("class/{name}"), text));
    folder
}

/// The sheet's rows, without its headings.
fn marks(folder: &Folder) -> Vec<String> {
    folder.succeed("mark tests.lua class --out out");
    let sheet = folder.read("out/marks.csv");
    let headings = "Submission,Passed,Of,it starts,it wraps,First failure,Pupil,Marked,Passed over";
    assert!(sheet.starts_with(&format!("\u{feff}{headings}\r\n")), "{sheet}");
    sheet.lines().skip(1).map(str::to_owned).collect()
}

#[test]
fn each_bad_submission_fails_alone_with_its_reason() {
    let folder = class(&[
        ("ann.lua", RIGHT),
        ("bob/unzipped/edges.lua", RIGHT),
        ("cy.lua", "function on_tick()\n  while true do end\nend"),
        ("di.lua", "function on_edge(cell)"),
        ("ed.lua.txt", RIGHT),
        ("flo.lua", ""),
        ("gus/essay.docx", "PK"),
        (".DS_Store", "?"),
        ("ann.lua~", "?"),
    ]);
    let utf_16: Vec<u8> =
        "\u{feff}".encode_utf16().chain(RIGHT.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    folder.write("class/hal.lua", utf_16);
    folder.write("class/ivy.lua", [0x89, b'P', b'N', b'G', 0, 1, 0, 0, 2]);
    let wanted = [
        ("ann.lua,2,2,1,1,", ""),
        ("bob/,2,2,1,1,", ""),
        ("cy.lua,1,2,1,0,", "cy.lua:2: this runs for too long"),
        ("di.lua,0,2,0,0,", "di.lua:1"),
        ("ed.lua.txt,2,2,1,1,", ""),
        ("flo.lua,,2,,,", "empty"),
        ("gus/,,2,,,", "essay.docx (a document)"),
        ("hal.lua,2,2,1,1,", ""),
        ("ivy.lua,,2,,,", "a picture"),
    ];
    let rows = marks(&folder);
    assert_eq!(rows.len(), wanted.len(), "{rows:#?}");
    for (row, (start, reason)) in rows.iter().zip(wanted) {
        assert!(row.starts_with(start) && row.contains(reason), "{row}");
    }
}

#[test]
fn a_submission_can_neither_borrow_from_another_nor_spoil_it() {
    let folder = class(&[
        ("ann.lua", RIGHT),
        ("bob.lua", "use 'ann'"),
        ("cy.lua", "use './ann'"),
        ("di.lua", "use 'wrap'"),
        ("wrap.lua", "error('spoilt')"),
    ]);
    let passed: Vec<String> =
        marks(&folder).iter().map(|row| row.split(',').nth(1).unwrap().into()).collect();
    assert_eq!(passed, ["2", "0", "0", "2", "0"]);
}

#[test]
fn a_name_is_never_a_formula() {
    let rows = marks(&class(&[("=1+1.lua", RIGHT), ("Zoë, 7b.lua", RIGHT)]));
    assert_eq!(rows[0], "'=1+1.lua,2,2,1,1,,'=1+1,'=1+1.lua,");
    assert_eq!(rows[1], "\"Zoë, 7b.lua\",2,2,1,1,,\"Zoë, 7b\",\"Zoë, 7b.lua\",");
}

#[test]
fn each_failure_has_its_message_and_a_recording() {
    let folder = class(&[("ann/a.lua", "game.speed = 3"), ("ann/b.lua", "game.speed = 4")]);
    marks(&folder);
    let messages = folder.read("out/01-ann/failures.txt");
    assert!(messages.contains("together: a.lua, b.lua"), "{messages}");
    assert!(messages.contains(">.oo       .oox  <"), "{messages}");
    let last = folder.gridcoil("replay out/01-ann/02-it-wraps.coil --json").json();
    assert_eq!((&last["speed"], &last["snakes"][0]["cause"]), (&4.into(), &"edge".into()));
}

#[test]
fn a_second_marking_keeps_the_first_sheet_and_marks_neither_it_nor_the_tests() {
    let folder = Folder::with(&[("tests.lua", TESTS), ("ann.lua", RIGHT)]);
    for sheet in ["marks", "marks_2"] {
        let output = folder.gridcoil("mark tests.lua .");
        assert!(output.stderr.contains("1 of 1 marked"), "{}", output.stderr);
        assert!(folder.path(sheet).join("marks.csv").exists());
    }
}

#[test]
fn broken_tests_stop_the_marking_before_it_blames_anyone() {
    let folder = class(&[("ann.lua", RIGHT)]);
    folder.write("tests.lua", "test('a', function()");
    let output = folder.gridcoil("mark tests.lua class");
    assert!(
        output.status == 1 && output.stderr.starts_with("tests.lua:1") && output.stdout.is_empty()
    );
}

#[test]
fn test_saves_a_recording_of_a_failure_when_asked() {
    let folder = class(&[]);
    let output = folder.gridcoil("test tests.lua --record failed");
    assert!(output.status == 1 && output.stdout.contains("02-it-wraps.coil"), "{}", output.stdout);
    assert_eq!(folder.gridcoil("replay failed/02-it-wraps.coil --json").json()["status"], "lost");
    assert_eq!(fs::read_dir(folder.path("failed")).unwrap().count(), 1);
}

#[test]
fn marking_again_into_a_folder_clears_its_old_failures_and_nothing_else() {
    let folder = class(&[("ann.lua", "game.speed = 4"), ("bob.lua", "game.speed = 4")]);
    marks(&folder);
    folder.write("out/02-bob/my notes.txt", "Talk to Bob");
    folder.write("class/ann.lua", RIGHT);
    folder.write("class/bob.lua", RIGHT);
    marks(&folder);
    assert!(!folder.path("out/01-ann").exists());
    assert_eq!(fs::read_dir(folder.path("out/02-bob")).unwrap().count(), 1);
}

#[test]
fn a_pupil_who_has_run_the_arena_in_their_folder_is_still_marked() {
    let rows = marks(&class(&[("ann/a.lua", RIGHT), ("ann/ranking.csv", "Rank")]));
    assert_eq!(rows, ["ann/,2,2,1,1,,ann,a.lua,ranking.csv (not Lua)"]);
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_differ_only_in_case_are_both_marked() {
    let rows = marks(&class(&[("Ann.lua", RIGHT), ("ann.lua", RIGHT)]));
    assert_eq!(rows, ["Ann.lua,2,2,1,1,,Ann,Ann.lua,", "ann.lua,2,2,1,1,,ann,ann.lua,"]);
}

#[test]
fn a_built_in_rule_that_the_tests_name_is_still_replaced_by_the_pupils() {
    let folder = class(&[("ann/wrap.lua", "game.speed = 3"), ("bob/wrap.lua", RIGHT)]);
    folder.write("tests.lua", TESTS.replace("start { board", "start { rules = { 'wrap' }, board"));
    let rows = marks(&folder);
    assert!(rows[0].starts_with("ann/,1,2,") && rows[1].starts_with("bob/,2,2,"), "{rows:?}");
}

#[cfg(unix)]
#[test]
fn a_link_that_is_broken_or_leads_in_a_circle_costs_nobody_a_mark() {
    let folder = class(&[("ann/a.lua", RIGHT)]);
    std::os::unix::fs::symlink("..", folder.path("class/ann/up")).unwrap();
    std::os::unix::fs::symlink("gone.lua", folder.path("class/bob.lua")).unwrap();
    let rows = marks(&folder);
    assert_eq!(rows[0], "ann/,2,2,1,1,,ann,a.lua,up (a folder that cannot be opened)");
    assert!(rows[1].starts_with("bob.lua,,2,,,") && rows[1].contains("broken link"), "{rows:?}");
}

#[test]
fn a_class_that_is_missing_or_no_zip_is_refused_with_the_reason() {
    let folder = Folder::with(&[("tests.lua", TESTS), ("cut.zip", "PK")]);
    for (line, reason) in [
        ("mark tests.lua nowhere", "nowhere: error: there is no such folder or zip"),
        ("mark tests.lua cut.zip", "it is not a zip, or is damaged or cut short"),
        ("arena cut.zip", "it is not a zip, or is damaged or cut short"),
        ("mark wraping .", "wrapping"),
    ] {
        let output = folder.gridcoil(line);
        assert!(output.status == 1 && output.stderr.contains(reason), "{line}: {}", output.stderr);
    }
}

#[test]
fn the_report_has_the_class_by_test_the_commonest_failure_and_each_pupils_code_and_boards() {
    let wrong = "game.speed = 3";
    let folder =
        class(&[("ann.lua", RIGHT), ("bob.lua", wrong), ("cy.lua", wrong), ("di.png", "")]);
    marks(&folder);
    let report = folder.read("out/report.html");
    let (overview, pupils) = report.split_once("Each pupil’s work").unwrap();
    for part in
        [">3 of 3<", ">1 of 3<", "<b>2 pupils</b></td><td><b>2. it wraps", "Nothing to mark"]
    {
        assert!(overview.contains(part), "{part}");
    }
    let sections = Vec::from_iter(pupils.split("<section").skip(1));
    assert_eq!(Vec::from_iter(sections.iter().map(|it| it.matches("<svg").count())), [0, 2, 2, 0]);
    assert!(sections[0].contains(RIGHT) && sections[1].contains(wrong));
    let head_at = |cell: &str| format!("class=\"head\" d=\"M{cell}h1v1h-1z\"");
    assert!(sections[1].contains(&head_at("0 0")), "{}", sections[1]);
}

#[test]
fn in_the_report_pupils_text_stays_text_and_is_cut_to_size() {
    let markup = "</pre><script>alert(1)</script><img src=x>\u{202e}";
    let code = format!("error('{markup}')\n{}", "-- <b>&&&&&&&&&&&&\n".repeat(50_000));
    let folder = class(&[("a&b'.lua", &code)]);
    marks(&folder);
    let report = folder.read("out/report.html");
    assert!(report.contains("&lt;script&gt;alert(1)") && report.contains("a&amp;b'"));
    assert!(
        !["<script", "<img", "\u{202e}", "http:", "https:", "url("]
            .iter()
            .any(|it| report.contains(it))
    );
    assert!(report.contains("default-src 'none'"));
    assert!(report.len() < 100_000 && report.contains("Not shown: 49601 lines"));
}

#[test]
fn a_rule_finds_its_files_by_a_name_that_it_works_out_or_spells_in_other_capitals() {
    let module = "return function(cell) return at(0, cell.y) end";
    let folder = class(&[
        ("ann/a.lua", "on_edge = require('pa' .. 'rts.edge')"),
        ("ann/parts/edge.lua", module),
        ("bob/a.lua", "on_edge = require 'Edge'"),
        ("bob/lib/edge.lua", module),
    ]);
    let rows = marks(&folder);
    assert!(rows[0].starts_with("ann/,2,2,") && rows[1].starts_with("bob/,2,2,"), "{rows:?}");
}

#[test]
fn the_report_counts_a_mistake_that_fails_every_test_once() {
    let folder = class(&[("ann.lua", "use 'wrap'")]);
    folder.write("tests.lua", format!("forbid 'wrap'{TESTS}"));
    marks(&folder);
    let report = folder.read("out/report.html");
    assert!(report.contains("Every test") && report.contains("Tests 1, 2"));
    assert_eq!(report.matches("without the built-in").count(), 2);
}
