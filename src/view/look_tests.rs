//! Level banners, the end of a game, and a board that stays where it is.

use std::collections::BTreeMap;

use super::Screen;
use super::contents::Contents;
use crate::app::tests::Desk;

fn words(desk: &Desk) -> Vec<String> {
    let banner = Contents::of_app(&desk.app).banner;
    banner.map_or(Vec::new(), |banner| [vec![banner.heading], banner.details].concat())
}

#[test]
fn a_new_level_is_announced_and_the_words_fade_away() {
    let mut desk = Desk::with(
        "levels { 'duel', 'box' } function on_tick() if game.tick == 2 then next_level() end end",
    );
    assert_eq!(words(&desk), ["Ready", "Level 1 of 2", "duel"]);
    desk.tap("up");
    desk.ticks(4);
    assert_eq!(words(&desk), ["Level 2 of 2", "box"]);
    desk.wait(1300);
    let faded = Contents::of_app(&desk.app).banner.unwrap().faded;
    assert!(faded > 0.0 && faded < 1.0, "{faded}");
    desk.wait(700);
    assert!(words(&desk).is_empty());
}

#[test]
fn a_level_is_named_once_and_only_among_several() {
    assert_eq!(words(&Desk::launch(&["campaign"], &[], false).unwrap()), ["Level 1 of 6"]);
    assert_eq!(words(&Desk::with("game.speed = 8")), ["Ready"]);
}

#[test]
fn the_ending_ranks_the_snakes_and_names_keys_except_in_a_still() {
    let mut desk = Desk::with(
        "player { name = 'Zoë', keys = 'wasd' }
         function on_tick() game.snakes[2].score = 7 lose() end
         function on_draw() show('Eaten', 3) end",
    );
    desk.tap("up");
    desk.ticks(3);
    let results = Contents::of_app(&desk.app).banner.unwrap().results.unwrap();
    assert_eq!(Vec::from_iter(results.snakes.iter().map(|snake| &*snake.name)), ["Zoë", "Green"]);
    assert_eq!(results.shown, [("Eaten", "3")]);
    assert!(results.keys.iter().any(|(_, meaning)| *meaning == "play again"));
    assert!(Contents::of_picture(desk.picture()).banner.unwrap().results.unwrap().keys.is_empty());
}

#[test]
fn the_board_stays_put_as_shown_values_shrink_and_go() {
    let mut desk = Desk::with(
        "function on_draw()
           fill(at(0, 0), '#ff00ff')
           for n = game.tick, 9 do show('Health ' .. n, 100 // (game.tick + 1)) end
         end",
    );
    let mut screen = Screen::default();
    let mut corner = |desk: &Desk| {
        screen.draw(&desk.app, 640, 720);
        screen.frame().0.iter().position(|pixel| *pixel == 0xff00ff).unwrap()
    };
    let first = corner(&desk);
    desk.tap("up");
    for _ in 0..12 {
        desk.ticks(1);
        assert_eq!(corner(&desk), first, "at tick {}", desk.picture().tick);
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
