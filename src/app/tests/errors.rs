use super::*;

const FAILS_AT_3: &str = "function on_tick()\n  if game.tick == 3 then error('no') end\nend";

#[test]
fn a_failed_tick_pauses_on_the_last_good_one_and_is_reported_once() {
    let mut app = TestApp::with(FAILS_AT_3);
    for _ in 0..3 {
        app.tap("space");
        app.ticks(10);
        assert_eq!((app.state(), app.head()), ((Phase::Faulted, 2), (12, 10)));
    }
    assert_eq!(app.session().error().unwrap().line, Some(2));
    app.assert_reported("mine.lua:2: error");
}

#[test]
fn a_mended_game_stays_paused_until_space() {
    let mut app = TestApp::with(FAILS_AT_3);
    app.tap("space");
    app.ticks(10);
    app.save("mine.lua", "function on_tick() end");
    app.tap("up");
    app.ticks(10);
    assert_eq!(app.state(), (Phase::Mended, 2));
    assert!(app.session().error().is_none());
    app.tap("space");
    app.ticks(2);
    assert_eq!((app.state(), app.head()), ((Phase::Playing, 4), (14, 10)));
}

#[test]
fn undoing_a_bad_save_does_not_pass_for_mending_a_failed_tick() {
    let mut app = TestApp::with(FAILS_AT_3);
    app.tap("space");
    app.ticks(10);
    app.save("mine.lua", "if then");
    app.save("mine.lua", FAILS_AT_3);
    assert_eq!(app.state(), (Phase::Faulted, 2));
    assert!(app.session().error().is_some() && app.app.live().load_error().is_none());
}

#[test]
fn an_error_that_a_key_set_off_can_be_played_past_and_leaves_no_key_held() {
    let mut app = TestApp::with(
        "function on_key(key) if key == 'q' then error('no') end end\n\
         function on_draw() show('x', tostring(held('x'))) end",
    );
    app.tap("space");
    app.press("x");
    app.ticks(1);
    assert_eq!(&*app.snapshot().drawing.shown[0].1, "true");
    app.release("x");
    app.tap("q");
    app.ticks(1);
    assert_eq!(app.state(), (Phase::Faulted, 1));
    app.tap("space");
    app.ticks(1);
    assert_eq!(&*app.snapshot().drawing.shown[0].1, "false");
    assert!(app.session().error().is_none());
}

#[test]
fn a_rebuild_goes_in_slices_with_progress_and_a_save_waits_for_it() {
    let mut app = TestApp::with(
        "game.speed = 1000\nfunction on_tick() if game.tick == 900 then error('no') end end",
    );
    app.tap("space");
    app.wait(895);
    // On a clock that leaps at each reading, a slice is over as soon as it has begun.
    let hurry = |app: &mut TestApp| {
        app.now += Duration::from_millis(10);
        let time = std::cell::Cell::new(app.now);
        app.app.advance(&|| time.replace(time.get() + Duration::from_millis(10)));
    };
    while app.session().phase() != Phase::Faulted {
        hurry(&mut app);
    }
    assert_eq!(app.state(), (Phase::Faulted, 899));

    app.files.write("mine.lua", "game.speed = 1000");
    app.app.handle(AppEvent::FilesChanged);
    let mut progress = Vec::new();
    while let Some(so_far) = app.session().rebuilding() {
        assert!(app.session().phase() == Phase::Faulted && progress.len() < 10_000);
        progress.push(so_far);
        hurry(&mut app);
    }
    assert!(progress.len() > 1 && progress.is_sorted(), "{progress:?}");
    hurry(&mut app);
    assert_eq!(app.state(), (Phase::Mended, 899));
}

#[test]
fn a_file_that_is_broken_at_launch_recovers_when_mended() {
    let starts: [&[_]; 2] =
        [&[("mine.lua", "if then")], &[("mine.lua", "function on_start() error('no') end")]];
    for files in starts {
        let mut app = TestApp::launch(&["mine.lua"], files, false).unwrap();
        app.tap("space up n");
        app.ticks(3);
        assert!(app.app.session().is_none() && app.app.live().load_error().is_some());
        assert_eq!(app.reports().len(), 1);
        app.save("mine.lua", "game.speed = 8");
        assert_eq!(app.state(), (Phase::Ready, 0));
        assert!(app.app.live().load_error().is_none());
    }
}

#[test]
fn a_mistake_in_the_command_line_ends_the_launch() {
    let recipe = Recipe { rules: vec!["warp".into()], ..Recipe::default() };
    let next_seed_and_date = || SeedAndDate::new(1, "2026-01-01".to_owned());
    let launched = App::launch(Rc::new(MemoryFiles::default()), recipe, next_seed_and_date);
    assert!(launched.is_err_and(|error| error.is_usage));
}

#[test]
fn a_rebuild_that_departs_is_reported_once_and_the_game_goes_on() {
    let mut app = TestApp::with(
        "odd = false function on_tick() if game.tick == 20 and not odd then error('no') end end",
    );
    app.tap("space");
    app.ticks(10);
    let timeline = app.app.session_mut().timeline_mut();
    crate::timeline::tests::departures::forge_line(timeline, 5, "odd = true grow(snakes()[1])");
    app.ticks(15);
    assert_eq!(app.state(), (Phase::Faulted, 19));
    let news = "played again, this game goes another way by tick 16";
    assert_eq!(app.toasts(), [format!("{news}; it is kept as it plays now")]);
    let reports = app.reports();
    assert!(reports.len() == 2 && reports[1].starts_with(&format!("warning: {news}")));
    assert!(reports[1].ends_with("The game is kept as it plays now, which is up to tick 19."));

    app.tap("space");
    app.ticks(5);
    assert_eq!((app.state(), app.reports()), ((Phase::Playing, 24), vec![]));
}
