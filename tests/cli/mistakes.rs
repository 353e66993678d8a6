//! Beginners' mistakes: each is reported on its own line, in words that say what to do.

use crate::folder::Folder;

/// Code, the line to blame, and words that the explanation holds.
type Case = (&'static str, usize, &'static str);

const JARGON: &str = "<eof>|<name>| near |unexpected symbol|attempt to|userdata|upvalue|bad argument|mlua|panic|traceback";

fn report(code: &str) -> (i32, String) {
    let output = Folder::with(&[("my.lua", code)]).gridcoil("run my.lua");
    (output.status, output.stderr)
}

fn assert_explained(cases: &[Case]) {
    let wrong = cases.iter().filter_map(|&(code, line, words)| {
        let (status, report) = report(code);
        let error =
            &report[report.find(&format!("my.lua:{line}: error")).unwrap_or(report.len())..];
        // The excerpt would hold the words by itself.
        let said: String = error.lines().filter(|line| !line.contains(" | ")).collect();
        let is_plain = !JARGON.split('|').any(|jargon| said.contains(jargon));
        (status != 1 || !said.contains(words) || !is_plain)
            .then(|| format!("{code}\nshould say {words:?} on line {line}, but:\n{report}"))
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn habits_from_other_languages_get_luas_spelling() {
    assert_explained(&[
        ("if 1 != 2 then end", 1, "`~=`"),
        ("if 1 === 2 then end", 1, "`==`, not"),
        ("if !ready then end", 1, "`not`"),
        ("if a && b then end", 1, "`and`"),
        ("if a || b then end", 1, "`or`"),
        ("game.speed *= 2", 1, "game.speed = game.speed * 2"),
        ("n = 0\nn++", 2, "n = n + 1"),
        ("n = 2 ** 3", 1, "`^`"),
        ("n = 1\n// faster now\nm = 2", 2, "`--`"),
        ("n = 1\n# don't stop", 2, "`--`"),
        ("/* a note */", 1, "`--[[`"),
        ("if a then\n  b()\nelif c then\n  d()\nend", 3, "`elseif`"),
        ("if a then\n  b()\nelse if c then\n  d()\nend", 3, "one word"),
        ("if ready:\n  say('go')\nend", 1, "`then`"),
        ("while (a) {\n}", 1, "`do`"),
        ("function on_tick() {\n  say('a')\n}", 1, "no `{`"),
        ("def on_tick():\n  pass", 1, "`function`"),
        ("let n = 1", 1, "`local`"),
        ("const n = 1", 1, "`local`"),
        ("f = x => x", 1, "`function`"),
        ("for i in range(3):\n  print(i)", 1, "for i = 1, 10"),
        ("for (i = 0; i < 3; i++) {}", 1, "for i = 1, 10"),
        ("import random", 1, "no `import`"),
        ("list = [1, 2]", 1, "{ 1, 2, 3 }"),
        ("kind { name: 'fig' }", 1, "`=`, not `:`"),
        ("for i = 1, 2 do\n  continue\nend", 2, "no `continue`"),
        ("say(‘hi’)", 1, "straight quotes"),
        ("n = 3 – 1", 1, "long dash"),
        ("n =\u{a0}1", 1, "special space"),
        ("If a then end", 1, "`if`, not `If`"),
        ("n = True", 1, "`true`"),
        ("n = None", 1, "`nil`"),
        ("n = len({})", 1, "#list"),
        ("console.log(1)", 1, "print("),
        ("io.open('a')", 1, "no file, program or network"),
    ]);
}

#[test]
fn code_that_cannot_be_read_says_what_is_missing() {
    assert_explained(&[
        ("while n = 1 do end", 1, "`==`"),
        ("n == 1", 1, "one `=`"),
        ("say('hi)\nn = 1", 1, "closing quote"),
        ("n = 1\n--[[ a note\nm = 2", 2, "`]]`"),
        ("kind {\n  name = 'fig'\n  count = 2\n}", 2, "comma"),
        ("print(1\nn = 2", 1, "no `)`"),
        ("print(1))", 1, "nothing to close"),
        ("local end = 3", 1, "own words"),
        ("if a\n  b()\nend", 1, "`then`"),
        ("for i = 1, 3\n  b()\nend", 1, "`do`"),
        ("function on_tick\nend", 1, "`(`"),
        ("n = 2x", 1, "not a number"),
        ("n =", 1, "a value should come after `=`"),
        ("n = 1\nbreak\nm = 2", 2, "inside a loop"),
        ("function f()\n  return 1\n  say('a')\nend", 3, "after `return`"),
        ("function f()\n  for i = 1, 2 do\n    g()\n  h()\nend", 2, "this `for` has no `end`"),
        ("function f()\n  g()\n\nfunction h()\n  g()\nend", 1, "this `function` has no `end`"),
        ("function f()\n  g()\n  end\n  h()\nend", 3, "nothing to close"),
        ("s = 'a != b' -- x += 1\nif s then", 2, "this `if` has no `end`"),
    ]);
}

#[test]
fn errors_while_running_name_the_variable() {
    assert_explained(&[
        ("local bag\nprint(bag.size)", 2, "`bag` is nil"),
        ("local n = 3\nn()", 2, "`n` is a number"),
        ("local n\nprint(n + 1)", 2, "arithmetic"),
        ("local n\nprint(n > 1)", 2, "cannot compare"),
        ("local n\nprint('a' .. n)", 2, "cannot join"),
        ("print('score ' + 1)", 1, "two dots"),
        ("local list = { {} }\nprint(list[0].x)", 2, "start at 1"),
        ("local list = {}\nprint(list.length + 1)", 2, "#list"),
        ("function on_spawn(snake)\n  snake:grow()\nend", 2, "grow("),
        ("table.push({}, 1)", 1, "table.insert"),
        ("math.randon(3)", 1, "math.random"),
        ("math.floor('many')", 1, "needs a number"),
        ("for i = 1, {} do end", 1, "counts with numbers"),
        ("print(1.5 | 1)", 1, "whole number"),
        ("local n = 0\nprint(1 // n)", 2, "by zero"),
        ("local n = 0\nprint(1 % n)", 2, "by zero"),
        ("for _ in ipairs(nil) do end", 1, "needs a list"),
        ("for _ in pairs(nil) do end", 1, "a table"),
        ("for item in { 1 } do end", 1, "ipairs(list)"),
        ("error('out of figs: 3')", 1, "error: out of figs: 3"),
        ("error({})", 1, "no text"),
        ("local apples = 1\nprint(aples)", 2, "`apples`"),
        ("do local n = 1 end\nprint(n)", 2, "own block"),
    ]);
}

#[test]
fn the_blame_goes_to_the_line_that_needs_changing() {
    assert_explained(&[
        (
            "function f()\n  for i = 1, 99 do local n = i end\nend\nwhile true do\n  f()\nend",
            4,
            "loop",
        ),
        ("function on_tick()\n  repeat\n    space_from(at(0, 0))\n  until false\nend", 2, "loop"),
        (
            "function on_move()\n  if game.tick < 0 then return false end\n  return 'left'\nend",
            3,
            "a cell",
        ),
        ("use 'lives'\nevery_snake.lives = 'three'", 2, "lives"),
        ("function on_spawn(snake)\n  snake.lives = nil\nend\nuse 'lives'", 2, "lives"),
    ]);
}

#[test]
fn the_wrong_word_is_marked() {
    for (code, marks) in [("n = 1 != 2", "|       ^^\n"), ("print(nope)", "|       ^^^^\n")] {
        let (_, report) = report(code);
        assert!(report.contains(marks), "{report}");
    }
}
