//! What a player sees: the best score, medals, the ending and the best runs.

use super::*;
use crate::app::runs::RunsCommand;
use crate::app::tests::SCORE_BY_TICKS;
use crate::app::{AppEvent, Command, Device, Effect, Reply, Rewind};
use crate::project::Medal;
use crate::view::screens::game::medal_row::medal_words;
use crate::view::widgets::medal::metal;
use crate::world::Colour;

fn scorer() -> TestApp {
    TestApp::with(&format!("medal_scores {{ 2, 4, 8 }} {SCORE_BY_TICKS}"))
}

fn pixels_of(colour: Colour, app: &TestApp) -> usize {
    let mut screen = Screen::default();
    screen.draw(&app.app, 640, 720);
    screen.frame().0.iter().filter(|pixel| **pixel == canvas::pack(colour)).count()
}

/// Finds something on the screen that gives `wanted`, and clicks it.
#[track_caller]
fn click_on(wanted: Command, app: &mut TestApp) {
    let mut screen = Screen::default();
    screen.draw(&app.app, 640, 720);
    assert!(click_all_over(&mut screen, 8, 8).contains(&wanted), "no {wanted:?}");
    app.app.command(wanted);
}

fn has_a_timeline(app: &TestApp) -> bool {
    Contents::of_app(&app.app).track.is_none()
}

#[test]
fn the_best_score_lights_up_once_it_is_passed_and_each_medal_once_it_is_won() {
    let mut app = scorer();
    app.score(3);
    app.tap("n up");
    let colours = [Theme::DARK.warning, metal(Medal::Bronze), metal(Medal::Gold)];
    let mut lit_after = |ticks| {
        app.ticks(ticks);
        colours.map(|colour| pixels_of(colour, &app) > 40)
    };
    assert_eq!(lit_after(1), [false, false, false]);
    assert_eq!(lit_after(2), [false, true, false]);
    assert_eq!(lit_after(1), [true, true, false]);
    assert_eq!(lit_after(4), [true, true, true]);
}

#[test]
fn the_ending_gives_the_medal_and_what_the_next_needs_unless_the_game_does_not_count() {
    let words = |app: &TestApp| {
        let medals = Contents::of_app(&app.app).banner.unwrap().results.unwrap().medals;
        medals.map(|(score, medals)| medal_words(score, medals).join(": "))
    };
    let mut app = scorer();
    for (points, expected) in [
        (1, "No medal yet: 1 more for bronze"),
        (5, "Silver medal: 3 more for gold"),
        (8, "Gold medal: The top medal"),
    ] {
        app.score(points);
        assert_eq!(words(&app).as_deref(), Some(expected));
    }
    app.tap("left space x");
    app.ticks(2);
    assert_eq!(words(&app), None);
}

#[test]
fn a_game_of_several_people_names_the_winner_or_the_draw_and_has_no_best() {
    for (rules, scores, ending, expected) in [
        ("use 'player2'", "1, 0", "lose()", "Green wins"),
        ("use 'player2'", "1, 2", "lose('Time is up')", "Player 2 wins"),
        ("use 'player2'", "1, 2", "win()", "Player 2 wins"),
        ("use 'player2'", "1, 1", "lose()", "A draw"),
        ("use 'player2' use 'player3'", "1, 1, 0", "lose()", "Green and Player 2 draw"),
        ("use 'player2'", "5, 0", "win('Player 2 wins')", "Player 2 wins"),
        ("use 'player2'", "5, 0", "lose('Nobody is left: a draw')", "Nobody is left: a draw"),
        ("use 'player2' player { name = 'Rex' }", "5, 0", "lose('Rex rules')", "Rex rules"),
    ] {
        let mut app = TestApp::with(&format!(
            "{rules} function on_tick()
              for number, score in ipairs {{ {scores} }} do game.snakes[number].score = score end
              {ending}
            end"
        ));
        app.tap("up");
        app.ticks(1);
        let banner = Contents::of_app(&app.app).banner.unwrap();
        let results = banner.results.unwrap();
        assert_eq!(banner.heading, expected, "{scores} {ending}");
        assert!(results.best.is_none() && results.medals.is_none());
    }
}

#[test]
fn the_end_card_covers_none_of_the_header_on_a_board_of_any_shape() {
    for (width, height) in [(20, 20), (32, 20), (40, 12), (60, 4), (6, 30)] {
        let mut app = TestApp::with(&format!(
            "levels {{ {{ width = {width}, height = {height} }} }}
            function on_tick() game.snakes[1].score = 30 win('What a finish') end
            function on_draw() for number = 1, 4 do show('Value ' .. number, number) end end"
        ));
        app.tap("up");
        app.wait(1500);
        for (width, height) in [(640, 720), (1280, 720)] {
            let [with_card, without] = [true, false].map(|has_card| {
                let mut contents = Contents::of_app(&app.app);
                contents.banner.take_if(|_| !has_card);
                let mut screen = Screen::default();
                screen.draw_contents(&contents, width, height);
                screen.frame().0.to_vec()
            });
            assert_ne!(with_card, without);
            // In the frame without the card, only the header's chips have this colour.
            let chip = canvas::pack(Theme::DARK.panel);
            let rows = with_card.chunks(width).zip(without.chunks(width));
            let mut header =
                rows.filter(|(_, row)| row.iter().filter(|it| **it == chip).count() > 90);
            assert!(header.clone().count() > 10 && header.all(|(one, other)| one == other));
        }
    }
}

#[test]
fn a_player_has_no_timeline_until_they_rewind_or_open_the_panel() {
    for (keys, expected) in
        [("x", false), ("space", false), ("space left right", true), ("tab", true), ("f11", true)]
    {
        let mut app = TestApp::launch(&["wrap"], &[], false).unwrap();
        app.tap("up");
        app.ticks(3);
        app.tap(keys);
        assert_eq!(has_a_timeline(&app), expected, "{keys}");
    }
}

#[test]
fn a_finger_can_start_rewinding_from_a_pause_and_a_new_game_hides_the_timeline_again() {
    let mut app = scorer();
    app.app.handle(AppEvent::DeviceChanged(Device { is_touched: true, ..Device::default() }));
    app.tap("up");
    app.ticks(3);
    click_on(Command::Pause, &mut app);
    click_on(Command::Rewind(Rewind::By(-1)), &mut app);
    assert!(has_a_timeline(&app));
    click_on(Command::Start, &mut app);
    assert_eq!(Contents::of_app(&app.app).banner.unwrap().heading, "Go on from the past?");
    click_on(Command::Stop, &mut app);
    assert!(!has_a_timeline(&app));
}

#[test]
fn a_wide_board_is_in_the_middle_and_keeps_still_when_there_is_a_notice_or_a_timeline() {
    let mut app = TestApp::launch(&["pantry"], &[], false).unwrap();
    let margins = |app: &TestApp| {
        let mut screen = Screen::default();
        screen.draw(&app.app, 1920, 1080);
        let board = screen.moving_area().unwrap();
        (board.x, 1920 - board.right())
    };
    app.tap("up");
    app.wait(2000);
    let (left, right) = margins(&app);
    assert!(left.abs_diff(right) <= 1 && left < 420, "{left} {right}");
    app.tap("space home");
    assert_eq!(margins(&app), (left, right));
}

#[test]
fn the_mouse_leads_from_the_ending_to_a_run_and_back() {
    let mut app = scorer();
    app.score(5);
    let stored =
        app.take(|it| if let Effect::StoreRun(new) = it { Some(new.clone()) } else { None });
    click_on(app.app.command_for_runs().unwrap(), &mut app);
    click_on(RunsCommand::Watch(0).into(), &mut app);
    app.reply(Reply::Run(stored[0].run.id.clone().unwrap(), Ok(stored[0].recording.clone())));
    app.ticks(2);
    assert_eq!(Contents::of_app(&app.app).snapshot.unwrap().tick, 2);
    click_on(Command::OpenMenu, &mut app);
    for (width, height) in [(0, 0), (1, 900), (900, 2), (90, 60), (320, 240)] {
        Screen::default().draw(&app.app, width, height);
    }
    click_on(RunsCommand::Back.into(), &mut app);
    assert!(app.app.shows_the_game());
}
