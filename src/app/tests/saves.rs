use super::*;

fn counter(step: u32) -> String {
    format!(
        "local STEP = {step}\nlocal total = 0\n\
         function on_tick() total = total + STEP print(total) end"
    )
}

#[test]
fn a_save_changes_the_game_in_progress_and_says_so() {
    let mut app = TestApp::with(&counter(1));
    app.tap("space");
    app.ticks(2);
    app.save("mine.lua", &counter(10));
    app.ticks(1);
    app.save("mine.lua", &counter(100));
    app.ticks(1);
    assert_eq!(app.reports(), ["1", "2", "12", "112"]);
    assert_eq!(app.toasts(), ["saved: mine.lua"]);
}

#[test]
fn a_save_shows_in_a_pause_and_leaves_the_game_paused() {
    let mut app = TestApp::with("game.speed = 8");
    app.tap("space space");
    let revision = app.app.revision();
    app.save("mine.lua", "function on_draw() show('Coins', 3) end");
    assert_eq!(app.snapshot().drawing.shown, [("Coins".into(), "3".into())]);
    assert_eq!(app.state(), (Phase::Paused, 0));
    assert!(app.app.revision() > revision);
}

#[test]
fn a_module_beside_a_bare_file_name_reloads() {
    let rule = "local words = require('words')\nfunction on_tick() print(words.hello) end";
    let files = [("mine.lua", rule), ("words.lua", "return { hello = 'old' }")];
    let mut app = TestApp::launch(&["mine.lua"], &files, true).unwrap();
    app.save("words.lua", "return { hello = 'new' }");
    app.ticks(1);
    assert_eq!(app.reports(), ["new"]);
    assert_eq!(app.toasts(), ["saved: words.lua"]);
}

#[test]
fn a_rule_added_to_a_folder_runs_and_a_deleted_one_stops() {
    let files = [("game/a.lua", "function on_tick() print('a') end")];
    let mut app = TestApp::launch(&["game"], &files, true).unwrap();
    app.save("game/b.lua", "function on_tick() print('b') end");
    app.ticks(1);
    assert_eq!(app.toasts(), ["added: b.lua"]);
    assert_eq!(app.reports(), ["a", "b"]);
    app.delete("game/a.lua");
    app.ticks(1);
    assert_eq!(app.toasts(), ["removed: a.lua"]);
    assert_eq!(app.reports(), ["b"]);
}

#[test]
fn a_save_that_does_not_load_leaves_the_old_rules_running_and_is_reported_once() {
    let mut app = TestApp::with(&counter(1));
    app.tap("space");
    app.save("mine.lua", "local x = = 1");
    app.save("mine.lua", "local x = = 1\n-- still broken");
    app.assert_reported("mine.lua:1: error");
    assert_eq!(app.toasts(), ["saved: mine.lua (not applied)"]);
    app.ticks(2);
    assert_eq!(app.reports(), ["1", "2"]);
    assert_eq!(app.app.live().load_error().unwrap().line, Some(1));

    app.save("mine.lua", &counter(1));
    assert!(app.app.live().load_error().is_none());
    assert_eq!(app.toasts(), ["saved: mine.lua"]);
}

#[test]
fn bad_saves_and_then_a_good_one_leave_the_game_as_if_they_had_never_been_made() {
    let play = |bad_saves: &[&str]| {
        let mut app = TestApp::with(&counter(1));
        app.tap("up");
        app.ticks(3);
        for text in bad_saves {
            app.save("mine.lua", text);
            assert!(app.app.live().load_error().is_some(), "{text}");
        }
        app.save("mine.lua", &counter(5));
        app.ticks(3);
        app.snapshot().clone()
    };
    let bad = ["if then", "error('no')", "while true do end", "function on_draw() error('no') end"];
    assert_eq!(play(&bad), play(&[]));
}

#[test]
fn a_new_game_while_the_file_is_broken_plays_the_rules_that_last_worked() {
    let mut app = TestApp::with(&counter(1));
    app.tap("space");
    app.save("mine.lua", &counter(7));
    app.save("mine.lua", "if then");
    app.ticks(2);
    app.reports();
    app.tap("n space");
    app.ticks(1);
    assert_eq!(app.reports(), ["7"]);
    assert!(app.app.live().load_error().is_some());
}

#[test]
fn a_named_file_that_is_deleted_stops_running_with_a_warning_until_it_is_back() {
    let rule = "function on_tick() print('here') end";
    let mut app = TestApp::with(rule);
    app.delete("mine.lua");
    app.tap("space");
    app.ticks(2);
    app.assert_reported("mine.lua: warning: there is no such file");
    app.save("mine.lua", rule);
    app.ticks(1);
    assert_eq!(app.reports(), ["here"]);
}

#[test]
fn a_notice_is_reported_once_and_shown() {
    let mut app = TestApp::with("function on_start() game.speed = 8 end");
    app.tap("space");
    app.ticks(1);
    app.save("mine.lua", "function on_start() game.speed = 9 end");
    app.ticks(8);
    app.assert_reported("note: ");
    assert!(app.toasts().iter().any(|toast| toast.contains("on_start")));
}

#[test]
fn a_warning_is_reported_once_and_shown_until_it_is_dealt_with() {
    let files = [("game/a.lua", "game.speed = 8"), ("game/slow.lua.txt", "game.speed = 2")];
    let mut app = TestApp::launch(&["game"], &files, false).unwrap();
    app.save("game/a.lua", "game.speed = 9");
    app.tap("n");
    assert_eq!(app.reports().iter().filter(|line| line.contains("slow.lua.txt")).count(), 1);
    assert_eq!(app.app.live().warnings().len(), 1);
    app.delete("game/slow.lua.txt");
    assert!(app.app.live().warnings().is_empty());
}
