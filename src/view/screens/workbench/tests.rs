use crate::app::Command;
use crate::app::tests::TestApp;
use crate::app::workbench::WorkbenchCommand::{self, *};
use crate::view::Screen;
use crate::view::tests::support::click_all_over;

/// All that a click somewhere in the window would ask of the workbench.
fn clickable(app: &TestApp, (width, height): (usize, usize)) -> Vec<WorkbenchCommand> {
    let mut screen = Screen::default();
    screen.draw(&app.app, width, height);
    click_all_over(&mut screen, 12, 12)
        .into_iter()
        .filter_map(|it| if let Command::Workbench(it) = it { Some(it) } else { None })
        .collect()
}

#[test]
fn half_a_screen_and_a_whole_one_both_have_every_button_and_every_cross() {
    let mut app = TestApp::in_lesson(4);
    app.click(NextStep);
    app.click(Inspect(1));
    let steps = [OpenFile, OpenFolder, HandIn, PreviousStep, Hint, NextStep, Watch, Back];
    for size in [(640, 720), (1366, 700)] {
        let found = clickable(&app, size);
        for command in steps.into_iter().chain([Inspect(1), Inspect(3)]) {
            assert!(found.contains(&command), "{command:?} at {size:?}");
        }
    }
}

#[test]
fn the_form_keeps_the_mouse_from_all_beneath_it_and_any_size_can_be_drawn() {
    let mut app = TestApp::in_lesson(4);
    for command in [NextStep, Hint, Inspect(1), HandIn] {
        app.click(command);
        for (width, height) in [(1, 1), (90, 60), (300, 40), (40, 300)] {
            Screen::default().draw(&app.app, width, height);
        }
    }
    assert!(clickable(&app, (640, 720)).iter().all(|command| *command == Back));
}
