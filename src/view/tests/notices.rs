//! Notices have a place of their own, and are shown whole.

use super::support::{box_round, difference, save_if_asked};
use crate::app::panel::{PanelCommand, PanelPage};
use crate::app::tests::TestApp;
use crate::app::{Command, Reply};
use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;
use crate::view::screens::game::GameView;
use crate::view::screens::game::contents::Contents;
use crate::view::widgets::Ui;
use crate::view::widgets::regions::Regions;
use crate::view::{Mouse, Screen};

const SIZES: [(usize, usize); 3] = [(640, 720), (960, 1080), (1366, 700)];
const MODES: [(&str, &[&str]); 4] =
    [("usual", &[]), ("panel", &["tab"]), ("projector", &["f11"]), ("both", &["f11", "tab"])];
const STORY: &str = "The golden apple is worth five points, but only for the next ten ticks";

/// The top and bottom of the board are painted, so that it can be found.
fn rule(more: &str) -> String {
    format!(
        "function on_draw() for x = 0, 19 do fill(at(x, 0), '#ff00ff') fill(at(x, 19), '#ff00ff') end end
         {more}"
    )
}

fn app_with(more: &str, keys: &[&str]) -> TestApp {
    let mut app = TestApp::with(&rule(more));
    keys.iter().for_each(|key| app.tap(key));
    app
}

fn playing(more: &str, keys: &[&str]) -> TestApp {
    let mut app = app_with(more, keys);
    app.tap("up");
    app.ticks(3);
    app
}

fn scenes(keys: &[&str]) -> Vec<(&'static str, TestApp)> {
    let after = |more: &str, act: &dyn Fn(&mut TestApp)| {
        let mut app = playing(more, keys);
        act(&mut app);
        app
    };
    let save = |app: &mut TestApp| app.save("mine.lua", &rule("SPEED = 12\ngame.speed = SPEED"));
    let what_if = |app: &mut TestApp| {
        app.tap("home");
        save(app);
        app.ticks(1);
    };
    let go_back = |app: &mut TestApp| {
        save(app);
        app.tap("f4");
    };
    vec![
        ("ready", app_with("", keys)),
        ("paused", after("", &|app| app.tap("space"))),
        ("said", playing(&format!("function on_tick() say('{STORY}') end"), keys)),
        ("changed", after("SPEED = 8\ngame.speed = SPEED", &save)),
        ("what-if", after("SPEED = 8\ngame.speed = SPEED", &what_if)),
        ("earlier", after("SPEED = 8\ngame.speed = SPEED", &go_back)),
        ("mended", after("function on_tick() error('oops') end", &save)),
    ]
}

fn pixels(contents: &Contents, (width, height): (usize, usize)) -> Canvas {
    let mut screen = Screen::default();
    screen.draw_contents(contents, width, height);
    screen.canvas
}

fn board(canvas: &Canvas) -> Rect {
    let pixels = canvas.pixels();
    box_round(canvas, |index| pixels[index] == 0xff00ff)
}

fn without_notices(app: &TestApp) -> Contents<'_> {
    Contents {
        banner: None,
        toasts: &[],
        legend: Vec::new(),
        changes: None,
        forward_key: None,
        ..Contents::of_app(&app.app)
    }
}

#[test]
fn no_notice_changes_a_pixel_of_the_board_or_the_scores() {
    for (mode, keys) in MODES {
        let scenes = scenes(keys);
        for size in SIZES {
            let quiet = pixels(&without_notices(&scenes[0].1), size);
            let mut richer = app_with("", keys);
            richer.app.command(Command::RunLua("game.snakes[1].score = 888".into()));
            let score = difference(&quiet, &pixels(&without_notices(&richer), size));
            let board = board(&quiet);
            assert!(
                board.width >= 240 && score.y < board.y,
                "{mode} {size:?}: {board:?} {score:?}"
            );
            let header = Rect::from_edges(0, 0, score.right(), board.y);

            for (name, app) in &scenes {
                let with = pixels(&Contents::of_app(&app.app), size);
                save_if_asked(&format!("notice-{mode}-{name}"), &with);
                let notice = difference(&with, &pixels(&without_notices(app), size));
                let at = format!("{name}, {mode}, {size:?}: {notice:?}");
                assert!(!notice.is_empty(), "{at}");
                assert!(notice.intersection(board).is_empty(), "{at}");
                assert!(notice.intersection(header).is_empty(), "{at}");
            }
        }
    }
}

/// Each kind of message, ending in `last`. Only if its end is drawn does that show in the pixels.
fn messages(last: char, keys: &[&str]) -> Vec<(&'static str, TestApp)> {
    let saved = |more: &str| {
        let mut app = playing("", keys);
        app.save("mine.lua", &rule(more));
        app
    };
    let mut noted = playing("", keys);
    noted.reply(Reply::Note(format!("{STORY}, and then it is gone {last}")));
    // The letter is not in the line that the card quotes.
    let raised = format!("function on_tick() error(WHY) end\nWHY = '{STORY} {last}'");
    vec![
        ("say", playing(&format!("function on_tick() say('{STORY}. {STORY} {last}') end"), keys)),
        ("note", noted),
        ("wait", playing(&format!("function on_tick() wait_for_key('{STORY} {last}') end"), keys)),
        ("change", saved(&format!("-- {STORY} {last}"))),
        ("fault", playing(&raised, keys)),
    ]
}

#[test]
fn a_long_message_is_drawn_to_its_last_letter() {
    for (mode, keys) in MODES {
        for ((name, one), (_, other)) in messages('1', keys).iter().zip(messages('2', keys)) {
            for size in SIZES {
                let [one, other] = [one, &other].map(|it| pixels(&Contents::of_app(&it.app), size));
                save_if_asked(&format!("notice-{mode}-long-{name}"), &one);
                let letter = difference(&one, &other);
                assert!(letter.height >= 8, "{name}, {mode}, {size:?}: {letter:?}");
            }
        }
    }
}

#[test]
fn a_mistake_is_drawn_down_to_what_to_do_about_it() {
    for (mode, keys) in MODES {
        let mut app = playing("", keys);
        app.save("mine.lua", &rule("function on_eat(snake) snake.score += 1 end"));
        for size in SIZES {
            let mut contents = Contents::of_app(&app.app);
            let whole = pixels(&contents, size);
            save_if_asked(&format!("notice-{mode}-mistake"), &whole);
            let outcome = contents.diagnostics[0].outcome.as_mut().unwrap();
            *outcome = outcome.replace("saved.", "saved!");
            assert!(!difference(&whole, &pixels(&contents, size)).is_empty(), "{mode}, {size:?}");
            assert!(board(&whole).width >= 200, "{mode}, {size:?}: {:?}", board(&whole));
        }
    }
}

#[test]
fn the_wheel_reaches_the_end_of_a_message_that_no_print_is_small_enough_for() {
    let [one, other] = ['1', '2'].map(|last| {
        let mut app = playing("", &["f11"]);
        app.reply(Reply::Note(format!("{} {last}", STORY.repeat(20))));
        let mut screen = Screen::default();
        screen.draw(&app.app, 640, 720);
        let at_first = screen.canvas.clone();
        screen.mouse(Mouse::Move(320, 600));
        screen.mouse(Mouse::Wheel(50));
        screen.draw(&app.app, 640, 720);
        (at_first, screen.canvas)
    });
    assert!(difference(&one.0, &other.0).is_empty());
    assert!(!difference(&one.1, &other.1).is_empty());
}

#[test]
fn in_a_small_part_of_the_window_notices_keep_off_the_board_and_inside_that_part() {
    let area = Rect::new(20, 20, 640, 380);
    for (mode, keys) in MODES {
        for (name, app) in scenes(keys) {
            let [with, without] = [Contents::of_app(&app.app), without_notices(&app)].map(|it| {
                let mut canvas = Canvas::new(680, 720);
                let chrome = Chrome::for_window(canvas.bounds(), it.appearance);
                canvas.fill(canvas.bounds(), chrome.theme.background);
                let regions = &mut Regions::default();
                GameView::default().draw(&mut Ui::new(&mut canvas, regions, &chrome), &it, area);
                canvas
            });
            save_if_asked(&format!("notice-{mode}-{name}"), &with);
            let notice = difference(&with, &without);
            assert!(!notice.is_empty() && notice.bottom() <= area.bottom(), "{name}, {mode}");
            assert!(notice.intersection(board(&without)).is_empty(), "{name}, {mode}");
        }
    }
}

#[test]
fn a_long_answer_in_the_console_and_a_long_line_in_the_log_can_be_read_to_the_end() {
    let frames = ['1', '2'].map(|last| {
        let rule =
            format!("function on_start() WORDS = ('word '):rep(35) .. {last} print(WORDS) end");
        let mut app = playing(&rule, &["f11", "tab"]);
        app.app.command(PanelCommand::Show(PanelPage::Log).into());
        let mut screen = Screen::default();
        for mouse in [Mouse::Move(320, 600), Mouse::Wheel(9)] {
            screen.draw(&app.app, 640, 720);
            screen.mouse(mouse);
        }
        screen.draw(&app.app, 640, 720);
        app.tap("f3");
        app.ask("print(WORDS)");
        [screen.canvas, pixels(&Contents::of_app(&app.app), (640, 720))]
    });
    for (one, other) in frames[0].iter().zip(&frames[1]) {
        assert!(!difference(one, other).is_empty());
    }
}
