//! Whole frames of games in motion, drawn as the window draws them.

use std::time::Instant;

use super::report;
use crate::app::tests::TestApp;
use crate::view::Screen;

/// A snake of `LENGTH` that winds round a board of `WIDTH` by `HEIGHT` for ever, given `wrap`.
const WINDING: &str = r#"
levels { { map = string.rep(string.rep(".", WIDTH) .. "\n", HEIGHT) } }
kind { name = "food", count = 0 }
local function way(cell)
  if cell.y % 2 == 0 then return cell.x < WIDTH - 1 and "right" or "down" end
  return cell.x > 0 and "left" or "down"
end
player { name = "Green", brain = function(me) return way(me.head) end }
function on_spawn(snake)
  local body = {}
  for n = 0, LENGTH - 1 do
    local x, y = n % WIDTH, n // WIDTH
    body[LENGTH - n] = at(y % 2 == 0 and x or WIDTH - 1 - x, y)
  end
  place(snake, body)
end"#;

/// Five seconds of play.
fn time_frames(what: &str, mut app: TestApp, (width, height): (usize, usize)) {
    let mut screen = Screen::default();
    app.app.command(crate::app::Command::Start);
    let samples = (0..300).map(|_| {
        app.jump(16);
        let start = Instant::now();
        screen.draw(&app.app, width, height);
        start.elapsed()
    });
    let samples = samples.collect();
    assert!(app.snapshot().tick > 20 && app.snapshot().snakes[0].alive, "{what} stood still");
    report(&format!("a frame of {what} at {width} by {height}"), samples);
}

#[test]
#[ignore = "a benchmark"]
fn frames() {
    for (rule, size) in [("classic", (1280, 720)), ("darkness", (1920, 1080))] {
        time_frames(rule, TestApp::launch(&[rule], &[], true).unwrap(), size);
    }
    for (width, height) in [(32, 20), (92, 66)] {
        let rule = format!("local WIDTH, HEIGHT, LENGTH = {width}, {height}, 600 {WINDING}");
        let rules = ["wrap", "rainbow", "mine.lua"];
        let app = TestApp::launch(&rules, &[("mine.lua", &rule)], false).unwrap();
        assert_eq!(app.snapshot().snakes[0].body.len(), 600);
        time_frames(
            &format!("a 600-cell rainbow snake on {width} by {height} cells"),
            app,
            (1920, 1080),
        );
    }
}
