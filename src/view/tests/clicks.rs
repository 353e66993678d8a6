//! What the screen offers for a rule's clicks and keys.

use super::*;
use crate::app::{AppEvent, Command, Device};
use crate::grid::Cell;

#[test]
fn the_board_gives_the_cell_that_is_clicked_with_or_without_the_panel() {
    let board = "levels { { width = 5, height = 5 } }";
    let mut app = TestApp::with(&format!("{board} function on_click() end"));
    let mut screen = Screen::default();
    for keys in ["up", "tab"] {
        app.tap(keys);
        screen.draw(&app.app, 1280, 720);
        let on_the_board = (0..1280).step_by(8).flat_map(|x| click(&mut screen, x, 330));
        let mut cells: Vec<_> = on_the_board.filter(|it| matches!(it, Command::Click(_))).collect();
        cells.dedup();
        assert_eq!(cells, [0, 1, 2, 3, 4].map(|x| Command::Click(Cell::new(x, 2))));
    }
    screen.draw(&TestApp::with(board).app, 1280, 720);
    assert_eq!(click(&mut screen, 640, 330), []);
}

#[test]
fn a_rule_s_keys_are_hinted_and_ours_give_way() {
    let app = TestApp::with("key_hint('n', 'nudge') tick_on_key(true)");
    let hints = Contents::of_app(&app.app).hints;
    let hints = Vec::from_iter(hints.iter().map(|(key, text)| format!("{key} {text}")));
    assert_eq!(hints[2..], ["F2 new game", "F1 help", "Backspace undo", "N nudge"]);
}

#[test]
fn on_a_touch_screen_a_rule_s_key_is_a_button() {
    let mut app = TestApp::with("key_hint('r', 'restart') function on_key(key) print(key) end");
    app.app.handle(AppEvent::DeviceChanged(Device { is_touched: true, ..Device::default() }));
    app.tap("up");
    let button = Contents::of_app(&app.app).controls.remove(0);
    assert_eq!(button.label, "restart");
    app.app.command(button.command.unwrap());
    app.ticks(1);
    assert!(app.reports().join("\n").ends_with("up\nr"));
}

#[test]
fn a_hint_for_backspace_neither_doubles_nor_breaks_undo() {
    let mut app = TestApp::with("key_hint('backspace', 'undo') tick_on_key(true)");
    for keys in ["up", "left", "backspace"] {
        app.tap(keys);
        app.wait(500);
    }
    assert_eq!(app.snapshot().tick, 1);
    assert_eq!(Contents::of_app(&app.app).hints.iter().filter(|it| it.1 == "undo").count(), 1);
}

#[test]
fn a_game_of_clicks_asks_for_one_and_does_not_say_that_nobody_steered() {
    let rule = "variant { title = 'Moles' } function on_click() win() end";
    let mut app = TestApp::launch(&["moles.lua"], &[("moles.lua", rule)], false).unwrap();
    let prompt = Contents::of_app(&app.app).banner.unwrap().prompt;
    assert_eq!(prompt.as_deref(), Some("Click the board to start"));
    app.app.command(Command::Click(Cell::new(1, 1)));
    app.ticks(1);
    assert_eq!(app.app.scores().standing(app.session()).unwrap().why_not_counted, None);
}
