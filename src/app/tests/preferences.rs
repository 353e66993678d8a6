use super::*;
use crate::grid::Direction;
use crate::world::KeySet;

/// Gives each action, by its number, a key.
fn rebound(rule: &str, keys: &[(usize, &str)]) -> TestApp {
    let mut app = TestApp::with(rule);
    app.app.command(DialogCommand::Open(Topic::Preferences).into());
    for (action, key) in keys {
        app.app.command(DialogCommand::Change(DialogChoice::Key(*action)).into());
        app.tap(key);
    }
    app.app.command(DialogCommand::Close.into());
    app
}

#[test]
fn arrows_enter_and_escape_alone_change_every_kind_of_preference() {
    let mut app = TestApp::with("");
    app.app.command(DialogCommand::Open(Topic::Preferences).into());
    app.tap("enter down right right left down enter down enter down enter t escape");
    let chosen = &app.app.profile().preferences;
    assert!(chosen.is_light && chosen.reduced_motion && chosen.is_muted);
    assert_eq!((chosen.text_scale, chosen.keys["player1_up"].as_str()), (1.15, "t"));
    assert!(app.app.dialog().is_none() && app.state() == (Phase::Ready, 0));
}

#[test]
fn a_rebound_key_is_heard_as_the_usual_one_and_the_arrow_still_steers() {
    for key in ["t", "up"] {
        let mut app = rebound("", &[(0, "t")]);
        app.press(key);
        app.ticks(1);
        assert_eq!(app.snapshot().snakes[0].direction, Direction::Up);
        assert_eq!(app.snapshot().keys_down.iter().map(|key| key.name()).collect::<String>(), "up");
        app.release(key);
        app.ticks(1);
        assert!(app.snapshot().keys_down.is_empty());
    }
}

#[test]
fn keys_that_clash_swap_and_the_arrows_go_to_the_second_player_only_if_there_is_one() {
    for (rule, steered) in [("", 0), ("player { name = 'Two', keys = 'wasd' }", 1)] {
        let mut app = rebound(rule, &[(0, "w")]);
        assert_eq!(app.app.profile().bindings().steering_label(KeySet::Wasd), "Up A S D");
        app.tap("up");
        app.ticks(1);
        assert_eq!(app.snapshot().snakes[steered].direction, Direction::Up);
    }
}

#[test]
fn a_key_with_a_job_of_its_own_cannot_be_taken() {
    let tries = [(12, "up"), (12, "enter"), (0, "enter"), (0, "escape"), (4, "f1"), (0, "n")];
    for attempt in tries {
        assert_eq!(rebound("", &[attempt]).app.profile().preferences, Preferences::default());
    }
}

#[test]
fn swapped_keys_are_the_same_once_stored_and_adopted() {
    let app = rebound("", &[(13, "w"), (12, "n"), (0, "space"), (14, "tab"), (9, "left")]);
    let mut next = TestApp::with("");
    next.reply(Reply::Preferences(app.app.profile().preferences.clone()));
    assert_eq!(next.app.profile().preferences, app.app.profile().preferences);
}

#[test]
fn the_help_pauses_a_steered_game_and_lists_keys_as_they_are_bound() {
    let mut app = rebound("", &[(13, "r")]);
    app.tap("up f1 r");
    assert_eq!(app.session().phase(), Phase::Paused);
    let lines = app.app.dialog().unwrap().lines(app.app.profile());
    assert!(lines.iter().any(|line| line.label == "New game" && line.value.starts_with("R or F2")));
    app.tap("f1 n");
    assert_eq!(app.session().phase(), Phase::Paused);
    app.tap("r");
    assert_eq!(app.session().phase(), Phase::Ready);
}

#[test]
fn m_and_its_twin_switch_the_sound_and_say_so() {
    let mut app = TestApp::with("");
    app.tap("m");
    assert_eq!((app.app.profile().preferences.is_muted, app.toasts()), (true, vec!["Sound off"]));
    app.tap("minus");
    assert_eq!((app.app.profile().preferences.is_muted, app.toasts()), (false, vec!["Sound on"]));
}
