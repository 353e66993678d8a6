use super::*;

fn paused_at_tick_two() -> Desk {
    let mut desk = Desk::with("game.speed = 8");
    desk.tap("right");
    assert_eq!(desk.game().count_in(), None);
    desk.ticks(2);
    desk.tap("space");
    desk
}

#[test]
fn a_pause_ends_with_three_two_one_and_a_turn_made_meanwhile_is_kept() {
    let mut desk = paused_at_tick_two();
    let (x, y) = desk.head();
    desk.tap("space up");
    for count in [3, 2, 1] {
        assert_eq!((desk.game().count_in(), desk.picture().tick), (Some(count), 2));
        let revision = desk.app.revision();
        desk.wait(250);
        assert!(desk.app.revision() > revision);
    }
    desk.wait(125);
    assert_eq!((desk.game().count_in(), desk.head()), (None, (x, y - 1)));
}

#[test]
fn space_during_the_count_pauses_and_the_next_count_is_whole() {
    let mut desk = paused_at_tick_two();
    desk.tap("space");
    desk.wait(600);
    desk.tap("space");
    desk.wait(2000);
    assert_eq!((desk.state(), desk.game().count_in()), ((Phase::Paused, 2), None));
    desk.tap("space");
    assert_eq!(desk.game().count_in(), Some(3));
}

#[test]
fn a_stall_neither_swallows_the_count_nor_is_made_up_for_after_it() {
    let mut desk = paused_at_tick_two();
    desk.tap("space");
    desk.jump(3_600_000);
    assert_eq!(desk.game().count_in(), Some(3));
    desk.wait(650 + 125);
    assert_eq!(desk.picture().tick, 3);
}

#[test]
fn the_autopilot_needs_no_count() {
    let mut desk = Desk::launch(&["wrap"], &[], true).unwrap();
    desk.ticks(2);
    desk.tap("space space");
    desk.wait(125);
    assert_eq!(desk.picture().tick, 3);
}
