//! Beginners' slips are named on saving, at their line, and correct code draws no diagnostic.

use std::rc::Rc;

use crate::project::{Diagnostic, MemoryFiles, SeedAndDate, Severity, Sources};
use crate::script::RulesVersion;
use crate::test_support::recipe;

/// What a save of the folder `game` reports.
fn diagnostics(files: &[(&str, &str)]) -> Vec<Diagnostic> {
    let memory = Rc::new(MemoryFiles::default());
    files.iter().for_each(|(path, text)| memory.write(&format!("game/{path}"), text));
    let seed_and_date = SeedAndDate::new(1, "2027-03-14".to_owned());
    RulesVersion::load_with_errors(&recipe("game"), &Sources::new(memory), &seed_and_date)
        .map_or_else(|error| vec![*error], |version| version.warnings)
}

fn words(diagnostic: &Diagnostic) -> String {
    format!("{} {}", diagnostic.message, diagnostic.help.as_deref().unwrap_or_default())
}

/// A line that starts with `>` is the body of an `on_eat`.
fn rule(code: &str) -> String {
    let lines = code.lines().map(|line| match line.strip_prefix('>') {
        Some(body) => format!("function on_eat(snake, thing) {body} end\n"),
        None => format!("{line}\n"),
    });
    lines.collect()
}

/// Each case is code with one slip, on its last line, and words that the diagnostic holds.
#[track_caller]
fn assert_named(severity: Severity, cases: &[(&str, &str)]) {
    let wrong = Vec::from_iter(cases.iter().filter_map(|(code, expected)| {
        let mut found = diagnostics(&[("mine.lua", &rule(code))]);
        // One slip may be seen from two sides, but only the first error is shown.
        if let Some(first) = found.iter().position(|it| it.severity == Severity::Error) {
            found = vec![found.swap_remove(first)];
        }
        let is_right = matches!(&found[..], [it] if it.severity == severity
            && it.line == Some(code.lines().count())
            && words(it).contains(expected));
        let said = String::from_iter(found.iter().map(|it| format!("{it}\n")));
        (!is_right).then(|| format!("{code}\nshould say {expected:?}, but:\n{said}"))
    }));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[rustfmt::skip]
fn code_that_runs_but_misses_its_aim_is_a_warning() {
    assert_named(Severity::Warning, &[
        ("> say('Score:', snake.score)", "'Score:' .. snake.score"),
        ("> every(10, function() end)", "if every(10) then"),
        ("> next_level(3)", "takes no values"),
        ("> grow(snake, 1, 2)", "grow(snake, n?)"),
        ("> local x, y = 1, 2 spawn('food', x, y)", "at(x, y)"),
        ("function on_key(snake, key) print(snake, key) end", "function on_key(key)"),
        ("function on_eat(thing, snake) print(thing, snake) end", "on_eat(snake, thing)"),
        ("function on_tick(snake) print(snake) end", "game.snakes[1]"),
        ("function on_move(snake, to) at(0, to.y) end", "return at("),
        ("> distance(snake.head, thing.cell)", "nothing here uses it"),
        ("> is_dead_end(thing.cell)", "nothing here uses it"),
        ("> makes_dead_end(thing.cell)", "nothing here uses it"),
        ("> remember('best', 0)", "local answer = remember(...)"),
        ("function on_crash() say('ow')\n'stop' end", "return \"stop\""),
        ("function on_turn(_, direction) direction = opposite(direction) end", "`return`"),
        ("function on_move(_, to) if to == { 11, 10 } then win() end end", "at(11, 10)"),
        ("> print(things() == {})", "#things() == 0"),
        ("function on_key(key) print(key == 1) end", "key == \"1\""),
        ("> print(snake.score == '10')", "no quotes"),
        ("> print(game.status == 'win')", "won"),
        ("kind { name = 'rock' }\nfunction on_crash(_, it) print(it.cause == 'rock') end", "crash.thing.kind"),
        ("function on_die(_, cause) print(cause == 'tail') end", "\"self\""),
        ("> if not snake.score == 3 then win() end", "snake.score ~= 3"),
        ("function on_key(key) if key == 'a' or 'b' then win() end end", "key == 'a' or key == 'b'"),
        ("function on_key(key) print(key == ('a' or 'b')) end", "always just 'a'"),
        ("function on_key(key) print(key ~= 'a' or key ~= 'b') end", "Write `and`"),
        ("> print(snake.score == 1 and snake.score == 2)", "never true"),
        ("> if is_wall then win() end", "is_wall(...)"),
        ("local function ready() end\n> if not ready then win() end", "not being called"),
        ("local shield = 0\n> if shield then shield = shield - 1 end", "shield > 0"),
        ("shield = 3\n> while shield do shield = shield - 1 end", "shield > 0"),
        ("every_snake.shield = 0\n> if snake.shield then snake.shield = 5 end", "snake.shield > 0"),
        ("> if things('food') then win() end", "#things('food') > 0"),
        ("> table.insert(snake.body, thing.cell)", "add_segment"),
        ("> snake.body[1] = thing.cell", "place("),
        ("> table.remove(game.snakes, 1)", "remove(snake)"),
        ("kind { name = 'fig', eatable = true }", "`edible`"),
        ("kind { name = 'fig', amount = 3 }", "`count`"),
        ("kind { name = 'fig', sparkle = 3 }", "nothing reads `sparkle`"),
        ("player { name = 'Green', speed = 2 }", "`move_every`"),
        ("every_snake.size = 5", "`length`"),
        ("kind { name = 'rock', solid = true }\nfunction on_touch(_, it) print(it.kind == 'rock') end", "on_crash"),
        ("kind { name = 'fig' }\n> print(thing.kind == 'fig')", "edible = true"),
        ("> say('Score {snake.score}')", "\"Score \" .. snake.score"),
        ("local n = 1\n> win 'Got ${n}' print(n)", "\"Got \" .. n"),
        ("> say('Score: ' + snake.score)", "two dots"),
        ("for i = 10, 1 do print(i) end", "10, 1, -1"),
        ("for i = 1, 10, -1 do print(i) end", "never runs"),
        ("> for i = #snake.body, 1 do print(i) end", "1, -1"),
        ("local eaten = 0\n> local eaten = eaten + 1 print(eaten)", "Take `local` away"),
        ("local n = 1 print(n)\nfunction on_level() local n = 0 end", "a second `n`"),
        ("function on_die() restart_level() end", "respawn(snake)"),
        ("local colours = { 'red' }\n> snake.colour = colours[0]", "start at 1"),
        ("colours = { 'red', 'tan' }\n> snake.colour = colours[game.tick % 2]", "[game.tick % 2 + 1]"),
        ("local ready = true print(ready)\n> if raedy then win() end", "`ready`"),
        ("> if alive then win() end", "`snake.alive`"),
        ("> if True then win() end", "`true`"),
        ("for _ = 1, 2 do\nbreak print(1) end", "not checked"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_line_that_must_fail_is_an_error_that_says_what_to_write() {
    assert_named(Severity::Error, &[
        ("> use 'wrap'", "top of the file"),
        ("> medal_scores { 1, 2, 3 }", "top of the file"),
        ("> clashes_with('wrap', 'no edges')", "top of the file"),
        ("> needs_rival()", "top of the file"),
        ("function on_tick() show('a', 1) end", "only inside `on_draw`"),
        ("function on_draw() spawn('food') end", "may only look and draw"),
        ("> snake.head.x = 3", "at(x, y)"),
        ("> snake.length = 3", "grow(snake, n)"),
        ("> if snake then; grow(snak) end", "`snake`"),
        ("function on_tick(); for _ = 1, 2 do; wn();; end end", "`win`"),
        ("> print(snake.x)", "snake.head.x"),
        ("> print(thing.y)", "thing.cell.y"),
        ("> snake.speed = 2", "`game.speed`"),
        ("function on_eat(thing, snake) snake.score = 1 end", "on_eat(snake, thing)"),
        ("> score = score + 10", "`snake.score`"),
        ("> meals = meals + 1", "made first"),
        ("use 'lives'\n> print(lives)", "`snake.lives`"),
        ("function on_start() local found = 1 print(found) end\n> print(found)", "`local found` at the top"),
        ("function on_start() local found = 1 print(found) end\nprint(found)", "of line 1"),
        ("function on_tick() grow(snake) end", "game.snakes[1]"),
        ("> snake.colour = red", "\"red\""),
        ("kind { name = 'fig', colour = red }", "\"red\""),
        ("> spawn(food)", "\"food\""),
        ("> spawn('food', 3, 4)", "at(3, 4)"),
        ("> print(0 < snake.score < 5)", "0 < snake.score and snake.score < 5"),
        ("local x = 1 print(0 < x < 5)", "with `and`"),
        ("> if thing in things() then win() end", "only in a `for`"),
        ("> if thing not in things() then win() end", "only in a `for`"),
        ("> if snake then win end", "win()"),
        ("function on_crash()\n  'stop' end", "return 'stop'"),
        ("math.randomseed(os.time())", "already seeded"),
        ("function on_start() math.randomseed(os.time()) end", "already seeded"),
        ("> print(unpack({ 1 }))", "table.unpack"),
        ("local unpack = unpack", "table.unpack"),
        ("> print(math.round(1.5))", "math.floor(n + 0.5)"),
        ("<!DOCTYPE html><html>", "web page"),
        ("print（1）", "plain `(`"),
        ("n = 3 － 1", "plain `-`"),
    ]);
}

#[test]
fn ordinary_lua_draws_no_diagnostic() {
    for code in [
        "> print(loadstring or love or bit32 or 1)",
        "#!/usr/bin/env lua\n> grow(snake)",
        "load('total = 1')()\n> print(total, coroutine.wrap(print))",
        "if platform then\n  print(platform.name)\nend",
        "> count = (count or 0) + 1",
        "local unpack = unpack or table.unpack\n> print(unpack { 1 }, type(jit))",
        "> if best then print(best) end best = 3",
        "> local guard <close> = nil",
        "local items = { { kind = 'foot' } }\n> print(items[1].kind == 'foot')",
        "local shield = 0\n> if shield then shield = nil end",
        "local later\n> if later then print(later) end later = 3",
        "every_snake.shield = 0\n> if snake.shield then snake.shield = false end",
        "local names = { 'a' } names[0] = 'z'\n> print(names[0])",
        "> local body = snake.body table.remove(body) place(snake, body)",
        "> print(snake.score == 1 and 'a' or 'b', not snake.alive == not thing.solid)",
        "> while 1 do break end",
        "> say('{ and } and $5 and {unknown}')",
        "function on_turn(_, way) way = opposite(way) return way end",
        "function on_die(snake) respawn(snake) restart_level() end",
        "use 'lives'\nfunction on_die() restart_level() end",
        "kind { name = 'fig' }\nfunction on_die(_, cause) print(cause == 'fig') end\n> kill(snake, 'fig')",
        "kind { name = 'fig' }\n> print(thing.kind == 'fig') spawn('fig', nil, { edible = true })",
        "kind { name = 'fig', amount = 2, points = 3 }\n> print(thing.amount)",
        "local function double(n) local n = n * 2 return n end print(double(1))",
        "function string.shout(text) return text:upper() end\n> print(('a'):shout())",
        "local t = { 1; 2 }; print(t); (print)(1)",
    ] {
        let found = diagnostics(&[("mine.lua", &rule(code))]);
        assert!(found.is_empty(), "{code}\n{}", found[0]);
    }
}

#[test]
fn a_library_keeps_its_own_style() {
    let library = "local unused = 1
        function Helper() return love.timer, table.getn({}), not unused == 2 end
        return {}";
    assert_eq!(diagnostics(&[("mine.lua", "require 'old'"), ("lib/old.lua", library)]), []);
}

#[test]
fn a_function_of_another_file_is_traced_to_it() {
    for call in ["help()", "> help()"] {
        let mine = rule(&format!("require 'tools'\n{call}"));
        let found = diagnostics(&[("mine.lua", &mine), ("lib/tools.lua", "function help() end")]);
        let said = words(&found[0]);
        assert!(
            said.contains("is in tools.lua") && said.contains("return { help = help }"),
            "{said}"
        );
    }
}

#[test]
fn a_file_that_replaces_a_built_in_rule_by_accident_is_named() {
    let said = words(&diagnostics(&[("food.lua", "game.speed = 3")])[0]);
    assert!(
        said.contains("replaces the built-in rule `food`") && said.contains("Eating"),
        "{said}"
    );
    assert_eq!(diagnostics(&[("food.lua", "kind { name = 'food', edible = true }")]), []);
    assert_eq!(diagnostics(&[("rocks.lua", "game.speed = 3")]), []);
}

#[test]
fn a_copy_beside_its_original_is_named() {
    let beside =
        |name: &str| diagnostics(&[("mine.lua", "game.speed = 3"), (name, "game.speed = 4")]);
    for name in [
        "mine - Copy.lua",
        "mine (1).lua",
        "mine copy 2.lua",
        "Copy of mine.lua",
        "mine (Sam's conflicted copy 2027-03-14).lua",
    ] {
        let found = beside(name);
        assert!(found[0].message.contains("copy of mine.lua"), "{name}");
        assert_eq!(found[0].file, Some(format!("game/{name}")));
    }
    for name in ["mine2.lua", "mine_copycat.lua", "mine field.lua"] {
        assert_eq!(beside(name), []);
    }
}
