//! Rules that keep within Lua's limits cannot make the host hold memory without end.

use std::rc::Rc;

use crate::classroom::Suite;
use crate::project::MemoryFiles;
use crate::script::{Engine, Run};
use crate::test_support::{TestGame, recipe};

const WIDE_THINGS: &str = "use 'wrap' levels { { width = 200, height = 200 } }
    for i = 1, 200 do every_thing['field' .. i] = ('x'):rep(100) end
    kind { name = 'pellet' }\n";

fn engine_of(source: &str) -> Engine {
    let timeline = TestGame::of(source).timeline;
    Engine::start(timeline.version(), timeline.seed_and_date(), Run::Replay).unwrap()
}

#[test]
fn the_fields_of_all_things_have_a_limit() {
    let rule = "function on_tick() for _ = 1, 500 do spawn('pellet') end end";
    let mut game = engine_of(&format!("{WIDE_THINGS}{rule}"));
    let error = (0..12).find_map(|_| game.tick(&[]).err()).unwrap();
    assert_eq!(
        error.in_brief(),
        "mine.lua:4: the things' fields hold too much: together they can take 128 MB"
    );
    assert_eq!(game.world().things().len(), 4786, "each takes 28 kB");
}

#[test]
fn a_count_that_passes_that_limit_names_the_file_of_its_kind() {
    let error = TestGame::error_of(&WIDE_THINGS.replace("'pellet'", "'pellet', count = 5000"));
    assert!(error.in_brief().starts_with("mine.lua: the things' fields hold too much"), "{error}");
}

#[test]
fn things_that_are_removed_and_fields_that_are_replaced_give_their_room_back() {
    let rule = "function on_tick()
          for _ = 1, 500 do local it = spawn('pellet') it.field1 = 1 remove(it) end
        end";
    let mut game = engine_of(&format!("{WIDE_THINGS}{rule}"));
    assert_eq!((0..12).find_map(|_| game.tick(&[]).err()), None);
}

#[test]
fn a_snake_that_shrinks_gives_its_room_back() {
    for shorten in ["shrink(me, 1e5)", "place(me, { at(1, 1), at(1, 2), at(1, 3) })"] {
        let rule =
            format!("function on_start() local me = snakes()[1] grow(me, 1e5) {shorten} end");
        assert!(engine_of(&rule).world().snakes()[0].body().capacity() < 100, "{shorten}");
    }
}

#[test]
fn a_snake_keeps_its_brain_while_others_come_and_go() {
    let rule = "use 'wrap'
        function on_tick()
          remove(add_snake {})
          if game.tick == 2 then add_snake { brain = function() print(game.tick) end } end
        end";
    assert_eq!(TestGame::of(rule).wait(4).printed(), ["3", "4"]);
}

#[test]
fn a_declaration_that_is_refused_under_pcall_is_not_kept() {
    let game = TestGame::of(
        "for i = 1, 1100 do pcall(kind, { name = 'kind' .. i }) end
        for i = 1, 300 do pcall(function() game['field' .. i] = i end) end",
    );
    assert_eq!(game.timeline.version().kinds.last().unwrap().as_ref(), "kind1000");
    assert_eq!(game.snapshot().fields.len(), 250);
}

#[test]
fn the_kinds_of_all_rules_have_a_limit() {
    let names = ["a.lua", "b.lua", "c.lua", "d.lua", "e.lua"];
    let sources =
        names.map(|name| format!("for i = 1, 1000 do kind {{ name = '{name}' .. i }} end"));
    let files: Vec<_> = names.into_iter().zip(sources.iter().map(String::as_str)).collect();
    let error = TestGame::start(recipe(&names.join(" ")), &files, 1).err().unwrap();
    assert_eq!(
        error.in_brief(),
        "e.lua: there are too many kinds and players: a game can have 5000"
    );
}

#[test]
fn a_file_of_tests_has_a_limit_on_their_number_and_their_names() {
    let names = |source: &str| {
        let files = Rc::new(MemoryFiles::default());
        files.write("test.lua", source);
        Suite { path: "test.lua".to_owned(), rules: Vec::new() }.names(files)
    };
    assert_eq!(names("test(('x'):rep(1e6), print)").unwrap(), ["x".repeat(500) + "…"]);
    assert_eq!(
        names("for _ = 1, 10001 do test('x', print) end").unwrap_err().in_brief(),
        "test.lua: there are too many tests: a file can have 10000"
    );
}
