//! Lines of Lua typed in the window.

use super::*;

impl TestApp {
    /// As the host does it: a key's press, if it has one, comes as well as its character.
    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            let name = if letter == ' ' { "space".to_owned() } else { letter.to_string() };
            let key = Keystroke::named(&name);
            let inputs = [
                key.map(KeyInput::Press),
                Some(KeyInput::Typed(letter)),
                key.map(KeyInput::Release),
            ];
            inputs.into_iter().flatten().for_each(|input| self.input(input));
        }
    }

    pub fn ask(&mut self, line: &str) {
        self.type_text(line);
        self.tap("enter");
    }

    fn console_line(&self) -> String {
        let (before, after) = self.app.console().unwrap().line();
        format!("{before}|{after}")
    }
}

fn at_the_console() -> TestApp {
    let mut app = TestApp::with("COUNT = 3");
    app.tap("up");
    app.ticks(3);
    app.tap("f3");
    app
}

#[test]
fn a_line_changes_the_live_game_and_an_expression_is_answered() {
    let mut app = at_the_console();
    app.ask("game.speed = COUNT + 1");
    app.ask("game.speed * 2");
    assert_eq!(app.snapshot().speed, 4.0);
    assert_eq!(app.app.console().unwrap().remarks()[2], Remark::Answer("8".into()));
}

#[test]
fn a_steered_game_pauses_and_hears_neither_keys_nor_commands_until_the_console_closes() {
    for closer in ["escape", "f3"] {
        let mut app = at_the_console();
        app.type_text("n n");
        app.tap("left");
        app.ticks(2);
        assert_eq!((app.state(), app.console_line()), ((Phase::Paused, 3), "n |n".into()));
        let (x, y) = app.head();
        app.tap(closer);
        app.tap("space");
        app.ticks(1);
        assert_eq!(app.head(), (x, y - 1));
    }
}

#[test]
fn the_autopilot_plays_on_under_the_console() {
    let mut app = TestApp::launch(&["wrap"], &[], true).unwrap();
    app.tap("f3");
    app.ticks(2);
    assert_eq!(app.state(), (Phase::Playing, 2));
    assert!(app.app.console().is_some());
}

#[test]
fn starting_a_steered_game_with_the_mouse_gives_it_the_keys_back() {
    let mut app = at_the_console();
    app.app.command(Command::Start);
    app.ticks(1);
    assert!(app.app.console().is_none());
}

#[test]
fn the_caret_moves_and_deletes_by_whole_characters_and_held_keys_repeat() {
    let mut app = at_the_console();
    app.type_text("aéüßz");
    app.tap("left backspace home delete right");
    assert_eq!(app.console_line(), "é|üz");
    app.tap("end delete right");
    (0..2).for_each(|_| app.press("backspace"));
    assert_eq!(app.console_line(), "é|");
    (0..3).for_each(|_| app.press("backspace"));
    assert_eq!(app.console_line(), "|");
}

#[test]
fn up_and_down_walk_the_history_and_bring_back_the_unfinished_line() {
    let mut app = at_the_console();
    ["1", "2", "2", " "].iter().for_each(|line| app.ask(line));
    app.type_text("3");
    for (key, line) in [("up", "2|"), ("up", "1|"), ("up", "1|"), ("down", "2|"), ("down", "3|")] {
        app.tap(key);
        assert_eq!(app.console_line(), line);
    }
}

#[test]
fn a_mistake_is_explained_and_leaves_the_game_as_it_was() {
    let mut app = at_the_console();
    app.ask("game.speed = 2 game.sped = 3");
    app.ticks(1);
    let remarks = app.app.console().unwrap().remarks();
    assert!(matches!(&remarks[1], Remark::Error(text) if text.contains("sped")), "{remarks:?}");
    assert!(matches!(&remarks[2], Remark::Help(text) if text.contains("speed")), "{remarks:?}");
    assert_eq!((app.state(), app.snapshot().speed), ((Phase::Paused, 3), 8.0));
}

#[test]
fn ctrl_with_plus_or_minus_scales_the_text_and_types_nothing() {
    let mut app = at_the_console();
    app.press("ctrl");
    app.press("plus");
    app.input(KeyInput::Typed('='));
    app.release("plus");
    assert_eq!((app.app.profile().appearance().text_scale, app.console_line()), (1.15, "|".into()));
    app.tap("minus minus");
    app.release("ctrl");
    app.tap("minus");
    assert_eq!(app.app.profile().appearance().text_scale, 0.85);
}

#[test]
fn a_console_that_the_menu_hides_takes_no_text() {
    let mut app = TestApp::with("");
    app.tap("f3");
    app.app.command(Command::OpenMenu);
    app.input(KeyInput::Typed('x'));
    assert_eq!(app.app.console().unwrap().line(), Default::default());
}
