//! Taps that come just after a game has stopped by itself.

use super::*;

const CRASH: &str = "use 'lives'
    function on_tick()
      if game.tick == 3 then kill(snakes()[1]) wait_for_key('Ouch') end
    end";

fn just_crashed() -> TestApp {
    let mut app = TestApp::with(CRASH);
    app.tap("up");
    app.ticks(3);
    assert_eq!(app.state(), (Phase::Waiting, 3));
    app
}

fn drum(app: &mut TestApp, keys: &str, gap: u64) {
    for key in keys.split(' ') {
        app.tap(key);
        app.wait(gap);
    }
}

#[test]
fn six_quick_taps_after_a_crash_in_the_campaign_cost_no_further_life() {
    for (delay, gap) in [(0, 80), (0, 250), (150, 120), (400, 150), (650, 200)] {
        let rules = vec!["campaign".to_owned()];
        let recipe = Recipe { rules, level: Some("campaign/3".into()), ..Recipe::default() };
        let mut app =
            TestApp::among(&[], |it| App::launch(it, recipe, next_seed_and_date())).unwrap();
        app.tap("up");
        app.wait(100);
        app.tap("left");
        while app.session().phase() == Phase::Playing && app.snapshot().tick < 100 {
            app.jump(5);
        }
        let crashed = app.state();
        assert_eq!(crashed.0, Phase::Waiting);
        app.wait(delay);
        drum(&mut app, "up left up right up left", gap);
        app.wait(2000);
        assert_eq!(app.state(), crashed, "after {delay} ms, {gap} ms apart");
        app.tap("up");
        assert_eq!(app.session().phase(), Phase::Playing);
    }
}

#[test]
fn a_single_tap_during_the_hold_counts_when_it_ends_unless_it_was_a_reflex() {
    for (delay, phase) in [(100, Phase::Waiting), (400, Phase::Playing)] {
        let mut app = just_crashed();
        app.wait(delay);
        app.tap("down");
        assert!(app.session().is_on_hold());
        app.wait(700 - delay);
        assert_eq!(app.state(), (phase, 3));
        app.ticks(1);
        let has_turned = app.snapshot().snakes[0].direction == crate::grid::Direction::Down;
        assert_eq!(has_turned, phase == Phase::Playing);
    }
}

#[test]
fn a_kept_tap_does_not_start_the_game_behind_the_menu_or_the_help() {
    for key in ["escape", "f1"] {
        let mut app = just_crashed();
        app.wait(400);
        app.tap(&format!("down {key}"));
        app.wait(1000);
        assert_eq!(app.state(), (Phase::Waiting, 3), "{key}");
    }
}

#[test]
fn drumming_on_the_keys_gets_through_in_the_end() {
    let mut app = just_crashed();
    drum(&mut app, &["down"; 11].join(" "), 200);
    assert_eq!(app.session().phase(), Phase::Playing);
}

#[test]
fn a_rule_that_keeps_waiting_hears_every_steady_tap() {
    for (ticks, gap) in [(1, 400), (2, 400), (3, 400), (1, 300)] {
        let rule = format!("function on_tick() if every({ticks}) then wait_for_key() end end");
        let mut app = TestApp::with(&rule);
        drum(&mut app, "up up up up up", gap);
        assert_eq!(app.state(), (Phase::Waiting, 5 * ticks), "{gap} ms apart");
    }
}

fn just_lost() -> TestApp {
    let mut app = TestApp::with("function on_tick() if game.tick == 3 then lose() end end");
    app.tap("up");
    app.ticks(3);
    app
}

#[test]
fn the_ending_outlasts_a_late_turn_and_a_burst_of_them() {
    for (delay, keys) in [(900, "left"), (100, "left down left up left left right left")] {
        let mut app = just_lost();
        app.wait(delay);
        drum(&mut app, keys, 200);
        assert_eq!(app.state(), (Phase::Over, 3));
        app.wait(300);
        app.tap("left");
        assert_eq!(app.state(), (Phase::Paused, 2));
    }
}

#[test]
fn space_plays_again_unless_it_was_a_late_pause() {
    let mut app = just_lost();
    drum(&mut app, "space space", 250);
    assert_eq!(app.state(), (Phase::Over, 3));
    app.tap("space");
    assert_eq!(app.state(), (Phase::Ready, 0));
}

#[test]
fn a_wait_is_not_ended_by_a_late_turn_a_held_key_or_shift() {
    let mut app = TestApp::with("function on_tick() if game.tick == 2 then wait_for_key() end end");
    app.press("up");
    app.ticks(2);
    app.tap("left");
    app.ticks(8);
    app.press("up");
    app.tap("shift ctrl");
    assert_eq!(app.state(), (Phase::Waiting, 2));
    app.tap("left");
    assert_eq!(app.state(), (Phase::Playing, 2));
}
