use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use crate::harness::{ERROR, Window};

const TICKS: (&str, &str) = ("mine.lua", "function on_tick() print('tick ' .. game.tick) end");
const LAST_GAME: &str = "../home/gridcoil/last.coil";

/// The tick at which a recording ends, if it replays.
fn last_tick(window: &Window, file: &str) -> Option<u64> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridcoil"));
    command.env("GRIDCOIL_HOME", window.path("unused")).args(["replay", "--json"]);
    let done = command.arg(window.path(file)).output().unwrap();
    serde_json::from_slice::<serde_json::Value>(&done.stdout).ok()?["tick"].as_u64()
}

#[test]
fn closing_saves_the_last_game_that_had_begun() {
    let Some(mut window) = Window::open("play wrap mine.lua --record a.coil", &[TICKS]) else {
        return;
    };
    window.keys("Up");
    window.wait_for_lines("tick ", 3);
    window.keys("F2 F6");
    window.wait_for_lines("note: picture", 1);
    assert!(window.close().success());
    let played = Some(window.lines("tick ").len() as u64);
    assert_eq!((last_tick(&window, "a.coil"), last_tick(&window, LAST_GAME)), (played, played));
}

#[test]
fn a_signal_saves_the_recording_the_film_and_the_score() {
    let rule = "function on_tick() snakes()[1].score = 7 print('tick \\27') end";
    for signal in [libc::SIGINT, libc::SIGTERM] {
        let Some(mut window) =
            Window::open("play wrap mine.lua --record a.coil", &[("mine.lua", rule)])
        else {
            return;
        };
        window.keys("F7 Up");
        assert_eq!(window.wait_for_lines("tick ", 3)[0], r"\u001b");
        assert_eq!(window.signal(signal).signal(), Some(signal));
        let played = Some(window.lines("tick ").len() as u64);
        assert_eq!((last_tick(&window, "a.coil"), last_tick(&window, LAST_GAME)), (played, played));
        assert!(fs::read(window.path("gridcoil-1.gif")).unwrap().ends_with(b";"));
        let scores = window.stored("scores.json").unwrap();
        assert!(scores.contains("\": 7"), "{scores}");
    }
}

#[test]
fn the_last_game_outlives_a_kill() {
    let Some(mut window) = Window::open("play wrap mine.lua --autopilot", &[TICKS]) else { return };
    window.wait_until("ten ticks to be kept", || last_tick(&window, LAST_GAME) >= Some(10));
    window.kill();
    assert!(last_tick(&window, LAST_GAME) >= Some(10));
}

#[test]
fn with_no_folder_to_keep_it_in_the_game_runs_and_says_so_once() {
    let Some(mut window) = Window::open("play wrap mine.lua", &[TICKS]) else { return };
    window.save("../home", "a file where the folder would be");
    window.keys("Up");
    window.wait_for_lines("tick ", 12);
    assert!(window.close().success());
    assert_eq!(window.lines("warning: scores, settings or games are not being kept").len(), 1);
}

#[test]
fn keys_save_a_recording_a_picture_and_a_film_and_overwrite_nothing() {
    let files = [TICKS, ("gridcoil-1.png", "mine")];
    let Some(window) = Window::open("play wrap mine.lua", &files) else { return };
    window.keys("F7");
    // Nothing else here has its colour.
    window.wait_until("the mark", || window.count(ERROR) > 100);
    window.keys("Up");
    window.wait_for_lines("tick ", 3);
    window.keys("F5 F6 F7");
    let saved = [
        "recording saved as gridcoil-1.coil",
        "picture saved as gridcoil-2.png",
        "film saved as gridcoil-1.gif",
    ];
    let folder = window.path("").canonicalize().unwrap();
    let saved = saved.map(|words| format!("{words} in {}", folder.display()));
    assert_eq!(window.wait_for_lines("note: ", 3), saved);
    assert!(last_tick(&window, "gridcoil-1.coil") >= Some(3));
    assert_eq!(fs::read(window.path("gridcoil-1.png")).unwrap(), b"mine");
    assert!(fs::read(window.path("gridcoil-2.png")).unwrap().starts_with(b"\x89PNG"));

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let film = options.read_info(fs::File::open(window.path("gridcoil-1.gif")).unwrap()).unwrap();
    let frames: Vec<_> = film.into_iter().map(Result::unwrap).collect();
    assert!(frames.len() > 1 && (frames[0].width, frames[0].height) == (640, 720));
    let marked = frames[0].buffer.chunks(4).filter(|pixel| *pixel == [0xff, 0x84, 0x84, 0xff]);
    assert!(marked.count() < 100);
}

#[test]
fn a_replay_uses_its_own_rules_watches_further_ones_and_is_not_kept() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(TICKS.0), TICKS.1).unwrap();
    let mut run = Command::new(env!("CARGO_BIN_EXE_gridcoil"));
    run.args("run wrap mine.lua --ticks 2000 --record a.coil".split(' '));
    run.env("GRIDCOIL_HOME", folder.path()).current_dir(folder.path()).output().unwrap();
    let recording = fs::read_to_string(folder.path().join("a.coil")).unwrap();
    let files = [("a.coil", &*recording), ("mine.lua", "not Lua at all"), ("idea.lua", "-- soon")];

    let Some(mut window) = Window::open("replay a.coil --projector", &files) else { return };
    window.wait_until("the light theme's floor", || window.count(0xfcfbf5) > 1000);
    for _ in 0..3 {
        let before = window.pixels();
        window.wait_until("the snake to move", || window.pixels() != before);
    }
    assert!(window.close().success());
    assert!(!window.path(LAST_GAME).exists());

    let Some(window) = Window::open("replay a.coil idea.lua", &files) else { return };
    window.save("idea.lua", "oops(");
    window.wait_until("the save to be read", || window.stderr().contains("idea.lua:1"));
    assert!(!window.stderr().contains("mine.lua"), "{}", window.stderr());
}
