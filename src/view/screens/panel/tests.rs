use crate::app::panel::{PanelCommand, PanelPage};
use crate::app::tests::TestApp;
use crate::app::{Command, RecipeChange};
use crate::project::SettingValue;
use crate::view::tests::support::{click, save_if_asked};
use crate::view::{Mouse, Screen};

const RULE: &str = "use('lives') use('poison') local seen = {}
game.speed = setting('pace', 8, 1, 60) game.word = setting('word', 'hi') game.flag = setting('flag', true)
function on_tick() seen[#seen + 1] = game.tick print('so far', #seen) end";

/// What clicks down one column of pixels would ask for.
fn clicks(screen: &mut Screen, x: i32) -> Vec<Command> {
    (0..720).step_by(5).flat_map(|y| click(screen, x, y)).collect()
}

#[test]
fn the_wheel_brings_every_row_within_reach_of_the_mouse_at_any_size_of_text() {
    for keys in ["tab", "tab f11"] {
        let (mut app, mut screen) = (TestApp::with(RULE), Screen::default());
        app.tap(keys);
        let mut asked = Vec::new();
        for _ in 0..12 {
            screen.draw(&app.app, 640, 720);
            asked.extend(clicks(&mut screen, 350));
            screen.mouse(Mouse::Move(320, 600));
            screen.mouse(Mouse::Wheel(1));
        }
        let has = |command: RecipeChange| asked.contains(&command.into());
        assert!(
            has(RecipeChange::SwitchRule("poison".into())) && has(RecipeChange::SwitchAutopilot)
        );
        assert!(has(RecipeChange::Set("mine.flag".into(), SettingValue::Boolean(false))));
        assert!(asked.iter().any(
            |command| matches!(command, Command::ChangeRecipe(RecipeChange::Set(key, _)) if key == "mine.pace")
        ));
    }
}

#[test]
fn every_page_has_tabs_to_click_and_draws_in_a_window_of_any_size() {
    for (look, keys) in [("usual", "tab"), ("projector", "f12 f11")] {
        let mut app = TestApp::with(RULE);
        app.tap("up");
        app.ticks(4);
        app.tap(keys);
        for page in PanelPage::ALL {
            app.app.command(PanelCommand::Show(page).into());
            let mut screen = Screen::default();
            for (width, height) in [(1, 1), (90, 400), (1920, 1080), (640, 720)] {
                screen.draw(&app.app, width, height);
                screen.mouse(Mouse::Move(width as i32 / 2, height as i32 / 4));
                screen.draw(&app.app, width, height);
                save_if_asked(&format!("{look}-{}", page.title()), &screen.canvas);
            }
            assert!(clicks(&mut screen, 80).contains(&PanelCommand::Show(PanelPage::Rules).into()));
        }
    }
}

#[test]
fn a_click_on_a_value_pins_it_above_the_board() {
    for (look, keys) in [("usual", "tab"), ("projector", "tab f11")] {
        let (mut app, mut screen) = (TestApp::with("game.speed = 8"), Screen::default());
        app.tap(keys);
        app.app.command(PanelCommand::Show(PanelPage::Values).into());
        screen.draw(&app.app, 640, 720);
        let header = screen.frame().0[..640 * 50].to_vec();
        let is_pin = |command: &Command| matches!(command, Command::Panel(PanelCommand::Pin(_)));
        app.app.command(clicks(&mut screen, 350).into_iter().find(is_pin).unwrap());
        assert_eq!(app.app.pinned_values(), [("tick".to_owned(), "0".to_owned())]);
        screen.draw(&app.app, 640, 720);
        save_if_asked(&format!("{look}-pinned"), &screen.canvas);
        assert!(header != screen.frame().0[..640 * 50]);
    }
}
