//! The lesson's screens, above all in projector mode on half a screen.

use super::support::{box_round, save_if_asked};
use crate::app::Appearance;
use crate::app::tests::TestApp;
use crate::view::Screen;
use crate::view::canvas::{Canvas, Rect, pack};
use crate::view::chrome::Chrome;
use crate::view::text::Style;
use crate::view::theme::{BLACK, WHITE};
use crate::world::Colour;

const PAINT: Colour = Colour::hex(0xff00ff);

/// Paints the whole board, so that what shows of it can be measured.
fn rule(speed: &str) -> String {
    format!(
        "use('lives')\nSPEED = {speed}\ngame.speed = SPEED\n\
         function on_draw()\n  for x = 0, 19 do for y = 0, 19 do fill(at(x, y), '{PAINT}') end end\nend"
    )
}

fn screens(keys: &str) -> Vec<(&'static str, TestApp)> {
    let after = |act: &dyn Fn(&mut TestApp)| {
        let mut app = TestApp::with(&rule("8"));
        app.tap(keys);
        app.ticks(3);
        act(&mut app);
        app
    };
    let save = |app: &mut TestApp| app.save("mine.lua", &rule("12"));
    let ask = |app: &mut TestApp, line| {
        app.tap("f3");
        app.ask("game.speed");
        app.ask(line);
        app.type_text("print('a line that is too long for the window', game.speed)");
    };
    vec![
        ("playing", after(&|_| {})),
        ("paused", after(&|app| app.tap("space"))),
        (
            "what-if",
            after(&|app| {
                app.tap("home");
                save(app);
                app.ticks(1);
            }),
        ),
        ("panel", after(&|app| app.tap("tab"))),
        ("both", after(&|app| app.tap("tab f3"))),
        ("changed", after(&save)),
        (
            "earlier",
            after(&|app| {
                save(app);
                app.tap("f4");
            }),
        ),
        ("refused", after(&|app| app.save("mine.lua", &rule("game.sped + 1")))),
        ("answered", after(&|app| ask(app, "game.snakes[1].length"))),
        ("mistyped", after(&|app| ask(app, "game.sped = 3"))),
    ]
}

/// The box round the paint that shows, and how much of the middle of that box is painted.
fn visible_board(name: &str, app: &TestApp, width: usize, height: usize) -> (Rect, f32) {
    let mut screen = Screen::default();
    screen.draw(&app.app, width, height);
    save_if_asked(name, &screen.canvas);
    let pixels = screen.canvas.pixels();
    let board = box_round(&screen.canvas, |index| pixels[index] == pack(PAINT));
    let middle = board.inset(board.width * 2 / 5);
    let cells =
        (middle.y..middle.bottom()).flat_map(|y| (middle.x..middle.right()).map(move |x| (x, y)));
    let painted = cells.filter(|(x, y)| screen.canvas.pixel(*x, *y) == PAINT).count();
    (board, painted as f32 / (middle.width * middle.height) as f32)
}

#[test]
fn the_board_keeps_a_useful_size_and_a_clear_middle() {
    for (mode, keys) in [("usual", "up"), ("projector", "f11 up"), ("larger", "f11 f10 up")] {
        for (name, app) in screens(keys) {
            for (width, height) in [(640, 720), (1920, 1080)] {
                let name = format!("{mode}-{name}");
                let (board, painted) = visible_board(&name, &app, width, height);
                assert!(board.width >= 240, "{name} at {width}: {board:?}");
                assert!(painted > 0.5, "{name} at {width}: {painted}");
            }
        }
    }
}

#[test]
fn a_projectors_smallest_print_has_capitals_as_tall_as_those_of_28_pixel_text() {
    let appearance = Appearance { is_projector: true, is_light: true, ..Appearance::default() };
    let chrome = Chrome::for_window(Rect::new(0, 0, 640, 720), appearance);
    let mut canvas = Canvas::new(60, 60);
    canvas.fill(canvas.bounds(), WHITE);
    canvas.text("H", 5, 5, Style::regular(chrome.text(0.75), BLACK));
    // A capital is seven tenths of the size.
    assert!(box_round(&canvas, |index| canvas.pixels()[index] != pack(WHITE)).height >= 20);
}

#[test]
fn every_screen_survives_the_largest_text_in_a_window_of_any_shape() {
    for (_, app) in screens("f11 f10 f10 f10 f10 f10 f10 f10 up") {
        let mut screen = Screen::default();
        for (width, height) in [(0, 0), (1, 720), (640, 2), (45, 90), (201, 201), (640, 720)] {
            screen.draw(&app.app, width, height);
            assert_eq!(screen.frame().0.len(), width * height);
        }
    }
}
