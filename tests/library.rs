//! The public items, used as another program would. What is used here must keep working.

use gridcoil::{Game, Recipe, Recording};

const ROOM: &str = "levels { { map = '.....\\n.>..#\\n.....' } } kind { name = 'food', count = 0 }";

fn room(rule: &str) -> Game {
    let recipe = Recipe::new().text("room.lua", ROOM).text("mine.lua", rule);
    Game::start(&recipe.load().unwrap()).unwrap()
}

#[test]
fn keys_steer_a_snake_and_a_snapshot_shows_it() {
    let mut game = room("every_snake.length = 2 function on_level() spawn('food', at(0, 2)) end");
    game.tap("up").unwrap();
    game.tick().unwrap();
    let snapshot = game.snapshot().unwrap();
    assert_eq!(
        snapshot.to_string(),
        ".^...\n.o..#\nF....\ntick 1, playing\nGreen: score 0, length 2\n"
    );
    assert_eq!((snapshot.tick(), snapshot.status(), snapshot.size()), (1, "playing", (5, 3)));
    assert_eq!((snapshot.walls(), snapshot.things()), (vec![(4, 1)], vec![("food", (0, 2))]));
    let snake = &snapshot.snakes()[0];
    assert_eq!((&*snake.name, snake.alive, snake.score, snake.direction), ("Green", true, 0, "up"));
    assert_eq!(snake.body, [(1, 0), (1, 1)]);
}

#[test]
fn rules_come_from_names_files_and_text_with_a_level_settings_and_a_date() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.lua");
    std::fs::write(&file, "function on_start() print(today(), game.snakes[1].lives) end").unwrap();
    let recipe = Recipe::new().rule("lives").rule(file.to_str().unwrap()).text("idle.lua", "");
    let rules = recipe.level("duel").set("lives.count", "5").date("2027-03-14").load().unwrap();
    assert!(rules.warnings()[0].starts_with("idle.lua: warning: this file is empty"));
    let mut game = Game::start(&rules).unwrap();
    assert_eq!(game.take_output(), ["2027-03-14\t5"]);
    assert_eq!(game.snapshot().unwrap().size(), (11, 11));
}

#[test]
fn a_key_is_held_until_it_is_let_go() {
    let mut game = room("function on_tick() print(held('shift')) end");
    for is_down in [true, false] {
        game.hold("shift", is_down).unwrap();
        game.tick().unwrap();
    }
    assert_eq!(game.take_output(), ["true", "false"]);
    assert!(game.tap("upp").unwrap_err().to_string().contains("Did you mean `up`?"));
}

#[test]
fn a_tick_that_fails_is_undone_and_the_game_goes_on() {
    let mut game = room("function on_key()\nerror('no keys')\nend");
    game.tap("down").unwrap();
    assert!(game.tick().unwrap_err().to_string().starts_with("mine.lua:2: error: no keys"));
    game.tick().unwrap();
    assert_eq!(game.snapshot().unwrap().snakes()[0].body[0], (2, 1));
}

#[test]
fn a_game_that_is_over_stays_as_it_is() {
    let mut game = room("-- nothing");
    (0..10).for_each(|_| game.tick().unwrap());
    let last = game.snapshot().unwrap();
    assert_eq!((game.is_over(), last.status(), last.tick()), (true, "lost", 3));
}

#[test]
fn a_recording_replays_every_tick() {
    let mut game = Game::start(&Recipe::new().rule("wrap").seed(3).load().unwrap()).unwrap();
    let mut played = vec![game.snapshot().unwrap().to_json()];
    for key in ["up", "left", "down"].repeat(10) {
        game.tap(key).unwrap();
        game.tick().unwrap();
        played.extend((!game.is_over()).then(|| game.snapshot().unwrap().to_json()));
    }
    let recording = Recording::from_text("game.coil", &game.recording().to_text()).unwrap();
    let mut replayed = Vec::new();
    recording.replay(|snapshot| replayed.push(snapshot.to_json())).unwrap();
    assert_eq!((replayed.len(), replayed), (31, played));
}

#[test]
fn a_mistake_is_an_error_with_its_file() {
    let error = |recipe: Recipe| recipe.load().err().unwrap().to_string();
    assert!(error(Recipe::new().text("bad.lua", "x +=")).starts_with("bad.lua:1: error"));
    assert!(error(Recipe::new().rule("gone.lua")).starts_with("gone.lua: error: there is no such"));
    assert!(Recording::from_text("a.coil", "hello").is_err());
}
