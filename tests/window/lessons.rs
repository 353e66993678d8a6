use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::display::SCREEN_WIDTH;
use crate::harness::{ACCENT, ERROR, GOOD, Window};

/// Places in a new window.
const LEARN: (usize, usize) = (400, 42);
const MAKE: (usize, usize) = (530, 42);
const START_LESSON_1: (usize, usize) = (570, 112);
const OPEN_THE_FILE: (usize, usize) = (310, 29);
const HAND_IN: (usize, usize) = (550, 29);
const CONFIRM_THE_NAME: (usize, usize) = (220, 440);

/// The colours of the marks in the list of tests, from the top.
fn marks(window: &Window) -> Vec<u32> {
    let pixels = window.pixels();
    let colour_in_row = |y: usize| {
        pixels[y * SCREEN_WIDTH..][404..424].iter().copied().find(|it| [GOOD, ERROR].contains(it))
    };
    let mut rows = Vec::from_iter((80..290).map(colour_in_row));
    rows.dedup();
    rows.into_iter().flatten().collect()
}

/// Stands in for the desktop's programs, and notes what each was given.
fn install(window: &Window, program: &str, status: u8) {
    let path = window.path(&format!("bin/{program}"));
    fs::create_dir_all(window.path("bin")).unwrap();
    fs::write(&path, format!("#!/bin/sh\necho \"$1\" > {program}.log\nexit {status}\n")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

fn opened_by(window: &Window, program: &str) -> String {
    let log = || fs::read_to_string(window.path(&format!("{program}.log"))).ok();
    window.wait_for(program, || Some(log()?.strip_suffix('\n')?.to_owned()))
}

#[test]
fn lesson_1_is_done_and_handed_in_with_no_terminal_and_gets_full_marks() {
    let Some(window) = Window::open("", &[]) else { return };
    install(&window, "xdg-open", 0);
    window.click(LEARN);
    window.wait_until("the lessons", || window.pixel(570, 100) == ACCENT);
    window.click(START_LESSON_1);
    window.wait_until("four crosses", || marks(&window) == [GOOD, ERROR, ERROR, ERROR, ERROR]);

    window.click(OPEN_THE_FILE);
    let file = opened_by(&window, "xdg-open");
    let change = |old: &str, new: &str| {
        fs::write(&file, fs::read_to_string(&file).unwrap().replace(old, new)).unwrap();
    };
    change("speed = 2", "speed = 5");
    window.wait_until("a new tick", || marks(&window) == [GOOD, GOOD, ERROR, ERROR, ERROR]);
    change("count = 1", "count = 4");
    change("points = 1", "points = 10");
    change("width = 10", "width = 16");
    window.wait_until("five ticks", || marks(&window) == [GOOD; 5]);

    window.click(HAND_IN);
    window.xdotool("type Ann");
    window.click(CONFIRM_THE_NAME);
    let zip = window.wait_for_lines("note: the file to hand in is ", 1).remove(0);
    fs::create_dir(window.path("class")).unwrap();
    fs::copy(zip, window.path("class/upload.zip")).unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_gridcoil"));
    let marked = program.args(["mark", "numbers", "class"]).current_dir(window.path("")).output();
    assert!(marked.as_ref().unwrap().status.success(), "{marked:?}");
    let sheet = fs::read_to_string(window.path("marks/marks.csv")).unwrap();
    assert!(sheet.contains("upload.zip,5,5,") && sheet.contains(",Ann,"), "{sheet}");
}

#[test]
fn make_opens_its_file_in_a_text_editor_where_lua_has_no_program() {
    let Some(window) = Window::open("", &[]) else { return };
    install(&window, "xdg-open", 3);
    install(&window, "gedit", 0);
    window.click(MAKE);
    let folder = window.wait_for_lines("note: the rules are now in ", 1).remove(0);
    window.keys("shift+Tab Return");
    assert_eq!(opened_by(&window, "gedit"), format!("{folder}/my_rules.lua"));
}

const MAZE: [(&str, &str); 4] = [
    ("maze/task.md", "# A maze\n## Build it"),
    ("maze/maze.lua", "function on_tick() print('tick ' .. game.tick) end"),
    ("maze/answer/maze.lua", "-- the answer"),
    ("maze/tests/maze.lua", "test('it ends', function() while true do end end)"),
];

#[test]
fn a_dropped_lesson_opens_as_a_copy_with_no_answer_and_the_same_copy_next_time() {
    let Some(window) = Window::open("maze", &MAZE) else { return };
    let copy = window.wait_for_lines("note: your copy of the lesson is in ", 1).remove(0);
    window.wait_until("its title", || window.xdotool("getwindowname WINDOW").ends_with("A maze"));
    assert!(!fs::exists(format!("{copy}/answer")).unwrap());
    fs::write(format!("{copy}/maze.lua"), "function on_start() print('mine') end").unwrap();
    window.open_again("maze").wait_for_lines("mine", 1);
}

#[test]
fn a_test_that_never_ends_is_a_cross_and_the_game_plays_on() {
    let Some(window) = Window::open("play maze wrap --autopilot", &MAZE) else { return };
    assert_eq!(window.wait_for_lines("tests: ", 1), ["0 of 1 tests pass"]);
    window.wait_for_lines("tick ", window.lines("tick ").len() + 2);
    window.save("maze/tests/maze.lua", "test('it ends', function() start {} end)");
    assert_eq!(window.wait_for_lines("tests: ", 2)[1], "The test passes");
}
