use super::*;

fn paused_at_tick_two() -> TestApp {
    let mut app = TestApp::with("game.speed = 8");
    app.tap("right");
    assert_eq!(app.session().count_in(), None);
    app.ticks(2);
    app.tap("space");
    app
}

#[test]
fn a_pause_ends_with_three_two_one_and_a_turn_made_meanwhile_is_kept() {
    let mut app = paused_at_tick_two();
    let (x, y) = app.head();
    app.tap("space up");
    for count in [3, 2, 1] {
        assert_eq!((app.session().count_in(), app.snapshot().tick), (Some(count), 2));
        let revision = app.app.revision();
        app.wait(250);
        assert!(app.app.revision() > revision);
    }
    app.wait(125);
    assert_eq!((app.session().count_in(), app.head()), (None, (x, y - 1)));
}

#[test]
fn space_during_the_count_pauses_and_the_next_count_is_whole() {
    let mut app = paused_at_tick_two();
    app.tap("space");
    app.wait(600);
    app.tap("space");
    app.wait(2000);
    assert_eq!((app.state(), app.session().count_in()), ((Phase::Paused, 2), None));
    app.tap("space");
    assert_eq!(app.session().count_in(), Some(3));
}

#[test]
fn a_stall_neither_swallows_the_count_nor_is_made_up_for_after_it() {
    let mut app = paused_at_tick_two();
    app.tap("space");
    app.jump(3_600_000);
    assert_eq!(app.session().count_in(), Some(3));
    app.wait(650 + 125);
    assert_eq!(app.snapshot().tick, 3);
}

#[test]
fn the_autopilot_needs_no_count() {
    let mut app = TestApp::launch(&["wrap"], &[], true).unwrap();
    app.ticks(2);
    app.tap("space space");
    app.wait(125);
    assert_eq!(app.snapshot().tick, 3);
}
