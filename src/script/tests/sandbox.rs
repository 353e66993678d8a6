//! What keeps a game repeatable, and keeps a rule's mistakes from costing it.

use crate::project::{Recipe, Semantics};
use crate::test_support::{FIRST_CLASSIC, TestGame, recipe, run};
use crate::world::Stream;

/// The numbers come from a separate implementation of FNV-1a, SplitMix64 and xoshiro256++.
#[test]
fn a_stream_never_changes() {
    let mut stream = Stream::new(1, "food");
    assert_eq!([(); 2].map(|()| stream.bits()), [0x6e6e349e3bed4523, 0x10cb8d3cc15efc11]);
    assert_eq!([(); 6].map(|()| stream.index(10)), [6, 1, 6, 8, 3, 3]);
    assert_eq!(stream.fraction(), 0.6601410969152745);
}

#[test]
fn adding_a_rule_that_uses_chance_does_not_move_the_food() {
    let meals = |source: &str| {
        let mut game = TestGame::with("wrap mine.lua", &[("mine.lua", source)]);
        [(); 10].map(|()| game.wait(1).snapshot().things[0].cell)
    };
    let plain = "use('expire', { ticks = 1 })";
    let dice =
        format!("{plain} function on_draw() end function on_move() math.random() free_cell() end");
    assert_eq!(meals(plain), meals(&dice));
    assert!(meals(plain).windows(2).any(|pair| pair[0] != pair[1]));
}

#[test]
fn pairs_and_next_go_in_sorted_order() {
    let code = "local t, keys = { 'x', 'y', pear = 1, apple = 1, fig = 1, [10] = 1 }, {}
        for key in pairs(t) do keys[#keys + 1] = key end
        print(table.unpack(keys))
        keys = {}
        for key in next, t do keys[#keys + 1] = key end
        print(table.unpack(keys))";
    run("o>", code).prints("1 2 10 apple fig pear; 1 2 10 apple fig pear");
}

#[test]
fn sorting_is_stable() {
    let code = "local list = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 }
        table.sort(list, function(a, b) return a % 2 < b % 2 end) print(table.unpack(list))";
    run("o>", code).prints("2 4 6 8 10 12 1 3 5 7 9 11");
}

#[test]
fn no_text_holds_an_address() {
    let code = "for _, it in ipairs { {}, print, function() end, me, me.head, game } do
        print(it, tostring(it), string.format('%s', it), ('%s'):format(it),
          select(2, pcall(string.format, '%p', it))) end";
    let lines = run("o>", code).printed();
    assert!(lines.len() == 6 && !lines.concat().contains("0x"), "{lines:?}");
}

#[test]
fn files_clocks_and_loaders_are_out_of_reach() {
    for name in ["io", "os", "loadfile", "dofile", "debug", "package"] {
        let error = TestGame::error_of(&format!("local it = {name}")).to_string();
        assert!(error.contains(name) && error.contains("mine.lua:1"), "{error}");
    }
}

#[test]
fn brains_on_draw_and_on_edge_may_not_change_the_world() {
    for change in ["grow(game.snakes[1])", "game.snakes[1].score = 1", "game.coins = 1", "win()"] {
        let source = |hook| {
            format!(
                "game.coins = 0 function on_level() step(at(0, 0), 'up') end
                 function {hook}()\n{change}\nend"
            )
        };
        TestGame::of(&source("on_tick")).wait(1);
        for hook in ["think", "on_draw", "on_edge"] {
            let error = TestGame::error_of(&source(hook)).to_string();
            assert!(error.contains("mine.lua:3"), "{change} in {hook}: {error}");
        }
    }
}

#[test]
fn on_edge_may_not_use_chance() {
    let source =
        "function on_tick() step(at(0, 0), 'up') end\nfunction on_edge() math.random() end";
    assert!(TestGame::error_of(source).to_string().contains("mine.lua:2"));
}

#[test]
fn an_endless_loop_is_stopped_at_its_line_and_the_game_is_kept() {
    for endless in
        ["while true do end", "while true do pcall(function() while true do end end) end"]
    {
        let mut game = TestGame::of(&format!(
            "function on_tick()\nif game.tick == 3 then\n{endless}\nend end"
        ));
        let before = game.wait(2).snake(1).clone();
        let error = game.try_play(".").unwrap_err().to_string();
        assert!(error.contains("mine.lua:3"), "{error}");
        assert_eq!(game.snake(1), &before);
        game.save("function on_tick() print(game.tick) end");
        game.wait(1).prints("3");
    }
}

#[test]
fn a_mistake_in_a_call_is_blamed_on_the_line_that_made_it() {
    for mistake in ["grow(nil)", "step(at(0, 0), 'north')", "table.sort { 1, 'a' }", "pairs(nil)"] {
        let error = TestGame::error_of(&format!("function on_tick()\n{mistake}\nend")).to_string();
        assert!(error.contains("mine.lua:2"), "{error}");
    }
}

#[test]
fn finalisers_and_weak_tables_are_accepted_and_have_no_effect() {
    let mut game = TestGame::of(
        "use 'wrap'
         local class = { __gc = error, __mode = 'v' }
         local cache = setmetatable({ kept = {} }, class)
         every_thing.bag = setmetatable({}, class)
         function on_tick()
           class.__gc = function() while true do end end
           for _ = 1, 20 do remove(spawn('food')) end
           if game.tick == 100 then print(cache.kept ~= nil) end
         end",
    );
    game.wait(100).prints("true");
}

#[test]
fn the_length_of_a_table_with_gaps_is_the_same_in_a_game_and_in_its_replay() {
    let source = "use 'wrap'
         local t = { a = 1, b = 2, c = 3 }
         function on_tick()
           t[math.random(12)] = 1; t[math.random(12)] = nil
           t['k' .. math.random(9)] = 1; t['k' .. math.random(9)] = nil
           local key = {}; t[key] = 1; t[key] = nil
           game.snakes[1].score = game.snakes[1].score + #t
         end";
    for (semantics, expected) in [(Semantics::First, 1359), (Semantics::Second, 1503)] {
        let recipe = Recipe { semantics, ..recipe("mine.lua") };
        let mut game = TestGame::start(recipe, &[("mine.lua", source), FIRST_CLASSIC], 1).unwrap();
        let score = game.wait(500).snake(1).score;
        game.timeline.console("error('a slip')").unwrap_err();
        game.finish_work();
        assert_eq!((score, game.snake(1).score), (expected, expected));
        assert_eq!(game.wait(1).snapshot().tick, 501);
    }
}

#[test]
fn trigonometry_and_packing_are_lua_s_own_but_for_what_systems_disagree_on() {
    let printed = TestGame::printed_by(
        "print(math.sin('0'), math.atan(1) * 4 == math.pi, math.atan(0, -1) == math.pi)
         print(math.log(1000, 10), math.log(8, 2), pcall(math.cos, 'x'))
         print(string.packsize('lLT'), #string.pack('s', 'ab'), #string.pack('s1', 'ab'))
         print(string.unpack('<l', string.pack('<l', -1 << 40)) == -1 << 40)",
    );
    assert_eq!(printed[0], "0.0\ttrue\ttrue");
    assert!(printed[1].starts_with("3.0\t3.0\tfalse\t") && printed[1].contains("number expected"));
    assert_eq!(printed[2..], ["24\t10\t3", "true"]);
}

#[test]
fn powers_that_a_pupil_can_work_out_are_exact() {
    let printed = TestGame::printed_by(
        "for n = 0, 22 do assert(10 ^ n == tonumber('1e' .. n) and 2 ^ -n == 1 / (1 << n), n) end
         for n = 1, 999 do assert((n * n) ^ 0.5 == n and n ^ 3 == n * n * n, n) end
         print(10 ^ -1 == 0.1, 10 ^ -2 == 0.01, 10 ^ -3 == 0.001, math.exp(0), math.log(1))",
    );
    assert_eq!(printed, ["true\ttrue\ttrue\t1.0\t0.0"]);
}
