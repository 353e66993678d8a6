//! Whole screens.

mod arena;
mod clicks;
mod look;
mod notices;
mod player;
mod projector;
mod ready;
pub mod support;

use super::chrome::Chrome;
use super::screens::game::banner::Banner;
use super::screens::game::contents::Contents;
use super::screens::game::layout::{Layout, NoticePlace, Stage, Trim};
use super::theme::Theme;
use super::*;
use crate::app::tests::TestApp;
use crate::view::canvas::Rect;
use support::{click, click_all_over, save_if_asked};

const BUSY: &str = "
player { name = 'Zoë', keys = 'wasd', colour = 'orange' }
function on_draw()
  for i = 1, 40 do show('Число ' .. i, i * 1000) end
  show(string.rep('long ', 30), string.rep('wide ', 30))
end
function on_tick() say(string.rep('A long story. ', 12)) lose(string.rep('The end. ', 20)) end";

const SLIP: &str = "function on_tick() if game.tick == 9 then error('oops') end end";

fn screens() -> Vec<(&'static str, TestApp)> {
    let after = |mut app: TestApp, keys, ticks| {
        app.tap(keys);
        app.ticks(ticks);
        app
    };
    let saved = |mut app: TestApp, text| {
        app.save("mine.lua", text);
        app
    };
    let dead = || {
        let app = TestApp::launch(&["mine.lua"], &[("mine.lua", "game.speed = 8")], false).unwrap();
        after(after(after(after(app, "down", 4), "left", 5), "up", 7), "right", 30)
    };
    let plain = || TestApp::with("use('lives')");
    let failing =
        || TestApp::with("function on_tick()\n  print(game.snakes[1]['lenght'] + 1)\nend");
    let broken = "function on_eat(snake, thing)\n  if snake.score != 3 and thing.kind == 'food' and snake.length > 10 then grow(snake) end\nend";
    let stray = [("game/a.lua", "game.speed = 8"), ("game/slow.lua.txt", "game.speed = 2")];
    vec![
        ("ready", plain()),
        ("saved", saved(after(plain(), "up", 3), "use('lives') game.speed = 9")),
        ("paused", after(after(plain(), "up", 3), "space", 1)),
        ("over", after(TestApp::launch(&[], &[], false).unwrap(), "up", 20)),
        ("refused", saved(after(plain(), "down", 3), broken)),
        ("faulted", after(failing(), "up", 3)),
        ("twice", saved(after(failing(), "up", 3), broken)),
        ("mended", saved(after(failing(), "up", 3), "use('lives')")),
        ("broken", TestApp::with(broken)),
        ("warned", TestApp::launch(&["game"], &stray, false).unwrap()),
        ("rewound", after(dead(), "left left left left left left left left left", 0)),
        ("what-if", saved(after(dead(), "home right right", 0), "use('wrap')")),
        ("what-if-fails", saved(after(dead(), "home", 0), SLIP)),
        ("editor", TestApp::editing("xxxxxx\nx>.x.x\nx..x.x\nxxxxxx\n")),
        ("puzzle", after(TestApp::launch(&["tumble"], &[], false).unwrap(), "right up", 1)),
        ("busy", after(TestApp::with(BUSY), "up", 2)),
    ]
}

fn banner_of(name: &str) -> Vec<String> {
    let (_, app) = screens().into_iter().find(|screen| screen.0 == name).unwrap();
    let banner = Contents::of_app(&app.app).banner.unwrap();
    [banner.heading].into_iter().chain(banner.details).chain(banner.prompt).collect()
}

#[test]
fn the_banner_says_why_the_game_has_stopped_and_what_to_press() {
    assert_eq!(banner_of("ready"), ["Ready", "Press an arrow key to start"]);
    assert_eq!(
        banner_of("mended"),
        ["New rules ready", "The game is waiting.", "Press Space to go on"]
    );
    let over = banner_of("over");
    assert_eq!(over, ["Game Over", "Green ran off the edge"]);
}

#[test]
fn a_mistake_shows_in_its_colour_at_every_usual_size_and_only_then() {
    for (name, app) in screens() {
        for (width, height) in [(640, 720), (1280, 720), (1920, 1080)] {
            let mut screen = Screen::default();
            screen.draw(&app.app, width, height);
            save_if_asked(name, &screen.canvas);
            let red = canvas::pack(Theme::DARK.error);
            let reds = screen.frame().0.iter().filter(|pixel| **pixel == red).count();
            let has_mistake =
                ["refused", "faulted", "twice", "broken", "what-if-fails"].contains(&name);
            assert_eq!(reds > width, has_mistake, "{name} at {width}: {reds}");
        }
    }
}

#[test]
fn the_notices_are_beside_the_board_or_below_it_and_no_parts_overlap() {
    for (name, app) in screens() {
        let contents = Contents::of_app(&app.app);
        let Some(snapshot) = contents.snapshot else { continue };
        for window in [(640, 720), (1280, 720), (1920, 1080)].map(|(w, h)| Rect::new(0, 0, w, h)) {
            let chrome = &Chrome::for_window(window, contents.appearance);
            let layout = Layout::new(snapshot.size, &contents.diagnostics, window, chrome);
            let strip = if let NoticePlace::Strip(it) = layout.notices { Some(it) } else { None };
            let trim = Trim { strip, ..Trim::default() };
            let stage = Stage::new(snapshot, layout.stage_area, trim, chrome);
            let place =
                layout.notices.rect(layout.notices.room(&stage, chrome).usual_height, &stage);
            let Stage { header_area, board, timeline, hints, controls, .. } = stage;
            assert!(header_area.y >= 0 && header_area.bottom() <= board.y, "{name}");
            assert!(board.bottom() <= hints.y && hints.bottom() <= controls.y, "{name}");
            assert!(controls.bottom() <= window.bottom(), "{name}");
            assert!(board.height >= window.height / 3, "{name}");
            let is_clear = match window.width > window.height {
                true => place.x >= hints.right(),
                false => place.y >= timeline.bottom() && place.bottom() <= controls.y,
            };
            assert!(is_clear, "{name}");
        }
    }
}

#[test]
fn every_screen_fills_a_window_of_any_shape_however_small() {
    const SIDES: [usize; 8] = [0, 1, 2, 19, 45, 90, 201, 900];
    for (_, app) in screens() {
        let mut screen = Screen::default();
        for (width, height) in SIDES.into_iter().flat_map(|w| SIDES.map(|h| (w, h))) {
            screen.draw(&app.app, width, height);
            assert_eq!(screen.frame().0.len(), width * height);
        }
    }
}

#[test]
fn a_what_if_gives_both_outcomes() {
    let (_, app) = screens().into_iter().find(|screen| screen.0 == "what-if").unwrap();
    let legend = Contents::of_app(&app.app).futures.unwrap().legend();
    let lines: Vec<_> = legend.iter().map(|(name, outcome)| format!("{name} {outcome}")).collect();
    assert_eq!(lines, ["Before: died at tick 31, score 0", "Now: alive, score 0"]);
}

#[test]
fn dragging_the_bar_pauses_and_scrubs_and_the_wheel_steps() {
    let (mut app, mut screen) = (TestApp::with("game.speed = 8"), Screen::default());
    app.tap("up");
    app.ticks(40);
    app.tap("home end space");
    let mut shown_after = |moves: &[Mouse]| {
        for mouse in moves {
            screen.draw(&app.app, 640, 720);
            screen.mouse(*mouse).into_iter().for_each(|command| app.app.command(command));
        }
        app.ticks(2);
        app.snapshot().tick
    };
    let grabbed = shown_after(&[Mouse::Move(260, 552), Mouse::Press(MouseButton::Left)]);
    assert!((15..25).contains(&grabbed), "{grabbed}");
    assert_eq!(shown_after(&[Mouse::Wheel(-3)]), grabbed - 3);
    assert_eq!(shown_after(&[Mouse::Move(639, 300)]), 40);
    assert_eq!(shown_after(&[Mouse::Move(0, 300), Mouse::Release(MouseButton::Left)]), 0);
}

#[test]
fn the_wait_for_a_first_key_and_a_pause_hide_none_of_the_board() {
    let mut app = TestApp::with(
        "function on_draw() for x = 0, 19 do for y = 0, 19 do fill(at(x, y), '#ff00ff') end end end",
    );
    let painted = |app: &TestApp| {
        let mut screen = Screen::default();
        screen.draw(&app.app, 640, 720);
        screen.frame().0.iter().filter(|pixel| **pixel == 0xff00ff).count()
    };
    let ready = painted(&app);
    app.tap("space");
    let playing = painted(&app);
    app.tap("space");
    assert_eq!(ready, playing);
    assert_eq!(painted(&app), playing);
}

#[test]
fn the_mouse_needs_a_new_frame_only_when_it_comes_to_something_else() {
    let (app, mut screen) = (TestApp::with("use('lives')"), Screen::default());
    screen.draw(&app.app, 640, 720);
    for (x, y, is_news) in [(300, 300, false), (172, 682, true), (175, 688, false), (9, 9, true)] {
        screen.mouse(Mouse::Move(x, y));
        assert_eq!(screen.is_stale(), is_news, "at {x}, {y}");
        screen.draw(&app.app, 640, 720);
    }
}

#[test]
fn the_badge_for_filming_hides_nothing() {
    let app = TestApp::with("use 'lives'");
    for (width, height) in [(640, 720), (900, 600), (1920, 1080)] {
        let mut screen = Screen::default();
        screen.draw(&app.app, width, height);
        let unmarked = screen.frame().0.to_vec();
        screen.mark_as_filmed(&app.app);
        let pairs = unmarked.iter().zip(screen.frame().0);
        let hidden = Vec::from_iter(pairs.filter(|(old, new)| old != new).map(|(old, _)| *old));
        let background = canvas::pack(Theme::DARK.background);
        assert!(!hidden.is_empty() && hidden.iter().all(|pixel| *pixel == background), "{width}");
    }
}

#[test]
fn a_still_is_the_window_at_rest_without_its_controls() {
    let (_, app) = screens().into_iter().find(|screen| screen.0 == "over").unwrap();
    let mut contents = Contents { is_bare: true, ..Contents::of_app(&app.app) };
    contents.banner = contents.banner.map(Banner::without_keys);
    let banner = contents.banner.as_mut().unwrap();
    // A snapshot knows nothing of earlier games.
    let results = banner.results.as_mut().unwrap();
    (results.best, results.medals, results.runs) = (None, None, None);
    let mut screen = Screen::default();
    screen.draw_contents(&contents, 640, 720);
    assert!(!screen.is_moving());
    assert!(still(app.snapshot(), 640, 720) == screen.canvas.to_png().unwrap());
}

#[test]
fn drawing_only_what_moves_gives_the_same_frame_as_drawing_it_all() {
    let mut app =
        TestApp::launch(&["campaign", "rainbow", "mine.lua"], &[("mine.lua", MOVING)], true)
            .unwrap();
    let (mut whole, mut partial) = (Screen::default(), Screen::default());
    let (mut drawn, mut small_frames) = (None, 0);
    for frame in 0..260 {
        app.wait(16);
        whole.draw(&app.app, 400, 300);
        if drawn.replace(app.app.revision()) != Some(app.app.revision()) {
            partial.draw(&app.app, 400, 300);
        } else if partial.is_moving() {
            small_frames += usize::from(partial.draw_motion(&app.app)[0].len() < 400);
        }
        assert!(whole.frame() == partial.frame(), "frame {frame}");
    }
    assert!(small_frames > 30, "{small_frames}");
}

const MOVING: &str = "function on_tick()
  if game.tick == 2 then next_level() elseif game.tick == 22 then kill(snakes()[1]) end
end";
