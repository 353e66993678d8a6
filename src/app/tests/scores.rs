use super::*;

const SCORER: &str = "function on_tick()
  game.snakes[1].score = game.tick
  if game.tick == 6 then lose() end
end";

fn best(app: &TestApp) -> Option<i64> {
    app.best_score(&app.session().version().recipe)
}

fn after(keys: &str, ticks: u64) -> TestApp {
    let mut app = TestApp::with(SCORER);
    app.tap(keys);
    app.ticks(ticks);
    app
}

#[test]
fn a_finished_game_sets_a_best_score_and_equalling_it_does_not() {
    let mut app = after("up", 12);
    let first = Standing { best: Some(6), is_new_best: true, why_not_counted: None };
    assert_eq!(app.standing(), Some(first));
    app.tap("home");
    assert_eq!(app.standing(), None);
    app.tap("end");
    assert_eq!(app.standing(), Some(first));
    app.tap("n up");
    app.ticks(12);
    assert_eq!(app.standing(), Some(Standing { is_new_best: false, ..first }));
}

#[test]
fn an_abandoned_game_counts_with_the_score_it_had() {
    for command in [Command::NewGame, Command::Stop] {
        let mut app = after("up", 3);
        app.app.command(command);
        assert_eq!(best(&app), Some(3));
    }
}

#[test]
fn a_game_that_was_edited_rewound_slowed_or_autopiloted_does_not_count() {
    let (mut edited, mut rewound) = (after("up", 2), after("up", 2));
    edited.save("mine.lua", &format!("{SCORER} game.speed = 9"));
    rewound.tap("home space space");
    assert_eq!(rewound.new_scores(), [2]);
    let piloted = TestApp::launch(&["wrap", "mine.lua"], &[("mine.lua", SCORER)], true).unwrap();
    for (mut app, why) in [
        (edited, "it was edited"),
        (rewound, "it was rewound"),
        (after("f8 up", 1), "it was played in slow motion"),
        (piloted, "the autopilot played it"),
    ] {
        app.ticks(30);
        assert_eq!(app.standing().unwrap().why_not_counted, Some(why));
        app.tap("n");
        assert!(app.new_scores().is_empty(), "{why}");
    }
}

#[test]
fn another_category_or_an_edited_file_inherits_no_score() {
    let mut app = after("up", 12);
    let recipe = app.session().version().recipe.clone();
    let with_food = |count: &str| {
        let settings = [("food.count".to_owned(), count.to_owned())].into();
        app.best_score(&Recipe { settings, ..recipe.clone() })
    };
    assert_eq!((with_food("1"), with_food("2")), (Some(6), None));
    assert_eq!(app.best_score(&Recipe { rules: vec!["mine.lua".into()], ..recipe.clone() }), None);
    assert_eq!(best(&app), Some(6));
    app.save("mine.lua", &SCORER.replace('6', "7"));
    assert_eq!(best(&app), None);
    app.save("mine.lua", SCORER);
    assert_eq!(best(&app), Some(6));
}

#[test]
fn a_variant_seeded_from_the_date_has_a_best_score_for_each_day() {
    let mut dates = ["2026-01-01", "2026-01-01", "2026-02-26"].into_iter();
    let seeds = move || SeedAndDate::new(1, dates.next().unwrap().to_owned());
    let recipe = Recipe { rules: vec!["daily".into(), "mine.lua".into()], ..Recipe::default() };
    let mut app =
        TestApp::among(&[("mine.lua", SCORER)], |it| App::launch(it, recipe, seeds)).unwrap();
    app.tap("space");
    app.ticks(1);
    app.tap("n");
    assert_eq!(best(&app), Some(1));
    app.tap("n");
    assert_eq!(best(&app), None);
}

#[test]
fn the_best_score_is_chased_during_play_and_passed() {
    let mut app = after("up", 3);
    app.tap("n up");
    let mut chase_after = |ticks| {
        app.ticks(ticks);
        app.app.scores().chase(app.session()).unwrap()
    };
    assert_eq!(chase_after(2), Chase { score: 2, to_beat: Some(3), counts: true });
    assert_eq!(chase_after(9), Chase { score: 6, to_beat: Some(3), counts: true });
}

#[test]
fn looking_back_and_returning_costs_nothing() {
    for keys in ["left right", "home end", "left space end"] {
        let mut app = after("up", 3);
        app.tap(&format!("space {keys} space"));
        app.ticks(9);
        let standing = Standing { best: Some(6), is_new_best: true, why_not_counted: None };
        assert_eq!(app.standing(), Some(standing), "{keys}");
    }
}

#[test]
fn a_player_is_warned_before_going_on_from_the_past_and_keeps_the_score_so_far() {
    for command in [Command::GoOn, Command::Start] {
        let mut app = after("up", 3);
        app.tap("space left");
        app.app.command(command.clone());
        assert!(app.session().is_warned());
        assert_eq!((app.state(), app.session().timeline().last_tick()), ((Phase::Paused, 2), 3));
        app.tap("left");
        assert!(!app.session().is_warned());
        app.app.command(command.clone());
        app.app.command(command);
        app.ticks(9);
        assert_eq!(app.standing().unwrap().why_not_counted, Some("it was rewound"));
        assert_eq!(best(&app), Some(3));
    }
}

#[test]
fn nobody_is_warned_who_is_teaching_or_has_no_score_to_lose() {
    let mut what_if = after("up", 3);
    what_if.tap("space left");
    what_if.save("mine.lua", &format!("{SCORER} game.speed = 9"));
    let mut scoreless = TestApp::with("");
    scoreless.tap("up");
    scoreless.ticks(3);
    let apps = [what_if, scoreless, after("f11 up", 3), after("tab up", 3), after("up", 20)];
    for (number, mut app) in apps.into_iter().enumerate() {
        app.tap("home space");
        assert_eq!(app.state(), (Phase::Playing, 0), "{number}");
    }
}

#[test]
fn a_game_of_turns_counts_after_an_undo_and_is_listed_once() {
    let rule = "tick_on_key(true)
        function on_key(key)
          game.snakes[1].score = game.tick
          if key == 'x' then lose() end
        end";
    let mut app = TestApp::with(rule);
    for keys in ["up up x", "backspace up up x"] {
        app.tap(keys);
        app.wait(1500);
    }
    let standing = Standing { best: Some(5), is_new_best: true, why_not_counted: None };
    assert_eq!(app.standing(), Some(standing));
    assert_eq!(app.listed_scores(), [5]);
}
