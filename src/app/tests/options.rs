use super::*;
use crate::grid::Size;

#[test]
fn arrows_and_enter_choose_speed_players_bots_and_a_rule() {
    let mut app = TestApp::at_menu(&[]);
    app.tap("down enter down right down left down right down down down down enter left enter");
    assert!(app.app.menu().is_none());
    assert!(app.rule_names().contains(&"bite"));
    let keyed = app.snapshot().snakes.iter().map(|snake| snake.keys.is_some());
    assert_eq!(Vec::from_iter(keyed), [true, true, true, false]);
    assert!(app.snapshot().speed > 8.0);
}

#[test]
fn the_amount_of_food_and_the_size_of_the_board_are_as_chosen() {
    for (game, food) in [("classic", "food"), ("goo", "goo"), ("survival", "food")] {
        let mut app = TestApp::at_menu(&[]);
        app.open_options(game);
        app.set(Dial::Food, "10");
        app.set(Dial::BoardSize, "14 by 14");
        app.play_chosen();
        let meals = app.snapshot().things.iter().filter(|thing| *thing.kind == *food).count();
        assert_eq!((meals, app.snapshot().size), (10, Size::new(14, 14)), "{game}");
    }
}

#[test]
fn a_game_is_offered_no_dial_that_would_break_it() {
    use Dial::*;
    let mut app = TestApp::at_menu(&[]);
    for (game, dials) in [
        ("classic", &Dial::ALL[..]),
        ("campaign", &[Level, Speed, Players, Bots, Food, Look]),
        ("pantry", &[Speed, Players, Bots, Look]),
        ("tumble", &[Look]),
    ] {
        app.open_options(game);
        assert_eq!(Vec::from_iter(app.dials().into_iter().map(|(dial, _)| dial)), dials, "{game}");
    }
    assert_eq!(app.menu().option_rows().len(), 1, "a puzzle takes no further rules");
}

#[test]
fn the_bots_dial_gives_as_many_bots_as_it_says() {
    for (game, value, bots) in [
        ("classic", "None", 0),
        ("classic", "2", 2),
        ("survival", "Its own: 3", 3),
        ("survival", "None", 0),
        ("survival", "1", 1),
        ("cycles", "3", 3),
        ("jungle", "5", 5),
        ("jungle", "None", 0),
    ] {
        let mut app = TestApp::at_menu(&[]);
        app.open_options(game);
        app.set(Dial::Bots, value);
        app.play_chosen();
        assert_eq!(app.snapshot().snakes.len(), 1 + bots, "{game} with {value}");
    }
}

#[test]
fn a_second_player_brings_versus_unless_the_game_has_its_own_winner_or_is_played_together() {
    for (game, is_a_match) in [("box", true), ("survival", false), ("campaign", false)] {
        let mut app = TestApp::at_menu(&[]);
        app.open_options(game);
        app.set(Dial::Players, "2");
        assert_eq!(app.menu().card().options().has("versus"), is_a_match, "{game}");
        app.set(Dial::Players, "1");
        assert_eq!(app.menu().card().summary(), None);
    }
}

#[test]
fn a_mix_that_cannot_work_says_why_in_the_menu_and_in_the_game() {
    for (game, rule, words) in [
        ("campaign", "constrictor", "Constrictor does not mix with Campaign: there is no food"),
        ("classic", "constrictor", "Constrictor needs a rival"),
        ("survival", "mirror", "Mirror does not mix with Survival: your reflection"),
    ] {
        let mut app = TestApp::at_menu(&[]);
        app.open_options(game);
        app.choose(MenuCommand::Switch(rule.to_owned()));
        app.wait(50);
        assert!(app.menu().card().warning().unwrap().message.starts_with(words));
        app.play_chosen();
        assert!(app.app.live().warnings()[0].message.starts_with(words));
    }
    for rules in [&["survival", "constrictor"][..], &["constrictor", "greedy"]] {
        assert!(TestApp::launch(rules, &[], false).unwrap().app.live().warnings().is_empty());
    }
}

#[test]
fn options_are_there_at_the_next_launch_until_they_are_reset() {
    let mut app = TestApp::at_menu(&[]);
    app.open_options("box");
    app.set(Dial::Food, "5");
    app.set(Dial::Look, "Tiger");
    app.choose(MenuCommand::Switch("wall_per_meal".to_owned()));
    let stored = serde_json::to_string(&app.app.profile().preferences).unwrap();

    let mut app = TestApp::at_menu(&[]);
    app.reply(Reply::Preferences(serde_json::from_str(&stored).unwrap()));
    app.choose(MenuCommand::Focus(app.card_index("box"), Focus::Card));
    assert_eq!(app.menu().card().summary().unwrap(), "With Wall per meal, 5 food");
    app.play_chosen();
    assert_eq!(app.snapshot().things.len(), 5);
    assert_eq!(app.app.profile().appearance().snake_look, SnakeLook::Tiger);

    app.tap("escape");
    app.open_options("box");
    app.choose(MenuCommand::Reset);
    assert_eq!(app.menu().card().summary(), None);
}

#[test]
fn stored_options_that_no_longer_fit_are_passed_over() {
    let stored = r#"{ "snake_look": "from_the_future", "options": { "classic": { "level": "gone.txt",
        "players": 0, "bots": 99, "speed": 7, "food": 3, "rules": ["unknown", "rocks"] } } }"#;
    let mut app = TestApp::at_menu(&[]);
    app.reply(Reply::Preferences(serde_json::from_str(stored).unwrap()));
    app.play_chosen();
    assert_eq!(app.rule_names(), ["food", "no_reverse", "classic", "rocks"]);
    assert_eq!(app.session().version().recipe.settings["food.count"], "3");
}
