//! Mistakes that are found by reading, in `gridcoil check` and whenever rules are loaded.

use crate::folder::{Folder, Output};

fn check(rule: &str) -> Output {
    Folder::with(&[("mine.lua", rule)]).gridcoil("check mine.lua")
}

/// A hook that is not called before the first meal, with `body` on its second line.
fn on_eat(body: &str) -> String {
    format!("function on_eat(snake, thing)\n  {body}\nend\n")
}

#[track_caller]
fn assert_clean(output: &Output) {
    assert_eq!((output.status, output.stderr.as_str()), (0, ""));
}

#[test]
fn a_mistake_in_code_that_has_not_run_is_an_error_with_its_place_marked() {
    for (body, marked, words) in [
        ("grow(snak)", "snak", "`snake`"),
        ("do local n = 1 print(n) end grow(snake, n )", "n )", "local `n`"),
        ("spawn('fod')", "'fod'", "`food`"),
        ("print(nearest(snake.head, 'rock'))", "'rock'", "no kind"),
        ("snake.colour = 'purpel'", "'purpel'", "`purple`"),
        ("spawn('food', nil, { colour = 'bleu' })", "'bleu'", "`blue`"),
        ("print(step(snake.head, 'north'))", "'north'", "no direction"),
        ("sound('nonesuch')", "'nonesuch'", "no sound"),
        ("print(held('shfit'))", "'shfit'", "`shift`"),
        ("print(math.randon(3))", "randon", "`random`"),
        ("snake:grow()", "grow", "grow(snake)"),
        ("print(game.snakes[1].lenght)", "lenght", "`length`"),
        ("print(snake.head.X)", "X", "a cell has no field"),
        ("for _, it in ipairs(things()) do it.edibel = true end", "edibel", "`edible`"),
        ("function on_tik() end", "on_tik", "`on_tick`"),
    ] {
        let output = check(&on_eat(body));
        let marks = format!("|   {}^", " ".repeat(body.find(marked).unwrap()));
        assert_eq!(output.status, 1, "{body}");
        for expected in ["mine.lua:2: error", words, &marks] {
            assert!(output.stderr.contains(expected), "{expected} in {}", output.stderr);
        }
    }
}

#[test]
fn code_that_probably_does_nothing_is_a_warning() {
    for (rule, words) in [
        ("SPEDE = 3", "`game.speed`"),
        ("function on_eat(_, thing) if thing == 'food' then say('a') end end", "`.kind`"),
        ("function on_eat() for food in things() do remove(food) end end", "needs `ipairs`"),
        ("function on_eat() for food in ipairs(things()) do print(food.age) end end", "two names"),
        ("local function on_tick() end", "is local"),
        ("function onTick() end", "`on_tick`"),
        ("function on_tick() end\nfunction on_tick() end", "twice"),
        ("function on_tick()\nfunction on_eat() end\nend", "inside another function"),
        ("function on_eat(snake) print(snake.body[0]) end", "start at 1"),
        ("function on_eat(_, thing) print(thing.kind == 'fod') end", "`food`"),
        ("-- game.speed = 3", "only comments"),
        ("", "empty"),
    ] {
        let output = check(rule);
        assert_eq!(
            (output.status, &*output.stdout),
            (0, "1 file checked: 0 errors, 1 warning\n"),
            "{rule}"
        );
        assert!(output.stderr.contains(words), "{words} in {}", output.stderr);
    }
}

#[test]
fn code_that_may_well_work_is_left_alone() {
    for body in [
        "if thing.kind == 'rock' then spawn('rock') print(thing.hardness) end",
        "_G['to' .. 'tal'] = 1 print(total)",
        "local function spawn(text) print(text) end spawn('anything')",
        "print(pcall(function() return nothing end))",
        "snake = { size = 1 } print(snake.size)",
        "function math.double(n) return 2 * n end print(math.double(2))",
        "print(table.unpack or unpack)",
        "add_snake { ghost = true } print(snake.ghost)",
        "local owner, segment = snake_at(thing.cell) print(segment)",
        "repeat local done = true until done",
    ] {
        assert_clean(&check(&on_eat(body)));
    }
    assert_clean(&check(&format!("if false then use 'rocks' end\n{}", on_eat("spawn('rock')"))));
}

#[test]
fn check_lists_every_error_and_run_stops_at_the_first() {
    let folder = Folder::with(&[("mine.lua", &on_eat("grow(snak)\nspawn('fod')"))]);
    assert_eq!(folder.gridcoil("check mine.lua").stdout, "1 file checked: 2 errors, 0 warnings\n");
    let run = folder.gridcoil("run mine.lua --ticks 0");
    assert_eq!(run.status, 1);
    assert!(run.stderr.starts_with("mine.lua:2: error"), "{}", run.stderr);
}

#[test]
fn files_that_need_each_other_raise_no_alarm() {
    let folder =
        Folder::with(&[("a.lua", "kind { name = 'plum' }"), ("b.lua", &on_eat("spawn('plum')"))]);
    assert_clean(&folder.gridcoil("check b.lua a.lua"));
    assert_eq!(folder.gridcoil("check b.lua").status, 1);
}

#[test]
fn a_folder_is_checked_with_everything_in_it() {
    let output = Folder::with(&[
        ("game/rule.lua.txt", "game.speed = 3"),
        ("game/notes.txt", "Not a map."),
        ("game/lib/sums.lua", "return function() sound('bleep') end"),
        ("game/bots/lost.lua", "function think(me) return me.directon end"),
        ("game/levels/sealed.txt", "#########\n#.....#.#\n#########\n"),
        ("game/tests/broken.lua", "test('it', function()"),
    ])
    .gridcoil("check game");
    assert_eq!(output.stdout, "5 files checked: 2 errors, 3 warnings\n", "{}", output.stderr);
    assert!(output.stderr.contains("no snake can reach"), "{}", output.stderr);
}

#[test]
fn a_file_in_lib_is_an_error_only_once_a_rule_requires_it() {
    let part = ("game/lib/part.lua", "return love.graphics");
    let unused = Folder::with(&[("game/mine.lua", "game.speed = 3"), part]);
    assert_clean(&unused.gridcoil("check game"));
    for library in ["return (", "return function() sound('bleep') end"] {
        let folder =
            Folder::with(&[("game/mine.lua", "require 'it'"), ("game/lib/it.lua", library)]);
        assert_eq!(folder.gridcoil("check game").stdout, "2 files checked: 1 error, 0 warnings\n");
    }
}

#[test]
fn a_very_long_or_deep_expression_is_no_trouble() {
    let long = check(&on_eat(&format!("print(1{})", "+1".repeat(45_000))));
    assert!(long.status == 0 && long.stderr.contains("is not checked"), "{}", long.stderr);
    assert_clean(&check(&on_eat(&format!("print({}1{})", "(".repeat(150), ")".repeat(150)))));
}

#[test]
fn no_shipped_file_raises_an_alarm() {
    let folder = Folder::with(&[]);
    for name in ["scripts", "levels", "tests/rules"] {
        folder.copy_from_project(name);
    }
    assert_clean(
        &folder.gridcoil(
            "check scripts/rules scripts/variants scripts/mixes scripts/bots levels tests",
        ),
    );
}

#[test]
fn a_level_that_another_of_its_name_hides_is_a_warning() {
    let rule = ("game/a.lua", "levels { 'yard' }");
    let levels =
        [("game/levels/yard.txt", "....."), ("game/levels/yard.lua", "return { map = '..' }")];
    let output = Folder::with(&[rule, levels[0], levels[1]]).gridcoil("run game --ticks 0");
    assert!(output.stderr.contains("yard.lua is not used"), "{}", output.stderr);
}
