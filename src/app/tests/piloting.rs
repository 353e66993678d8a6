//! Taking a snake from the autopilot, and rewinding past a change of who steers.

use super::*;
use crate::grid::Direction;
use crate::timeline::Recording;
use crate::world::{Key, KeyEvent, KeySet};

const SECOND: &str = "player { name = 'Zoë', keys = 'wasd' }";

fn piloted(rule: &str) -> TestApp {
    let mut app = TestApp::launch(&["wrap", "mine.lua"], &[("mine.lua", rule)], true).unwrap();
    app.ticks(10);
    app
}

impl TestApp {
    /// Presses the key of `set` that turns its snake to the right, and gives that direction.
    fn turn_right(&mut self, set: KeySet) -> Direction {
        let snake = self.snapshot().snakes.iter().find(|snake| snake.keys == Some(set)).unwrap();
        let direction = Direction::ALL[(snake.direction as usize + 1) % 4];
        self.tap(set.key(direction).name());
        direction
    }

    fn switch_autopilot(&mut self) {
        self.app.command(RecipeChange::SwitchAutopilot.into());
    }

    fn rewind_to(&mut self, tick: u64) {
        self.app.command(Command::Rewind(Rewind::To(tick)));
        self.ticks(1);
    }

    fn recorded(&self) -> String {
        self.app.live().recording().unwrap().to_text()
    }

    /// Expects the what-if to go just where the game did, before it overruns the game's end.
    fn assert_futures_agree(&self) {
        let (before, now) = (self.session().future().unwrap(), self.session().what_if().unwrap());
        assert!(before.heads[0].1.len() > 10 && now.heads[0].1.starts_with(&before.heads[0].1));
    }
}

fn last_snapshot_of(text: &str) -> Snapshot {
    let recording = Recording::from_text("game.coil", text).unwrap();
    let mut playback = recording.play().unwrap();
    while playback.step().unwrap() {}
    playback.snapshot()
}

fn bodies(snapshot: &Snapshot) -> Vec<&Vec<crate::grid::Cell>> {
    snapshot.snakes.iter().map(|snake| &snake.body).collect()
}

#[test]
fn a_steering_key_takes_that_one_snake_and_the_game_replays_exactly() {
    let mut app = piloted(&format!("{SECOND} use 'peaceful'"));
    let direction = app.turn_right(KeySet::Wasd);
    assert_eq!(app.toasts(), ["You are steering Zoë"]);
    let mut greens = Vec::new();
    for _ in 0..30 {
        app.ticks(1);
        assert_eq!(app.snapshot().snakes[1].direction, direction);
        greens.push(app.snapshot().snakes[0].direction);
    }
    assert!(greens.iter().any(|way| *way != greens[0]), "the autopilot still steers Green");
    app.app.command(Command::HandBack(KeySet::Wasd));
    app.ticks(40);
    assert!(app.recorded().contains("hand_back"));
    assert_eq!(bodies(&last_snapshot_of(&app.recorded())), bodies(app.snapshot()));
}

#[test]
fn a_press_that_was_recorded_with_no_taking_over_leaves_the_autopilot_steering() {
    let [mut pressed, mut untouched] = [piloted(""), piloted("")];
    for name in ["up", "left", "down", "right"] {
        pressed.app.session_mut().timeline_mut().key(KeyEvent::Press(Key::named(name).unwrap()));
        pressed.ticks(5);
        untouched.ticks(5);
    }
    assert!(!pressed.recorded().contains("take_over"));
    assert_eq!(bodies(&last_snapshot_of(&pressed.recorded())), bodies(untouched.snapshot()));
}

#[test]
fn a_key_that_steers_no_snake_takes_nothing() {
    let mut app = piloted("");
    app.tap("i x");
    app.ticks(2);
    assert!(!app.session().is_steered() && app.toasts().is_empty());
}

#[test]
fn a_game_that_was_taken_over_pauses_for_another_window_and_lasts_through_a_save() {
    let mut app = piloted("");
    app.turn_right(KeySet::Arrows);
    app.ticks(1);
    app.save("mine.lua", "game.speed = 8");
    app.input(KeyInput::FocusLost);
    assert_eq!(app.state().0, Phase::Paused);
}

#[test]
fn the_panel_hands_a_snake_back_and_so_do_switching_off_and_on_and_a_new_game() {
    let ways: [&dyn Fn(&mut TestApp); 3] = [
        &|app| app.tap("f12 end enter escape"),
        &|app| (0..2).for_each(|_| app.switch_autopilot()),
        &|app| app.tap("f2"),
    ];
    for hand_back in ways {
        let mut app = piloted("");
        app.turn_right(KeySet::Arrows);
        app.ticks(2);
        hand_back(&mut app);
        app.app.command(Command::GoOn);
        app.ticks(2);
        assert!(!app.session().is_steered() && app.snapshot().taken_over.is_empty());
        assert_eq!(app.state().0, Phase::Playing);
    }
}

/// Ten ticks under the autopilot, and then twelve that a person steers.
fn switched_off() -> TestApp {
    let mut app = piloted("");
    app.switch_autopilot();
    app.tap("space");
    app.turn_right(KeySet::Arrows);
    app.ticks(12);
    app
}

fn taken_over() -> TestApp {
    let mut app = piloted("");
    app.turn_right(KeySet::Arrows);
    app.ticks(12);
    app
}

fn switched_on() -> TestApp {
    let mut app = TestApp::with("");
    app.tap("up");
    app.ticks(10);
    app.switch_autopilot();
    app.ticks(12);
    app
}

#[test]
fn rewinding_past_a_change_of_who_steers_shows_one_future() {
    for mut app in [switched_off(), taken_over(), switched_on()] {
        app.rewind_to(3);
        assert!(app.session().future().is_some() && app.session().what_if().is_none());
    }
}

#[test]
fn a_what_if_changes_who_steers_where_the_game_did() {
    for mut app in [switched_off(), taken_over(), switched_on()] {
        app.rewind_to(3);
        app.save("mine.lua", "-- Nothing that a snake would notice.");
        app.ticks(1);
        app.assert_futures_agree();
    }
}

#[test]
fn switching_the_autopilot_while_rewound_asks_what_it_would_have_done() {
    let mut app = switched_off();
    app.rewind_to(3);
    app.switch_autopilot();
    app.ticks(1);
    let mut all_along = piloted("");
    all_along.ticks(12);
    all_along.rewind_to(3);
    let expected = &all_along.session().future().unwrap().heads[0].1;
    assert!(app.session().what_if().unwrap().heads[0].1.starts_with(expected));
    app.switch_autopilot();
    app.ticks(1);
    assert!(app.session().what_if().is_none());
}

#[test]
fn going_on_from_the_past_keeps_the_switch_and_drops_a_later_taking_over() {
    for (mut app, is_steered) in [(switched_off(), true), (taken_over(), false)] {
        app.rewind_to(3);
        app.tap("space");
        app.ticks(20);
        assert_eq!(app.session().is_steered(), is_steered);
        assert_eq!(bodies(&last_snapshot_of(&app.recorded())), bodies(app.snapshot()));
    }
}
