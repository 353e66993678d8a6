//! The card before a game starts.

use super::*;
use crate::app::Command;

fn lines(rules: &str, files: &[(&str, &str)]) -> Vec<String> {
    let app = TestApp::launch(&Vec::from_iter(rules.split(' ')), files, false).unwrap();
    let rules = Contents::of_app(&app.app).rules;
    rules.iter().map(|line| format!("{} [{}] {}", line.title, line.keys, line.about)).collect()
}

#[test]
fn it_names_each_rule_in_words_with_its_keys() {
    let mine =
        [("my_idea.lua", "-- Press Z to jump.\nkey_hint('z', 'jump') function on_key() end")];
    assert_eq!(
        lines("wall_per_meal player2 my_idea.lua", &mine),
        [
            "Classic [] Eat, grow, and don't crash.",
            "Wall per meal [] Every meal builds a wall, far from your head.",
            "Player 2 [WASD] A second snake, for a friend on the same keyboard.",
            "My idea [Z: jump] Press Z to jump.",
        ]
    );
}

#[test]
fn it_does_not_describe_a_lesson_in_classic_s_words() {
    let lesson = [("maze/task.md", "# A maze\n## One"), ("maze/walls.lua", "-- Find the way.")];
    assert_eq!(lines("maze", &lesson)[0], "A maze [] ");
}

#[test]
fn it_has_the_keys_that_a_hook_has_named() {
    let versus = lines("showdown", &[]).pop().unwrap();
    assert!(versus.starts_with("Versus [Shift: Green boost, E: Player 2 boost]"), "{versus}");
}

#[test]
fn every_built_in_rule_fits_its_line_in_a_new_window() {
    let chrome = Chrome::for_window(Rect::new(0, 0, 640, 720), Default::default());
    let (bold, plain) = (chrome.bold(0.8, Theme::DARK.text), chrome.regular(0.8, Theme::DARK.text));
    for rule in crate::project::built_in::Shelf::Rules.contents() {
        let width = bold.width(&crate::project::name_in_words(&rule.name))
            + plain.width(rule.description());
        assert!(width <= 640 - chrome.em(3.2), "{}", rule.name);
    }
}

#[test]
fn it_tells_the_twist_of_the_day() {
    let lines = lines("daily", &[]);
    assert!(
        lines.len() == 3 && lines[0].starts_with("Daily [] Today, for everyone: "),
        "{lines:?}"
    );
}

#[test]
fn it_leaves_out_silent_rules() {
    assert_eq!(lines("shuffle", &[]).len(), 1 + 3);
}

#[test]
fn it_covers_neither_the_board_nor_the_buttons_and_the_board_keeps_still_as_it_goes() {
    let all = "rocks lasers poison golden lives wrap shield shoot speedup tally trail twin";
    for rules in ["classic", "snake_pit", "campaign", all] {
        for (width, height) in [(640, 720), (1366, 700), (1920, 1080)] {
            let mut app = TestApp::launch(&Vec::from_iter(rules.split(' ')), &[], false).unwrap();
            let mut screen = Screen::default();
            screen.draw(&app.app, width, height);
            let wall = canvas::pack(Theme::DARK.wall);
            let frame = |screen: &Screen| {
                let pixels = screen.frame().0;
                (
                    pixels.iter().position(|it| *it == wall),
                    pixels.iter().rposition(|it| *it == wall),
                )
            };
            let ready = frame(&screen);
            let finds_start = click_all_over(&mut screen, 16, 8).contains(&Command::Start);
            assert!(finds_start, "{rules} at {width}");
            app.app.command(Command::Start);
            screen.draw(&app.app, width, height);
            assert_eq!(frame(&screen), ready, "{rules} at {width}");
        }
    }
}
