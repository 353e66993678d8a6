use std::fs;

use crate::harness::{ERROR, Window};

/// Prints the word, the tick and its own count of ticks.
fn counter(word: &str) -> String {
    format!(
        "local WORD = '{word}'\nlocal count = 0\n\
         function on_tick() count = count + 1 print(WORD .. ' ' .. game.tick .. ' ' .. count) end"
    )
}

fn play(rule: &str) -> Option<Window> {
    Window::open("play wrap lives expire mine.lua --autopilot", &[("mine.lua", rule)])
}

/// Waits for `word`, and expects it in the same game with the same count.
fn assert_goes_on_with(window: &Window, word: &str) {
    let line = window.wait_for_lines(&format!("{word} "), 1).remove(0);
    let (tick, count) = line.split_once(' ').unwrap();
    assert!(tick == count && tick != "1", "{line}");
}

#[test]
fn saves_of_every_kind_change_the_game_in_progress() {
    let Some(window) = play(&counter("first")) else { return };
    window.wait_for_lines("first", 1);

    window.save("mine.lua", &counter("in-place"));
    assert_goes_on_with(&window, "in-place");

    window.save("mine.tmp", &counter("renamed"));
    fs::rename(window.path("mine.tmp"), window.path("mine.lua")).unwrap();
    assert_goes_on_with(&window, "renamed");

    for word in ["vim", "vim-again"] {
        fs::rename(window.path("mine.lua"), window.path("mine.lua~")).unwrap();
        window.save("mine.lua", &counter(word));
        fs::remove_file(window.path("mine.lua~")).unwrap();
        assert_goes_on_with(&window, word);
    }

    window.save("mine.lua", &counter("hasty"));
    window.save("mine.lua", &counter("second-thought"));
    assert_goes_on_with(&window, "second-thought");
    assert!(!window.stderr().contains("error"), "{}", window.stderr());
}

#[test]
fn a_module_of_a_bare_file_name_reloads() {
    let rule = "local words = require('words')\nfunction on_tick() print(words.hello) end";
    let files = [("mine.lua", rule), ("lib/words.lua", "return { hello = 'old' }")];
    let Some(window) = Window::open("play mine.lua --autopilot", &files) else { return };
    window.wait_for_lines("old", 1);
    window.save("lib/words.lua", "return { hello = 'new' }");
    window.wait_for_lines("new", 1);
}

#[test]
fn a_rule_added_to_the_folder_runs_and_a_deleted_one_stops() {
    let Some(window) = Window::open("play . --autopilot", &[("a.lua", &counter("a"))]) else {
        return;
    };
    window.save("b.lua", &counter("b"));
    window.wait_for_lines("b ", 1);
    fs::remove_file(window.path("a.lua")).unwrap();
    window.wait_until("three ticks of b alone", || {
        window.stderr().lines().rev().take(3).all(|line| line.starts_with("b "))
    });
}

#[test]
fn a_renamed_folder_keeps_its_rules_until_it_is_back() {
    let rule = counter("old");
    for (named, file, folder) in [
        (".", "a.lua", "work"),
        ("a.lua", "a.lua", "work"),
        ("./game", "game/a.lua", "work/game"),
        ("game/a.lua", "game/a.lua", "work/game"),
    ] {
        let Some(window) =
            Window::open(&format!("play wrap {named} --autopilot"), &[(file, &rule)])
        else {
            return;
        };
        let root = window.path("..").canonicalize().unwrap();
        window.wait_for_lines("old", 1);
        fs::rename(root.join(folder), root.join("moved")).unwrap();
        let refusal = window.wait_for_lines(&format!("{named}: error: "), 1).remove(0);
        assert!(refusal.ends_with("folder has been renamed, moved or deleted"), "{refusal}");
        window.wait_for_lines("old", window.lines("old").len() + 3);
        fs::rename(root.join("moved"), root.join(folder)).unwrap();
        window.save(file, &counter("new"));
        assert_goes_on_with(&window, "new");
    }
}

#[test]
fn a_named_rule_that_is_deleted_from_its_folder_stops() {
    let files = [("a.lua", &*counter("a")), ("b.lua", &*counter("b"))];
    let Some(window) = Window::open("play wrap a.lua b.lua --autopilot", &files) else { return };
    window.wait_for_lines("a ", 1);
    fs::remove_file(window.path("a.lua")).unwrap();
    window.wait_until("three ticks of b alone", || {
        window.stderr().lines().rev().take(3).all(|line| line.starts_with("b "))
    });
}

#[test]
fn a_bad_save_shows_beside_the_running_game_until_a_good_one() {
    let Some(window) = play(&counter("old")) else { return };
    assert_eq!(window.count(ERROR), 0);
    window.save("mine.lua", "-- oops\nif then");
    window.wait_until("the error on the screen", || window.count(ERROR) > 0);
    window.wait_for_lines("old", window.lines("old").len() + 3);
    window.save("mine.lua", &counter("new"));
    assert_goes_on_with(&window, "new");
    window.wait_until("the error to go", || window.count(ERROR) == 0);
    assert_eq!(window.lines("mine.lua:2: error").len(), 1);
}

#[test]
fn an_endless_loop_pauses_the_game_which_goes_on_once_mended() {
    let looping = counter("old").replace("print(", "while count == 3 do end print(");
    let Some(window) = play(&looping) else { return };
    window.wait_until("the error on the screen", || window.count(ERROR) > 0);
    window.save("mine.lua", &counter("new"));
    window.wait_until("the error to go", || window.count(ERROR) == 0);
    window.keys("space");
    assert_eq!(window.wait_for_lines("new ", 1)[0], "3 3");
    assert_eq!(window.lines("old "), ["1 1", "2 2"]);
    assert_eq!(window.lines("mine.lua:3: error").len(), 1);
}

#[test]
fn a_file_broken_at_launch_recovers_when_mended() {
    let Some(window) = play("if then") else { return };
    window.wait_until("the error on the screen", || window.count(ERROR) > 0);
    window.save("mine.lua", &counter("mended"));
    assert_eq!(window.wait_for_lines("mended ", 1)[0], "1 1");
}
