//! Sprites, and what `on_draw` can do with them.

use std::rc::Rc;

use crate::grid::{Cell, Size};
use crate::project::{FileTree, Recipe, Semantics, Sources};
use crate::script::RulesVersion;
use crate::test_support::{TestGame, recipe};
use crate::timeline::Recording;
use crate::world::{Art, Colour, Snapshot};

const RED: Colour = Colour::hex(0xff0000);
const BLUE: Colour = Colour::hex(0x0000ff);

fn first_thing_pixels(snapshot: &Snapshot) -> Vec<Option<Colour>> {
    match &snapshot.sprites[&snapshot.things[0].look.shape].frames[0] {
        Art::Bitmap(bitmap) => bitmap.pixels.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_sprite_is_a_shape_whose_pixels_follow_a_save() {
    let rule = |before: &str, colour: &str| {
        format!(
            "{before} sprite {{ name = 'cat', pixels = 'r# ..', colors = {{ r = '{colour}' }} }}
            function on_level() spawn('food').shape = 'cat' end
            function on_tick() print(things()[1].shape) end"
        )
    };
    let mut game = TestGame::of(&rule("", "red"));
    let clear = Some(Colour::CLEAR);
    assert_eq!(first_thing_pixels(game.snapshot()), [Some(RED), None, clear, clear]);
    game.save(&rule("sprite { name = 'dog', shape = 'star' }", "blue"));
    assert_eq!(first_thing_pixels(game.snapshot())[0], Some(BLUE));
    assert_eq!(game.wait(1).printed(), ["cat"]);
}

#[test]
fn saving_over_a_picture_changes_the_game_from_that_tick() {
    let mut game = TestGame::of("");
    let mut pixels_with = |rgb: [u8; 3]| {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 1, 1);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&rgb).unwrap();
        let mut files = FileTree::default();
        files.insert("mine.lua", "sprite { name = 'apple', file = 'a.png' }");
        files.insert("a.png", file);
        let sources = Sources::new(Rc::new(files));
        let version = RulesVersion::load(&game.recipe, &sources, game.timeline.seed_and_date());
        game.timeline.edit(Rc::new(version.unwrap())).unwrap();
        first_thing_pixels(game.wait(2).snapshot())
    };
    assert_eq!(pixels_with([255, 0, 0]), [Some(RED)]);
    assert_eq!(pixels_with([0, 0, 255]), [Some(BLUE)]);

    let recording = Recording::from_text("", &game.timeline.recording().to_text()).unwrap();
    let mut playback = recording.play().unwrap();
    for colour in [RED, BLUE] {
        playback.step().unwrap();
        assert_eq!(first_thing_pixels(&playback.snapshot()), [Some(colour)]);
        playback.step().unwrap();
    }
}

#[test]
fn what_is_drawn_is_the_same_in_a_replay() {
    let mut game = TestGame::of(
        "sprite { name = 'big', shape = { 'star', 'ring' }, size = 2 }
        function on_draw()
          local me = game.snakes[1]
          draw(me.tail, 'big', 'red')
          face(me, 'skull')
          face(me, 'big')
          bar('Fuel', game.tick, 4)
          camera(me.head, 9, 500)
          label(me.head, 'Hi', 'blue', 2)
        end",
    );
    let snapshot = game.wait(2).snapshot().clone();
    let drawing = &snapshot.drawing;
    assert_eq!(snapshot.face_of(game.snake(1).id), Some(drawing.stamps[0].shape));
    assert_eq!((drawing.stamps[0].colour, drawing.bars[0].share()), (RED, 0.5));
    assert_eq!((drawing.labels[0].colour, drawing.labels[0].size), (Some(BLUE), Some(2.0)));
    assert_eq!(snapshot.view_size(), Size::new(9, 20));
    assert_eq!(drawing.camera_before, Some(game.snake(1).body[1]));

    let recording = Recording::from_text("", &game.timeline.recording().to_text()).unwrap();
    let mut playback = recording.play().unwrap();
    while playback.step().unwrap() {}
    assert_eq!(playback.snapshot().drawing, *drawing);
}

#[test]
fn a_mistake_in_a_sprite_or_in_drawing_is_named() {
    let wide = format!("sprite {{ name = 'a', pixels = '{}' }}", "#".repeat(65));
    for (rule, message) in [
        ("sprite { pixels = '#' }", "needs a name"),
        ("sprite { name = 'a' }", "just one of"),
        ("sprite { name = 'a', pixels = '## #' }", "row 2 of `pixels` is 1 wide"),
        ("sprite { name = 'a', pixels = 'x' }", "has a `x`"),
        ("sprite { name = 'a', pixels = '' }", "is 0 by 0"),
        ("sprite { name = 'a', pixels = {} }", "lists 0 frames"),
        (&wide, "is 65 by 1"),
        ("sprite { name = 'a', shape = 'star', size = 17 }", "from 0.1 to 16"),
        ("sprite { name = 'a', file = 'a.png' }", "no picture called `a.png`"),
        ("sprite { name = 'a', file = '../a.png' }", "outside the game's folder"),
        ("for n = 1, 501 do sprite { name = 's' .. n, shape = 'star' } end", "too many sprites"),
        ("kind { name = 'a', shape = 'cat' }", "no shape called `cat`"),
        ("function on_draw() if game.tick > 99 then draw(at(1, 1), 'stra') end end", "`stra`"),
        ("function on_die() camera(at(1, 1), 9) end", "only inside `on_draw`"),
        ("function on_draw() for n = 1, 101 do bar(n, 1, 2) end end", "too many labels"),
        ("function on_draw() while true do draw(at(1, 1), 'star') end end", "drawn too much"),
    ] {
        let error = TestGame::error_of(rule);
        assert!(error.message.contains(message), "{rule}: {error}");
    }
}

#[test]
fn a_rule_may_use_these_words_for_its_own_names() {
    let rule = "kind { name = 'rock', size = 2, layer = 3, sprite = 'x' }
        game.camera = 4
        bar = 0
        function draw(text) label(at(1, 1), text:gsub('a', 'b')) end
        function on_start() face = 7 end
        function camera(a, b) return b end
        function on_tick() bar = bar + camera(0, 1) print(bar, face, game.camera, spawn('rock').size) end
        function on_draw() draw('a') end";
    let mut game = TestGame::of(rule);
    game.wait(1).save(&format!("{rule} -- saved"));
    assert_eq!(game.wait(1).printed(), ["1\t7\t4\t2", "2\t7\t4\t2"]);
    let label = &game.snapshot().drawing.labels[0];
    assert_eq!((label.cell, &*label.text, label.colour), (Cell::new(1, 1), "b", None));
}

#[test]
fn an_old_recording_sees_none_of_the_new_globals() {
    let old = Recipe { semantics: Semantics::First, ..recipe("mine.lua") };
    let rule = "print(rawget(_G, 'sprite'), rawget(_G, 'draw'))";
    assert_eq!(TestGame::start(old, &[("mine.lua", rule)], 1).unwrap().printed(), ["nil\tnil"]);
}
