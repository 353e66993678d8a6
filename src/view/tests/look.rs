//! Level banners, the end of a game, and a board that stays where it is.

use std::collections::BTreeMap;

use crate::app::tests::TestApp;
use crate::view::Screen;
use crate::view::screens::game::contents::Contents;

fn words(app: &TestApp) -> Vec<String> {
    let banner = Contents::of_app(&app.app).banner;
    banner.map_or(Vec::new(), |banner| [vec![banner.heading], banner.details].concat())
}

#[test]
fn a_new_level_is_announced_and_the_words_fade_away() {
    let mut app = TestApp::with(
        "levels { 'duel', 'box' } function on_tick() if game.tick == 2 then next_level() end end",
    );
    assert_eq!(words(&app), ["Ready", "Level 1 of 2", "duel"]);
    app.tap("up");
    app.ticks(4);
    assert_eq!(words(&app), ["Level 2 of 2", "box"]);
    app.wait(1300);
    let faded = Contents::of_app(&app.app).banner.unwrap().faded;
    assert!(faded > 0.0 && faded < 1.0, "{faded}");
    app.wait(700);
    assert!(words(&app).is_empty());
}

#[test]
fn a_level_is_named_once_and_only_among_several() {
    assert_eq!(words(&TestApp::launch(&["campaign"], &[], false).unwrap()), ["Level 1 of 6"]);
    assert_eq!(words(&TestApp::with("game.speed = 8")), ["Ready"]);
}

#[test]
fn the_ending_ranks_the_snakes_and_names_keys_except_in_a_still() {
    let mut app = TestApp::with(
        "player { name = 'Zoë', keys = 'wasd' }
         function on_tick() game.snakes[2].score = 7 lose() end
         function on_draw() show('Eaten', 3) end",
    );
    app.tap("up");
    app.ticks(3);
    let results = Contents::of_app(&app.app).banner.unwrap().results.unwrap();
    assert_eq!(Vec::from_iter(results.snakes.iter().map(|snake| &*snake.name)), ["Zoë", "Green"]);
    assert_eq!(results.shown, [("Eaten", "3")]);
    assert!(results.keys.iter().any(|(_, meaning)| *meaning == "play again"));
    assert!(Contents::of_snapshot(app.snapshot()).banner.unwrap().results.unwrap().keys.is_empty());
}

#[test]
fn the_board_stays_put_as_shown_values_shrink_and_go() {
    let mut app = TestApp::with(
        "function on_draw()
           fill(at(0, 0), '#ff00ff')
           for n = game.tick, 9 do show('Health ' .. n, 100 // (game.tick + 1)) end
         end",
    );
    let mut screen = Screen::default();
    let mut corner = |app: &TestApp| {
        screen.draw(&app.app, 640, 720);
        screen.frame().0.iter().position(|pixel| *pixel == 0xff00ff).unwrap()
    };
    let first = corner(&app);
    app.tap("up");
    for _ in 0..12 {
        app.ticks(1);
        assert_eq!(corner(&app), first, "at tick {}", app.snapshot().tick);
    }
}

#[test]
fn no_two_shipped_kinds_share_a_shape() {
    let mut kinds = BTreeMap::new();
    for folder in ["rules", "variants"] {
        let folder = format!("{}/scripts/{folder}", env!("CARGO_MANIFEST_DIR"));
        for file in std::fs::read_dir(folder).unwrap() {
            let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
            for declaration in text.split("\nkind {").skip(1) {
                let declaration = declaration.split('}').next().unwrap();
                let field =
                    |key| Some(declaration.split_once(key)?.1.split('"').next()?.to_owned());
                let name = field("name = \"").unwrap();
                match field("shape = \"") {
                    Some(shape) => assert_eq!(*kinds.entry(shape).or_insert(name.clone()), name),
                    None => assert_eq!(name, "food", "a new kind needs a shape"),
                }
            }
        }
    }
    assert!(kinds.len() > 10);
}
