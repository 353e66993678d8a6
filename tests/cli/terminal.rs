//! What reaches stdout and stderr, and what happens when they are closed.

use crate::folder::Folder;

/// As Lua spells an escape, a one-byte CSI, a return and a reversal, and as they should be shown.
const CODES: &str = r"\27[2J\u{9b}\r\u{202e}";
const SHOWN: &str = r"\u001b[2J\u009b\u000d\u202e";

#[track_caller]
fn assert_plain(text: &str) {
    assert!(!text.contains(['\x1b', '\u{9b}', '\r', '\u{202e}']), "{text:?}");
}

/// All that a command prints.
#[track_caller]
fn said(folder: &Folder, line: &str) -> String {
    let done = folder.gridcoil(line);
    let said = done.stdout + &done.stderr;
    assert_plain(&said);
    said
}

#[test]
fn control_codes_from_a_rule_are_spelt_out() {
    for call in
        ["on_tick() print(X)", "on_tick() error(X)", "on_tick() lose(X)", "on_draw() show('a', X)"]
    {
        let rule = format!("local X = '{CODES}' function {call} end");
        let folder = Folder::with(&[("mine.lua", &rule)]);
        let said = said(&folder, "run mine.lua --ticks 1");
        assert!(said.contains(SHOWN), "{call}: {said}");
    }
}

#[test]
fn tabs_line_ends_and_accents_are_printed_as_they_are() {
    let folder = Folder::with(&[("mine.lua", r"function on_tick() print('é\t蛇\n🐍') end")]);
    assert_eq!(folder.gridcoil("run mine.lua --ticks 1").stderr, "é\t蛇\n🐍\n");
}

#[test]
fn json_is_plain_and_keeps_its_value() {
    let folder = Folder::with(&[("mine.lua", &format!("function on_tick() lose('{CODES}') end"))]);
    let done = folder.gridcoil("run mine.lua --json");
    assert_plain(&done.stdout);
    assert_eq!(done.json()["message"], "\x1b[2J\u{9b}\r\u{202e}");
}

#[test]
fn control_codes_in_tests_and_marks_are_spelt_out() {
    let tests = format!("test('{CODES}', function() error('{CODES}') end)");
    let folder = Folder::with(&[("tests.lua", &tests), ("class/ann.lua", "game.speed = 2")]);
    assert!(said(&folder, "test tests.lua").contains(&format!("FAIL  {SHOWN}")));
    said(&folder, "mark tests.lua class");
    assert_plain(&folder.read("marks/marks.csv").replace("\r\n", "\n"));
    assert!(folder.read("marks/01-ann/failures.txt").starts_with(&format!("Test 1: {SHOWN}")));
}

#[cfg(unix)]
#[test]
fn control_codes_in_file_names_and_arguments_are_spelt_out() {
    let folder = Folder::with(&[("class/\u{9b}a.lua", "oops(")]);
    for line in [
        "check class",
        "run class",
        "arena class --games 1 --ticks 1",
        "new \u{9b}a",
        "replay \u{9b}a",
        "run --ticks \u{9b}a",
    ] {
        assert!(said(&folder, line).contains(r"\u009ba"), "{line}");
    }
}

/// The exit status, with nobody reading stdout or stderr.
fn unheard(folder: &Folder, line: &str) -> Option<i32> {
    let (_, writer) = std::io::pipe().unwrap();
    folder.command(line).stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap().code()
}

#[test]
fn with_nobody_reading_a_run_still_plays_to_the_end_and_saves_its_files() {
    let folder = Folder::with(&[("mine.lua", "function on_tick() print('tick') end")]);
    let line = |name| {
        format!(
            "run wrap mine.lua --ticks 30 --trace --record {name}.coil --png {name}.png --gif {name}.gif"
        )
    };
    folder.gridcoil(&line("heard"));
    assert_eq!(unheard(&folder, &line("unheard")), Some(0));
    for end in ["coil", "png", "gif"] {
        assert!(folder.read(&format!("heard.{end}")) == folder.read(&format!("unheard.{end}")));
    }
}

#[test]
fn with_nobody_reading_a_trace_ends_and_a_failure_keeps_its_status() {
    let folder = Folder::with(&[
        ("late.lua", "function on_tick() assert(game.tick < 5000) end"),
        ("tests.lua", "test('a', function() error('no') end)"),
    ]);
    assert_eq!(unheard(&folder, "run wrap late.lua --trace --ticks 9000"), Some(0));
    assert_eq!(unheard(&folder, "test tests.lua"), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_stdout_is_an_error_that_costs_no_file() {
    let folder = Folder::with(&[]);
    let full = std::fs::File::create("/dev/full").unwrap();
    let done = folder.command("run --ticks 1 --png a.png").stdout(full).output().unwrap();
    assert_eq!(done.status.code(), Some(1));
    assert_eq!(done.stderr, b"error: the results cannot be printed: no space left on device\n");
    assert!(folder.read("a.png").contains("IEND"));
}
