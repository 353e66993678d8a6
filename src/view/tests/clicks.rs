//! What the screen offers for a rule's clicks and keys.

use super::*;
use crate::app::Command;
use crate::grid::Cell;

fn click(screen: &mut Screen, x: i32, y: i32) -> Vec<Command> {
    let left = MouseButton::Left;
    let mice = [Mouse::Move(x, y), Mouse::Press(left), Mouse::Release(left)];
    mice.into_iter().flat_map(|mouse| screen.mouse(mouse)).collect()
}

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
