//! Lines of Lua typed in the window.

use super::*;

impl Desk {
    /// As the host does it: a key's press, if it has one, comes as well as its character.
    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            let name = if letter == ' ' { "space".to_owned() } else { letter.to_string() };
            let key = Keystroke::named(&name);
            let inputs =
                [key.map(Input::Press), Some(Input::Typed(letter)), key.map(Input::Release)];
            inputs.into_iter().flatten().for_each(|input| self.app.input(input));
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

fn at_the_console() -> Desk {
    let mut desk = Desk::with("COUNT = 3");
    desk.tap("up");
    desk.ticks(3);
    desk.tap("f3");
    desk
}

#[test]
fn a_line_changes_the_live_game_and_an_expression_is_answered() {
    let mut desk = at_the_console();
    desk.ask("game.speed = COUNT + 1");
    desk.ask("game.speed * 2");
    assert_eq!(desk.picture().speed, 4.0);
    assert_eq!(desk.app.console().unwrap().remarks()[2], Remark::Answer("8".into()));
}

#[test]
fn a_steered_game_pauses_and_hears_neither_keys_nor_commands_until_the_console_closes() {
    for closer in ["escape", "f3"] {
        let mut desk = at_the_console();
        desk.type_text("n n");
        desk.tap("left");
        desk.ticks(2);
        assert_eq!((desk.state(), desk.console_line()), ((Phase::Paused, 3), "n |n".into()));
        let (x, y) = desk.head();
        desk.tap(closer);
        desk.tap("space");
        desk.ticks(1);
        assert_eq!(desk.head(), (x, y - 1));
    }
}

#[test]
fn the_autopilot_plays_on_under_the_console() {
    let mut desk = Desk::launch(&["wrap"], &[], true).unwrap();
    desk.tap("f3");
    desk.ticks(2);
    assert_eq!(desk.state(), (Phase::Playing, 2));
    assert!(desk.app.console().is_some());
}

#[test]
fn starting_a_steered_game_with_the_mouse_gives_it_the_keys_back() {
    let mut desk = at_the_console();
    desk.app.command(Command::Start);
    desk.ticks(1);
    assert!(desk.app.console().is_none());
}

#[test]
fn the_caret_moves_and_deletes_by_whole_characters_and_held_keys_repeat() {
    let mut desk = at_the_console();
    desk.type_text("aéüßz");
    desk.tap("left backspace home delete right");
    assert_eq!(desk.console_line(), "é|üz");
    desk.tap("end delete right");
    (0..2).for_each(|_| desk.press("backspace"));
    assert_eq!(desk.console_line(), "é|");
    (0..3).for_each(|_| desk.press("backspace"));
    assert_eq!(desk.console_line(), "|");
}

#[test]
fn up_and_down_walk_the_history_and_bring_back_the_unfinished_line() {
    let mut desk = at_the_console();
    ["1", "2", "2", " "].iter().for_each(|line| desk.ask(line));
    desk.type_text("3");
    for (key, line) in [("up", "2|"), ("up", "1|"), ("up", "1|"), ("down", "2|"), ("down", "3|")] {
        desk.tap(key);
        assert_eq!(desk.console_line(), line);
    }
}

#[test]
fn a_mistake_is_explained_and_leaves_the_game_as_it_was() {
    let mut desk = at_the_console();
    desk.ask("game.speed = 2 game.sped = 3");
    desk.ticks(1);
    let remarks = desk.app.console().unwrap().remarks();
    assert!(matches!(&remarks[1], Remark::Mistake(text) if text.contains("sped")), "{remarks:?}");
    assert!(matches!(&remarks[2], Remark::Help(text) if text.contains("speed")), "{remarks:?}");
    assert_eq!((desk.state(), desk.picture().speed), ((Phase::Paused, 3), 8.0));
}

#[test]
fn ctrl_with_plus_or_minus_scales_the_text_and_types_nothing() {
    let mut desk = at_the_console();
    desk.press("ctrl");
    desk.press("plus");
    desk.app.input(Input::Typed('='));
    desk.release("plus");
    assert_eq!((desk.app.appearance().text_scale, desk.console_line()), (1.15, "|".into()));
    desk.tap("minus minus");
    desk.release("ctrl");
    desk.tap("minus");
    assert_eq!(desk.app.appearance().text_scale, 0.85);
}
