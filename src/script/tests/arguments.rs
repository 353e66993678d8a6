//! Arbitrary values, given to everything that takes a value, from everywhere that code runs.

use super::functions;
use super::mutations::{assert_none, cases, choose, is_plain, play_safely};
use crate::project::Error;
use crate::script::model::ALL_API_NAMES;
use crate::test_support::{TestGame, recipe};
use crate::world::Stream;

/// Makes a snake and a thing in each state of life.
const CAST: &str = "me, dead, gone, gem, lost = false, false, false, false, false \
    kind { name = 'gem' } \
    function on_start() \
      me, gem, lost = game.snakes[1], spawn('gem', at(11, 10)), spawn('gem') \
      dead, gone = add_snake { cells = { at(1, 1) } }, add_snake { cells = { at(3, 3) } } \
      kill(dead) remove(gone) remove(lost) \
    end";

const OBJECTS: [&str; 9] =
    ["me", "dead", "gone", "gem", "lost", "game", "every_snake", "every_thing", "at(2, 2)"];

#[rustfmt::skip]
const VALUES: &[&str] = &[
    "nil", "true", "false", "0", "1", "3", "-1", "0.5", "2^31", "-2^31", "1e300", "0/0", "1/0",
    "-1/0", "math.maxinteger", "math.mininteger", "''", "'up'", "'gem'", "'red'", "'#é12'", "'3'",
    "'\\0\\xff'", "('é'):rep(5000)", "{}", "{ 1, 2 }", "{ x = 1, y = 1 }", "{ me, gem }",
    "{ at(0, 0), at(0, 0) }", "{ at(-1, 0) }", "{ [0.5] = 1, [true] = 2 }", "math",
    "setmetatable({}, { __index = function() return 1 end })", "print", "function() end",
    "function(it) return it end", "at(0, 0)", "at(-1, 5)", "at(20, 20)", "at(30000, -30000)",
];

/// Each place where code runs. `CODE` goes on the third line of the file.
const PLACES: [&str; 10] = [
    "\nCODE",
    "function on_level()\nCODE end",
    "function on_tick()\nCODE end",
    "function on_move()\nCODE end",
    "function on_touch()\nCODE end",
    "function on_tick() hit(me, 'luck') end function on_crash()\nCODE end",
    "player { name = 'Bot', brain = function()\nCODE end }",
    "function on_draw()\nCODE end",
    "function on_tick() step(at(0, 0), 'up') end function on_edge()\nCODE end",
    "levels { { width = 20, height = 20, build = function()\nCODE end } }",
];

fn value(stream: &mut Stream) -> &'static str {
    let values = if stream.index(4) == 0 { &OBJECTS[..] } else { VALUES };
    values[stream.index(values.len())]
}

fn play(place: &str, code: &str) -> Result<(), Error> {
    let source = format!("{CAST}\n{}", place.replace("CODE", code));
    play_safely(&mut TestGame::start(recipe("mine.lua"), &[("mine.lua", &source)], 1)?)
}

/// Runs `code` in `place`, and says what is wrong with the way it fails, if it does.
fn complaint(place: &str, code: &str) -> Option<String> {
    let error = play(place, code).err()?;
    let is_placed = error.file.as_deref() == Some("mine.lua") && error.line.is_some();
    let said = format!("{:?} {:.200}", error.place(), error.message);
    (!is_placed || !is_plain(&error)).then(|| format!("{code} in {place:?}: {said}"))
}

fn try_each(count: u64, mut case: impl FnMut(&mut Stream) -> (&'static str, String)) {
    let complain = |seed| {
        let (place, code) = case(&mut Stream::new(seed, "arguments"));
        complaint(place, &code)
    };
    assert_none(&cases(count).filter_map(complain).collect::<Vec<_>>());
}

#[test]
fn the_code_is_reached_in_every_place() {
    for place in PLACES {
        let error = play(place, "error('reached')").expect_err(place);
        assert!(error.message.contains("reached") && error.line == Some(3), "{place}: {error}");
    }
}

#[test]
fn every_function_takes_or_refuses_any_arguments() {
    let functions: Vec<_> =
        functions().map(|(name, parameters)| (name, parameters.len())).collect();
    try_each(600, |stream| {
        let (name, count) = *choose(stream, &functions);
        // A likely first argument lets the later ones be looked at.
        let likely = ["me", "dead", "at(2, 2)", "'gem'", "1"];
        let mut arguments: Vec<_> = (0..count.max(1)).map(|_| value(stream)).collect();
        if count > 1 && stream.index(4) > 0 {
            arguments[0] = *choose(stream, &likely);
        }
        let place = if stream.index(2) == 0 { PLACES[2] } else { *choose(stream, &PLACES) };
        (place, format!("{name}({})", arguments.join(", ")))
    });
}

#[test]
fn every_field_takes_or_refuses_any_value() {
    let writable =
        ["speed", "direction", "score", "colour", "move_every", "cell", "length", "text"];
    try_each(400, |stream| {
        let fields = if stream.index(2) == 0 { &writable[..] } else { ALL_API_NAMES };
        let (object, field) = (choose(stream, &OBJECTS), choose(stream, fields));
        (*choose(stream, &PLACES), format!("{object}['{field}'] = {}", value(stream)))
    });
}

#[test]
fn every_key_of_a_declaration_takes_or_refuses_any_value() {
    let forms = [
        (PLACES[0], "variant { title = 'Mine', KEY }", "title about seed"),
        (PLACES[0], "kind { name = 'gem', KEY }", "name colour shape solid count keep_away text"),
        (PLACES[0], "player { name = 'Two', KEY }", "name colour keys brain length move_every"),
        (PLACES[0], "levels { { width = 20, height = 20, KEY } }", "width height build map"),
        (PLACES[0], "levels { { map = '.o...', KEY } }", "map legend"),
        (PLACES[0], "use('food', { KEY })", "count"),
        (PLACES[2], "add_snake { cells = { at(5, 5) }, KEY }", "cells direction length brain keys"),
        (PLACES[2], "spawn('gem', at(5, 5), { KEY })", "cell colour text solid"),
    ];
    try_each(300, |stream| {
        let (place, form, own) = *choose(stream, &forms);
        let own: Vec<_> = own.split(' ').collect();
        let keys = if stream.index(4) == 0 { ALL_API_NAMES } else { &own };
        (place, form.replace("KEY", &format!("['{}'] = {}", choose(stream, keys), value(stream))))
    });
}

#[test]
fn every_hook_may_answer_anything() {
    let asked = [
        "function on_turn()\nCODE end",
        "function think()\nCODE end",
        "function on_level() after(1, function()\nCODE end) end",
    ];
    for place in PLACES.iter().chain(&asked) {
        let answers = VALUES.iter().chain(&OBJECTS);
        let complaints = answers.filter_map(|answer| complaint(place, &format!("return {answer}")));
        assert_none(&complaints.collect::<Vec<_>>());
    }
}

#[test]
fn every_function_of_luas_libraries_takes_or_refuses_any_arguments() {
    let lister = "function on_tick()
        for library, all in pairs { math = math, string = string, table = table, utf8 = utf8 } do
          for name, it in pairs(all) do
            if type(it) == 'function' then print(library .. '.' .. name) end
          end
        end
      end";
    let mut names = TestGame::of(lister).wait(1).printed();
    assert!(names.len() > 40, "{names:?}");
    names.extend(["ipairs", "next", "pairs", "select", "setmetatable", "tonumber"].map(Into::into));
    try_each(200, |stream| {
        let mut arguments: Vec<_> = (0..=stream.index(4)).map(|_| value(stream)).collect();
        if stream.index(2) == 0 {
            arguments[0] = *choose(stream, &["'a b'", "'%s %d'", "{ 2, 1, 3 }", "2"]);
        }
        (PLACES[2], format!("{}({})", choose(stream, &names), arguments.join(", ")))
    });
}
