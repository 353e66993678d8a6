//! What `tune`, `key_hint`, `tick_on_key`, `remember` and `keep` accept and refuse.

use crate::project::Semantics;
use crate::test_support::{TestGame, recipe};

#[test]
fn a_mistake_in_a_tune_a_hint_or_what_is_kept_is_named() {
    let in_a_tick = |line| format!("function on_tick() {line} end");
    for (source, words) in [
        ("tune { name = 'a', notes = 'C4 H4' }".into(), "`H4` is not a note"),
        ("tune { name = 'a', notes = 'C9' }".into(), "`C9` is not a note"),
        ("tune { name = 'a', notes = '. -' }".into(), "at least one note"),
        ("tune { name = 'a', notes = ('C4 '):rep(200) }".into(), "too long"),
        ("tune { name = 'a', note = 'C4' }".into(), "no key called `note`"),
        ("for n = 1, 101 do tune { name = 'a' .. n, notes = 'C4' } end".into(), "too many tunes"),
        ("key_hint('space', 'jump')".into(), "no key called `space`"),
        ("key_hint('x', ('a'):rep(31))".into(), "1 to 30 characters"),
        ("tick_on_key()".into(), "true or false"),
        ("keep('a', 1)".into(), "needs the board"),
        (in_a_tick("keep('a')"), "something to keep"),
        (in_a_tick("keep('a', { game.snakes[1] })"), "cannot keep a snake"),
        (in_a_tick("keep('a', print)"), "cannot keep a function"),
        (in_a_tick("keep('a', '\\xff')"), "not UTF-8"),
        (in_a_tick("local t = {} t[1] = t keep('a', t)"), "8 deep"),
        (in_a_tick("keep('a', ('x'):rep(40000)) keep('b', ('x'):rep(40000))"), "too much to keep"),
        (in_a_tick("for n = 1, 201 do keep('a' .. n, n) end"), "too much to keep"),
        // These never run here, so it is the check on saving that finds them.
        ("function on_click() tune { name = 'a', notes = 'C4' } end".into(), "top of the file"),
        ("function on_draw() if game.tick > 99 then keep('a', 1) end end".into(), "only look"),
        (
            "tune { name = 'jig', notes = 'C4' } function on_click() sound('jog') end".into(),
            "`jog`",
        ),
    ] {
        let message = TestGame::error_of(&source).message;
        assert!(message.contains(words), "{source}\n{message}");
    }
}

#[test]
fn a_value_comes_back_as_a_copy_unless_its_type_is_not_the_default_s() {
    let rule = "function on_start()
        local kept = { 1, 2.0, 0.1 + 0.2, [9] = 'é\\n', [at(1, 2)] = false, cell = { at(-3, 4) } }
        keep('a', kept)
        kept[1] = 5
        local back = remember('a', {})
        print(back[1], back[2], back[3] == 0.1 + 0.2, back[9], back[at(1, 2)], back.cell[1].x)
        keep('far', math.huge)
        print(remember('a', 7), remember('b', 'none'), remember('far', 0))
        keep('a', nil)
        print(remember('a'))
    end";
    assert_eq!(TestGame::printed_by(rule), ["1\t2.0\ttrue\té\n\tfalse\t-3", "7\tnone\tinf", "nil"]);
}

#[test]
fn rules_do_not_share_names_and_a_save_does_not_take_what_was_kept_for_an_edit() {
    let mine = "local best = remember('best', 0)
        function on_tick() best = best + 1 keep('best', 100) print(best) end";
    let other = "function on_tick() print(remember('best', 'none')) end";
    let mut game =
        TestGame::with("mine.lua other.lua", &[("mine.lua", mine), ("other.lua", other)]);
    game.wait(1).save(&format!("{mine} -- saved"));
    assert_eq!(game.wait(1).printed(), ["1", "none", "2", "none"]);
}

#[test]
fn a_rule_s_own_names_win_and_an_older_game_has_none_of_the_new_ones() {
    let own = "tune, on_click, game.keep = 1, 2, 3
        function remember() return 4 end
        function on_start() print(tune + on_click + game.keep + remember()) end";
    assert_eq!(TestGame::printed_by(own), ["10"]);

    let mut older = recipe("mine.lua");
    older.semantics = Semantics::First;
    let lists = "for name in pairs(_G) do print(name) end";
    let names = TestGame::start(older, &[("mine.lua", lists)], 1).unwrap().printed();
    assert!(names.contains(&"sound".to_owned()) && !names.contains(&"keep".to_owned()));
}

fn hints(game: &TestGame) -> String {
    let hints = game.snapshot().senses.key_hints.iter();
    Vec::from_iter(hints.map(|(key, text)| format!("{} {text}", key.name()))).join(", ")
}

#[test]
fn a_silent_rule_shows_no_key_and_takes_no_turns_until_it_wakes() {
    let switcher = "use 'quiet' key_hint('b', 'bark')
        function on_tick() switch('quiet', game.tick ~= 1) end";
    for quiet in [
        "key_hint('x', 'zap') tick_on_key(true)",
        "function on_start() key_hint('x', 'zap') tick_on_key(true) end",
    ] {
        let mut game = TestGame::with("mine.lua", &[("mine.lua", switcher), ("quiet.lua", quiet)]);
        for is_awake in [true, false, true] {
            assert_eq!(hints(&game).contains("x zap"), is_awake, "{quiet}");
            assert!(hints(&game).contains("b bark"));
            assert_eq!(game.snapshot().ticks_on_key, is_awake, "{quiet}");
            game.play("U");
        }
    }
}

#[test]
fn a_hook_can_give_and_take_a_key_hint_and_its_hints_leave_with_its_rule() {
    let mut game = TestGame::of(
        "key_hint('x', 'zap')
         function on_tick() key_hint('x', false) key_hint('c', 'go ' .. game.tick) end",
    );
    assert_eq!(hints(&game), "x zap");
    assert_eq!(hints(game.wait(2)), "c go 2");
    game.recipe.rules = vec!["wrap".to_owned()];
    game.reload().unwrap();
    assert_eq!(hints(&game), "");
}
