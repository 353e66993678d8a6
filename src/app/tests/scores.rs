use super::*;

const SCORER: &str = "function on_tick()
  game.snakes[1].score = game.tick
  if game.tick == 6 then lose() end
end";

fn best(desk: &Desk) -> Option<i64> {
    desk.app.best_score(&desk.game().edition().recipe)
}

fn after(keys: &str, ticks: u64) -> Desk {
    let mut desk = Desk::with(SCORER);
    desk.tap(keys);
    desk.ticks(ticks);
    desk
}

#[test]
fn a_finished_game_sets_a_best_score_and_equalling_it_does_not() {
    let mut desk = after("up", 12);
    let first = Standing { best: Some(6), is_new_best: true, why_not_counted: None };
    assert_eq!(desk.game().standing(), Some(first));
    desk.tap("home");
    assert_eq!(desk.game().standing(), None);
    desk.tap("end");
    assert_eq!(desk.game().standing(), Some(first));
    desk.tap("n up");
    desk.ticks(12);
    assert_eq!(desk.game().standing(), Some(Standing { is_new_best: false, ..first }));
}

#[test]
fn an_abandoned_game_counts_with_the_score_it_had() {
    for command in [Command::NewGame, Command::Stop] {
        let mut desk = after("up", 3);
        desk.app.command(command);
        assert_eq!(best(&desk), Some(3));
    }
}

#[test]
fn a_game_that_was_edited_rewound_slowed_or_autopiloted_does_not_count() {
    let (mut edited, mut rewound) = (after("up", 2), after("up", 2));
    edited.save("mine.lua", &format!("{SCORER} game.speed = 9"));
    rewound.tap("home space");
    let piloted = Desk::launch(&["wrap", "mine.lua"], &[("mine.lua", SCORER)], true).unwrap();
    for (mut desk, why) in [
        (edited, "it was edited"),
        (rewound, "it was rewound"),
        (after("f8 up", 1), "it was played in slow motion"),
        (piloted, "the autopilot played it"),
    ] {
        desk.ticks(30);
        assert_eq!(desk.game().standing().unwrap().why_not_counted, Some(why));
        desk.tap("n");
        assert!(desk.app.take_new_scores().is_empty(), "{why}");
    }
}

#[test]
fn another_mix_or_an_edited_file_inherits_no_score() {
    let mut desk = after("up", 12);
    let recipe = desk.game().edition().recipe.clone();
    let with_food = |count: &str| {
        let settings = [("food.count".to_owned(), count.to_owned())].into();
        desk.app.best_score(&Recipe { settings, ..recipe.clone() })
    };
    assert_eq!((with_food("1"), with_food("2")), (Some(6), None));
    assert_eq!(
        desk.app.best_score(&Recipe { rules: vec!["mine.lua".into()], ..recipe.clone() }),
        None
    );
    assert_eq!(best(&desk), Some(6));
    desk.save("mine.lua", &SCORER.replace('6', "7"));
    assert_eq!(best(&desk), None);
    desk.save("mine.lua", SCORER);
    assert_eq!(best(&desk), Some(6));
}

#[test]
fn a_variant_seeded_from_the_date_has_a_best_score_for_each_day() {
    let mut desk = Desk::launch(&["daily", "mine.lua"], &[("mine.lua", SCORER)], false).unwrap();
    desk.tap("space");
    desk.ticks(1);
    desk.tap("n");
    assert_eq!(best(&desk), Some(1));
    desk.app.occasions = Box::new(|| Occasion { seed: 1, date: "2026-02-26".to_owned() });
    desk.tap("n");
    assert_eq!(best(&desk), None);
}
