//! The arena's screens and the end card.

use super::support::{click_all_over, difference, save_if_asked};
use crate::app::arena::ArenaCommand::{Back, Skip, SkipToEnd, Watch};
use crate::app::arena::{Arena, Match};
use crate::app::tests::TestApp;
use crate::app::tests::arena::TestArena;
use crate::app::{App, Command};
use crate::classroom::{Bout, Finish, Seat};
use crate::view::Screen;
use crate::view::canvas::{Rect, pack};
use crate::view::screens::game::contents::Contents;
use crate::view::theme::Theme;
use crate::world::Colour;

const PROJECTORS: [(usize, usize); 2] = [(640, 720), (1366, 700)];

const CLASS: &str = "Amara Okafor,Ben,Chloé,Dmitri Volkov,Eve,Farah Hussain,George,Hana,Isaac,\
    Jia Wei,Kwame,Leila,Maximilian Featherstone,Nia,Oscar,Priya Patel,Quinn,Rosa,Sam,Sam 2,Tomasz,\
    Uma,Viktor,Wen,Ximena,Yusuf,Zoë,Aoife,Bartholomew,Cerys";

fn class(count: usize) -> Vec<String> {
    CLASS.split(',').cycle().take(count).map(str::to_owned).collect()
}

/// Two rounds with made-up results.
fn tournament(names: Vec<String>, seats: usize) -> TestArena {
    let count = names.len();
    let game = |index: usize| {
        let seat = |seat| Seat {
            contestant: (index + seat) % count,
            finish: if seat == index * index / 3 % seats { Finish::Won } else { Finish::Lost },
            lived: (index * 37 + seat * 101) as u64 % 400,
            score: 0,
        };
        let seats = (0..seats).map(seat).collect();
        let bout = Bout { seed: (index / count) as u64, ticks: 400, seats };
        Match { number: index + 1, bout, recording: index.to_string() }
    };
    TestArena::showing(Arena::new(names, (0..2 * count).map(game).collect()))
}

fn draw(name: &str, app: &App, (width, height): (usize, usize)) -> Screen {
    let mut screen = Screen::default();
    screen.draw(app, width, height);
    if !name.is_empty() {
        save_if_asked(name, &screen.canvas);
    }
    screen
}

/// Where a bot's name is drawn, found by changing it.
fn place_of_name(bot: usize, count: usize, keys: &[&str], size: (usize, usize)) -> Rect {
    let [one, other] = ["HHHHHHH", ""].map(|name| {
        let mut names = class(count);
        names[bot] = name.to_owned();
        let mut show = tournament(names, 4);
        let mut screen = Screen::default();
        for keys in keys {
            show.tap(keys);
            screen = draw("", &show.app.app, size);
        }
        screen
    });
    difference(&one.canvas, &other.canvas)
}

#[test]
fn each_of_thirty_bots_has_a_place_of_its_own_in_a_projectors_print() {
    for size in PROJECTORS {
        // The first four play next, and so are named twice.
        let places = Vec::from_iter((4..30).map(|bot| place_of_name(bot, 30, &["f11"], size)));
        for (index, place) in places.iter().enumerate() {
            // Capitals of 28-pixel text, with none of the seven cut off.
            assert!((20..28).contains(&place.height) && place.width > 135, "{place:?} in {size:?}");
            assert!(places[..index].iter().all(|other| other.intersection(*place).is_empty()));
        }
    }
}

#[test]
fn those_who_do_not_fit_are_on_the_next_page() {
    assert!(place_of_name(44, 45, &["f11"], PROJECTORS[0]).is_empty());
    assert!(!place_of_name(44, 45, &["f11", "down"], PROJECTORS[0]).is_empty());
}

#[test]
fn the_podium_comes_only_at_the_end_and_the_whole_table_is_with_it_or_after_it() {
    let gold = |screen: &Screen| screen.frame().0.contains(&0xf5c542);
    for (mode, keys) in [("usual", "home"), ("projector", "f11")] {
        for (count, seats) in [(3, 3), (12, 8), (30, 4)] {
            for size in PROJECTORS {
                let mut show = tournament(class(count), seats);
                let mut after = |name, keys| {
                    show.tap(keys);
                    draw(&format!("arena-{mode}-{count}-{name}"), &show.app.app, size)
                };
                assert!(!gold(&after("start", keys)));
                assert!(!gold(&after("middle", "pagedown right")));
                assert!(gold(&after("podium", "end")));
                after("table", "enter");
            }
        }
    }
    let mut show = tournament(class(30), 4);
    show.tap("end");
    let last = show.arena().standings()[29].contestant;
    for size in PROJECTORS {
        assert!(!place_of_name(last, 30, &["f11 end", "enter"], size).is_empty());
    }
}

#[test]
fn equal_bots_stand_on_one_step_and_the_next_step_is_left_out() {
    let bots = [("Ann", "safe.lua"), ("Bob", "safe.lua"), ("Cy", "broken.lua")];
    let mut show = TestArena::of(&bots, 1);
    show.tap("f11 end");
    let screen = draw("arena-shared", &show.app.app, PROJECTORS[0]);
    let medals = [0xf5c542, 0xb9c2cf, 0xdb9a62];
    let has_step = |medal| screen.frame().0.iter().filter(|pixel| **pixel == medal).count() > 1000;
    assert_eq!(medals.map(has_step), [true, false, true]);
}

#[test]
fn the_standings_fill_a_window_of_any_shape_with_text_of_any_size() {
    for keys in ["f9 f9 f9", "f11 f10 f10 f10 f10 f10 f10 f10"] {
        let mut show = tournament(class(5), 4);
        for keys in [keys, "right", "end", "down"] {
            show.tap(keys);
            for size in [(0, 0), (1, 720), (640, 2), (45, 90), (201, 201)] {
                assert_eq!(draw("", &show.app.app, size).frame().0.len(), size.0 * size.1);
            }
        }
    }
}

#[test]
fn the_mouse_watches_a_match_leaves_it_skips_and_reaches_the_podium() {
    let mut show = TestArena::of(&[("Ann", "safe.lua"), ("Bob", "greedy")], 3);
    let click = |show: &mut TestArena, wanted: Command| {
        let mut screen = draw("", &show.app.app, PROJECTORS[0]);
        assert!(click_all_over(&mut screen, 20, 10).contains(&wanted), "{wanted:?}");
        show.app.app.command(wanted);
        show.serve();
    };
    show.tap("f11");
    click(&mut show, Watch.into());
    show.app.ticks(5);
    for (command, next) in [
        (Command::OpenMenu, Some(2)),
        (Skip.into(), Some(3)),
        (SkipToEnd.into(), None),
        (Back.into(), Some(4)),
    ] {
        click(&mut show, command);
        assert_eq!(show.next(), next);
    }
}

/// The first match's heading and reason, and its players as the card lists them.
fn end_card(name: &str, bots: &[(&str, &str)], ticks: u64) -> Vec<String> {
    let mut show = TestArena::of(bots, ticks);
    show.tap("enter");
    let has_card = |app| Contents::of_app(app).banner.is_some_and(|it| it.results.is_some());
    assert!(show.app.session().timeline().last_tick() == 0 || !has_card(&show.app.app));
    show.tap("end");
    show.app.ticks(1);
    for mode in ["usual", "projector"] {
        for size in PROJECTORS {
            draw(&format!("card-{mode}-{name}"), &show.app.app, size);
        }
        show.tap("f11");
    }
    let banner = Contents::of_app(&show.app.app).banner.unwrap();
    let results = banner.results.unwrap();
    let players = results.snakes.iter().map(|snake| {
        let remark = results.remarks.iter().find(|(id, _)| *id == snake.id);
        remark.map_or(snake.name.to_string(), |(_, remark)| format!("{} {remark}", snake.name))
    });
    [banner.heading].into_iter().chain(banner.details).chain(players).collect()
}

#[test]
fn the_end_card_names_the_winner_as_the_tournament_judged_it() {
    let (ann, broken) = (("Ann", "greedy"), ("Cy", "broken.lua"));
    let at_the_limit = end_card("limit", &[broken, ("Bob", "safe.lua"), ann], 6);
    assert_eq!(
        at_the_limit,
        ["Ann wins", "Top score still in at tick 6", "Ann", "Bob", "Cy forfeit"]
    );
    let by_forfeit = end_card("forfeit", &[broken, ann], 30);
    assert_eq!(by_forfeit, ["Ann wins", "No other bot could play on", "Ann", "Cy forfeit"]);
    let nobody = end_card("nobody", &[broken, ("Di", "broken.lua")], 30);
    assert_eq!(nobody[..2], ["Nobody wins", "Every bot forfeited"]);
    let level = end_card("draw", &["Ann", "Bob", "Cy", "Di"].map(|name| (name, "safe.lua")), 1);
    assert_eq!(level[..2], ["4 bots draw", "Level on score at tick 1"]);
    assert!(level[2..].iter().all(|player| player.ends_with(" drew")), "{level:?}");
}

#[test]
fn an_end_card_lists_every_player_however_many() {
    for count in [8, 30] {
        let ended = |renamed: i32| {
            let mut app = TestApp::with(&format!(
                "function on_start()
                  for n = 2, {count} do
                    add_snake {{ name = (n == {renamed} and 'X' or 'Bot ') .. n, colour = '#ff00ff' }}
                  end
                end
                function on_tick() lose() end"
            ));
            app.tap("up");
            app.ticks(2);
            app
        };
        for (mode, theme) in [("usual", Theme::DARK), ("projector", Theme::LIGHT)] {
            let [mut app, mut other] = [0, count].map(ended);
            if mode == "projector" {
                app.tap("f11");
                other.tap("f11");
            }
            let players = Contents::of_app(&app.app).banner.unwrap().results.unwrap().snakes;
            assert_eq!(players.len(), count as usize);
            for size in PROJECTORS {
                // Only the card has names in their snake's colour.
                let ink = pack(theme.legible(Colour::hex(0xff00ff)));
                let screen = draw(&format!("card-{mode}-{count}"), &app.app, size);
                let renamed = draw("", &other.app, size);
                let mut pairs = screen.frame().0.iter().zip(renamed.frame().0);
                assert!(
                    pairs.any(|(one, other)| *one == ink && *other != ink),
                    "{mode} {count} {size:?}"
                );
            }
        }
    }
}
