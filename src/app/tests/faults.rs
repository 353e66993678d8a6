use super::*;

const FAILS_AT_3: &str = "function on_tick()\n  if game.tick == 3 then error('no') end\nend";

#[test]
fn a_failed_tick_pauses_on_the_last_good_one_and_is_reported_once() {
    let mut desk = Desk::with(FAILS_AT_3);
    for _ in 0..3 {
        desk.tap("space");
        desk.ticks(10);
        assert_eq!((desk.state(), desk.head()), ((Phase::Faulted, 2), (12, 10)));
    }
    assert_eq!(desk.game().fault().unwrap().line, Some(2));
    desk.assert_reported("mine.lua:2: error");
}

#[test]
fn a_mended_game_stays_paused_until_space() {
    let mut desk = Desk::with(FAILS_AT_3);
    desk.tap("space");
    desk.ticks(10);
    desk.save("mine.lua", "function on_tick() end");
    desk.tap("up");
    desk.ticks(10);
    assert_eq!(desk.state(), (Phase::Mended, 2));
    assert!(desk.game().fault().is_none());
    desk.tap("space");
    desk.ticks(2);
    assert_eq!((desk.state(), desk.head()), ((Phase::Playing, 4), (14, 10)));
}

#[test]
fn undoing_a_bad_save_does_not_pass_for_mending_a_failed_tick() {
    let mut desk = Desk::with(FAILS_AT_3);
    desk.tap("space");
    desk.ticks(10);
    desk.save("mine.lua", "if then");
    desk.save("mine.lua", FAILS_AT_3);
    assert_eq!(desk.state(), (Phase::Faulted, 2));
    assert!(desk.game().fault().is_some() && desk.app.refusal().is_none());
}

#[test]
fn a_fault_that_a_key_set_off_can_be_played_past_and_leaves_no_key_held() {
    let mut desk = Desk::with(
        "function on_key(key) if key == 'q' then error('no') end end\n\
         function on_draw() show('x', tostring(held('x'))) end",
    );
    desk.tap("space");
    desk.press("x");
    desk.ticks(1);
    assert_eq!(&*desk.picture().drawing.shown[0].1, "true");
    desk.release("x");
    desk.tap("q");
    desk.ticks(1);
    assert_eq!(desk.state(), (Phase::Faulted, 1));
    desk.tap("space");
    desk.ticks(1);
    assert_eq!(&*desk.picture().drawing.shown[0].1, "false");
    assert!(desk.game().fault().is_none());
}

#[test]
fn a_rebuild_goes_in_slices_with_progress_and_a_save_waits_for_it() {
    let mut desk = Desk::with(
        "game.speed = 1000\nfunction on_tick() if game.tick == 900 then error('no') end end",
    );
    desk.tap("space");
    desk.wait(895);
    // On a clock that is behind the real one, each slice is over as soon as it has begun.
    let past = Instant::now() - Duration::from_secs(1);
    desk.app.advance(&|| past);
    desk.app.advance(&|| past + Duration::from_millis(10));
    assert_eq!(desk.state(), (Phase::Faulted, 899));

    desk.files.write("mine.lua", "game.speed = 1000");
    desk.app.files_changed();
    let mut progress = Vec::new();
    while let Some(so_far) = desk.game().rebuilding() {
        assert!(desk.game().phase() == Phase::Faulted && progress.len() < 10_000);
        progress.push(so_far);
        desk.app.advance(&|| past);
    }
    assert!(progress.len() > 1 && progress.is_sorted(), "{progress:?}");
    desk.app.advance(&|| past);
    assert_eq!(desk.state(), (Phase::Mended, 899));
}

#[test]
fn a_file_that_is_broken_at_launch_recovers_when_mended() {
    let starts: [&[_]; 2] =
        [&[("mine.lua", "if then")], &[("mine.lua", "function on_start() error('no') end")]];
    for files in starts {
        let mut desk = Desk::launch(&["mine.lua"], files, false).unwrap();
        desk.tap("space up n");
        desk.ticks(3);
        assert!(desk.app.game().is_none() && desk.app.refusal().is_some());
        assert_eq!(desk.reports().len(), 1);
        desk.save("mine.lua", "game.speed = 8");
        assert_eq!(desk.state(), (Phase::Ready, 0));
        assert!(desk.app.refusal().is_none());
    }
}

#[test]
fn a_mistake_in_the_command_line_ends_the_launch() {
    let recipe = Recipe { rules: vec!["warp".into()], ..Recipe::default() };
    let occasions = || Occasion { seed: 1, date: "2026-01-01".to_owned() };
    let launched = App::launch(Rc::new(MemoryFiles::default()), recipe, occasions);
    assert!(launched.is_err_and(|fault| fault.is_usage));
}

#[test]
fn a_rebuild_that_departs_is_reported_once_and_the_game_goes_on() {
    let mut desk = Desk::with(
        "odd = false function on_tick() if game.tick == 20 and not odd then error('no') end end",
    );
    desk.tap("space");
    desk.ticks(10);
    let timeline = &mut desk.app.game.as_mut().unwrap().timeline;
    crate::timeline::tests::departures::forge_line(timeline, 5, "odd = true grow(snakes()[1])");
    desk.ticks(15);
    assert_eq!(desk.state(), (Phase::Faulted, 19));
    let news = "played again, this game goes another way by tick 16";
    assert_eq!(desk.toasts(), [format!("{news}; it is kept as it plays now")]);
    let reports = desk.reports();
    assert!(reports.len() == 2 && reports[1].starts_with(&format!("warning: {news}")));
    assert!(reports[1].ends_with("The game is kept as it plays now, which is up to tick 19."));

    desk.tap("space");
    desk.ticks(5);
    assert_eq!((desk.state(), desk.reports()), ((Phase::Playing, 24), vec![]));
}
