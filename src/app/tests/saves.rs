use super::*;

fn counter(step: u32) -> String {
    format!(
        "local STEP = {step}\nlocal total = 0\n\
         function on_tick() total = total + STEP print(total) end"
    )
}

#[test]
fn a_save_changes_the_game_in_progress_and_says_so() {
    let mut desk = Desk::with(&counter(1));
    desk.tap("space");
    desk.ticks(2);
    desk.save("mine.lua", &counter(10));
    desk.ticks(1);
    desk.save("mine.lua", &counter(100));
    desk.ticks(1);
    assert_eq!(desk.reports(), ["1", "2", "12", "112"]);
    assert_eq!(desk.toasts(), ["saved: mine.lua"]);
}

#[test]
fn a_save_shows_in_a_pause_and_leaves_the_game_paused() {
    let mut desk = Desk::with("game.speed = 8");
    desk.tap("space space");
    let revision = desk.app.revision();
    desk.save("mine.lua", "function on_draw() show('Coins', 3) end");
    assert_eq!(desk.picture().drawing.shown, [("Coins".into(), "3".into())]);
    assert_eq!(desk.state(), (Phase::Paused, 0));
    assert!(desk.app.revision() > revision);
}

#[test]
fn a_module_beside_a_bare_file_name_reloads() {
    let rule = "local words = require('words')\nfunction on_tick() print(words.hello) end";
    let files = [("mine.lua", rule), ("words.lua", "return { hello = 'old' }")];
    let mut desk = Desk::launch(&["mine.lua"], &files, true).unwrap();
    desk.save("words.lua", "return { hello = 'new' }");
    desk.ticks(1);
    assert_eq!(desk.reports(), ["new"]);
    assert_eq!(desk.toasts(), ["saved: words.lua"]);
}

#[test]
fn a_rule_added_to_a_folder_runs_and_a_deleted_one_stops() {
    let files = [("game/a.lua", "function on_tick() print('a') end")];
    let mut desk = Desk::launch(&["game"], &files, true).unwrap();
    desk.save("game/b.lua", "function on_tick() print('b') end");
    desk.ticks(1);
    assert_eq!(desk.toasts(), ["added: b.lua"]);
    assert_eq!(desk.reports(), ["a", "b"]);
    desk.delete("game/a.lua");
    desk.ticks(1);
    assert_eq!(desk.toasts(), ["removed: a.lua"]);
    assert_eq!(desk.reports(), ["b"]);
}

#[test]
fn a_save_that_does_not_load_leaves_the_old_rules_running_and_is_reported_once() {
    let mut desk = Desk::with(&counter(1));
    desk.tap("space");
    desk.save("mine.lua", "local x = = 1");
    desk.save("mine.lua", "local x = = 1\n-- still broken");
    desk.assert_reported("mine.lua:1: error");
    assert_eq!(desk.toasts(), ["saved: mine.lua (not applied)"]);
    desk.ticks(2);
    assert_eq!(desk.reports(), ["1", "2"]);
    assert_eq!(desk.app.refusal().unwrap().line, Some(1));

    desk.save("mine.lua", &counter(1));
    assert!(desk.app.refusal().is_none());
    assert_eq!(desk.toasts(), ["saved: mine.lua"]);
}

#[test]
fn bad_saves_and_then_a_good_one_leave_the_game_as_if_they_had_never_been_made() {
    let play = |bad_saves: &[&str]| {
        let mut desk = Desk::with(&counter(1));
        desk.tap("up");
        desk.ticks(3);
        for text in bad_saves {
            desk.save("mine.lua", text);
            assert!(desk.app.refusal().is_some(), "{text}");
        }
        desk.save("mine.lua", &counter(5));
        desk.ticks(3);
        desk.picture().clone()
    };
    let bad = ["if then", "error('no')", "while true do end", "function on_draw() error('no') end"];
    assert_eq!(play(&bad), play(&[]));
}

#[test]
fn a_new_game_while_the_file_is_broken_plays_the_rules_that_last_worked() {
    let mut desk = Desk::with(&counter(1));
    desk.tap("space");
    desk.save("mine.lua", &counter(7));
    desk.save("mine.lua", "if then");
    desk.ticks(2);
    desk.reports();
    desk.tap("n space");
    desk.ticks(1);
    assert_eq!(desk.reports(), ["7"]);
    assert!(desk.app.refusal().is_some());
}

#[test]
fn a_named_file_that_is_deleted_stops_running_with_a_warning_until_it_is_back() {
    let rule = "function on_tick() print('here') end";
    let mut desk = Desk::with(rule);
    desk.delete("mine.lua");
    desk.tap("space");
    desk.ticks(2);
    desk.assert_reported("mine.lua: warning: there is no such file");
    desk.save("mine.lua", rule);
    desk.ticks(1);
    assert_eq!(desk.reports(), ["here"]);
}

#[test]
fn a_notice_is_reported_once_and_shown() {
    let mut desk = Desk::with("function on_start() game.speed = 8 end");
    desk.tap("space");
    desk.ticks(1);
    desk.save("mine.lua", "function on_start() game.speed = 9 end");
    desk.ticks(8);
    desk.assert_reported("note: ");
    assert!(desk.toasts().iter().any(|toast| toast.contains("on_start")));
}

#[test]
fn a_warning_is_reported_once_and_shown_until_it_is_dealt_with() {
    let files = [("game/a.lua", "game.speed = 8"), ("game/slow.lua.txt", "game.speed = 2")];
    let mut desk = Desk::launch(&["game"], &files, false).unwrap();
    desk.save("game/a.lua", "game.speed = 9");
    desk.tap("n");
    assert_eq!(desk.reports().iter().filter(|line| line.contains("slow.lua.txt")).count(), 1);
    assert_eq!(desk.app.warnings().len(), 1);
    desk.delete("game/slow.lua.txt");
    assert!(desk.app.warnings().is_empty());
}
