//! Values that are pinned beside the score.

use super::*;

const COUNTING: &str = "local coins = 0 function on_tick() coins = coins + 2 end";

impl TestApp {
    /// Presses Enter on the last row of the Values page that has this name.
    fn pin(&mut self, wanted: &str) {
        self.tap("f12");
        self.app.command(PanelCommand::Show(PanelPage::Values).into());
        let is_it = |row: &PanelRow| matches!(row, PanelRow::Value { name, .. } if name == wanted);
        (0..self.panel_rows().iter().rposition(is_it).unwrap()).for_each(|_| self.tap("down"));
        self.tap("enter tab");
    }

    fn pinned(&self) -> Vec<String> {
        self.app.pinned_values().iter().map(|(label, value)| format!("{label} {value}")).collect()
    }
}

#[test]
fn a_pinned_value_follows_play_and_rewinding_and_outlasts_a_save_and_a_new_game() {
    let mut app = TestApp::with(COUNTING);
    app.pin("coins");
    app.tap("up");
    app.ticks(5);
    assert_eq!(app.pinned(), ["coins 10"]);
    app.save("mine.lua", &format!("local more = 1\n{COUNTING}"));
    assert_eq!(app.pinned(), ["coins 10"]);
    app.tap("space left left");
    assert_eq!(app.pinned(), ["coins 6"]);
    app.tap("f2");
    assert_eq!(app.pinned(), ["coins 0"]);
    app.pin("coins");
    assert!(app.pinned().is_empty());
}

#[test]
fn a_pin_whose_value_has_gone_shows_a_dash_and_can_still_be_unpinned() {
    let mut app = TestApp::with(COUNTING);
    app.pin("coins");
    app.save("mine.lua", "");
    assert_eq!(app.pinned(), ["coins –"]);
    app.pin("coins");
    assert!(app.pinned().is_empty());
}

#[test]
fn among_several_snakes_a_pin_says_whose_value_it_is() {
    let mut app = TestApp::with("player { name = 'Zoë', keys = 'wasd', length = 5 }");
    app.pin("length");
    assert_eq!(app.pinned(), ["Zoë length 5"]);
}
