use super::*;
use crate::grid::Direction;
use crate::world::{Key, KeySet};

const SECOND_PLAYER: &str = "player { name = 'Two', keys = 'wasd' }";
const LISTENER: &str = "function on_key(key) print(key) end";

/// `letters` are where a US keyboard has WASD and IJKL.
fn use_layout(app: &mut TestApp, letters: &str) {
    let places =
        SteeringPlaces::new(|place| Keystroke::named(&letters["wasdijkl".find(place)?..][..1]));
    app.app.handle(AppEvent::LayoutChanged(places));
}

fn french(rule: &str) -> TestApp {
    let mut app = TestApp::with(rule);
    use_layout(&mut app, "zqsdijkl");
    app
}

fn labels(app: &TestApp) -> [String; 2] {
    [KeySet::Wasd, KeySet::Ijkl].map(|set| app.app.profile().bindings().steering_label(set))
}

fn heard(app: &mut TestApp, keys: &str) -> String {
    app.tap(&format!("space {keys}"));
    app.ticks(1);
    app.reports().join(" ")
}

fn rebind(app: &mut TestApp, action: usize, key: &str) {
    app.app.command(DialogCommand::Open(Topic::Preferences).into());
    app.app.command(DialogCommand::Change(DialogChoice::Key(action)).into());
    app.tap(key);
    app.app.command(DialogCommand::Close.into());
}

#[test]
fn a_french_second_player_steers_with_zqsd_and_no_setting_changes() {
    let mut app = french(SECOND_PLAYER);
    app.tap("z");
    app.ticks(1);
    assert_eq!(app.snapshot().snakes[1].direction, Direction::Up);
    assert_eq!(labels(&app), ["ZQSD", "IJKL"]);
    assert_eq!(app.app.profile().preferences, Preferences::default());
    use_layout(&mut app, "wasdijkl");
    assert_eq!(labels(&app), ["WASD", "IJKL"]);
}

#[test]
fn rules_hear_the_letter_that_is_printed_while_nobody_steers_with_it() {
    assert_eq!(heard(&mut french(LISTENER), "z q w a e"), "z q w a e");
}

#[test]
fn a_french_player_who_is_alone_can_steer_with_zqsd() {
    let mut app = french("");
    for (key, direction) in [("z", "up"), ("q", "left"), ("s", "down"), ("d", "right")] {
        app.tap(key);
        app.ticks(1);
        assert_eq!(app.snapshot().snakes[0].direction.name(), direction);
    }
}

#[test]
fn a_letter_that_is_taken_for_steering_has_another_key_and_its_hint_says_which() {
    let mut app = french(&format!("{SECOND_PLAYER} {LISTENER}"));
    assert_eq!(heard(&mut app, "z q w a e"), "w a z q e");
    let key = app.app.profile().bindings().key_heard_as(Key::named("q").unwrap(), app.snapshot());
    assert_eq!(key.label(), "A");
}

#[test]
fn a_set_keeps_its_letters_if_its_places_have_a_sign_or_another_actions_key() {
    let mut app = TestApp::with("");
    // Colemak has N, for a new game, among the third player's places.
    use_layout(&mut app, "warsunei");
    assert_eq!(labels(&app), ["WARS", "IJKL"]);
    use_layout(&mut app, ",aoechtn");
    assert_eq!(labels(&app), ["WASD", "IJKL"]);
}

#[test]
fn keys_chosen_on_a_french_keyboard_are_the_same_at_the_next_launch() {
    for (action, key, label) in [(4, "e", "EQSD"), (12, "w", "ZQSD"), (0, "t", "ZQSD")] {
        let mut app = french("");
        rebind(&mut app, action, key);
        let mut next = TestApp::with("");
        next.reply(Reply::Preferences(app.app.profile().preferences.clone()));
        use_layout(&mut next, "zqsdijkl");
        assert_eq!(labels(&next)[0], label);
        assert_eq!(next.app.profile().bindings().key_of(action).name(), key);
    }
}

#[test]
fn someone_who_chose_zqsd_for_themselves_still_has_it() {
    let mut app = TestApp::with("");
    rebind(&mut app, 4, "z");
    rebind(&mut app, 5, "q");
    use_layout(&mut app, "zqsdijkl");
    assert_eq!(labels(&app), ["ZQSD", "IJKL"]);
}
