//! The functions and fields that rules use.

use crate::grid::{Cell, Direction};
use crate::project::built_in::Shelf;
use crate::test_support::{TestGame, run, scene};
use crate::world::{Event, KeyEvent, KeySet, Label};

const YARD: &str = "oo>.F .#R.M";

#[test]
fn cells_are_values_that_compare_and_work_as_keys() {
    let code = "print(at(2, 0) == me.head, ({ [at(2, 0)] = 7 })[me.head], at(1, 2) == at(2, 1))";
    run(YARD, code).prints("true 7 false");
}

#[test]
fn cells_and_directions_have_their_geometry() {
    let code = "print(table.unpack(directions))
        print(step(at(0, 0), 'up').y, direction_to(at(1, 1), at(0, 1)), opposite('up'))
        print(distance(at(0, 0), at(4, 1)), inside(at(4, 1)), inside(at(5, 1)))
        print(game.width, game.height, game.speed, today())";
    run(YARD, code).prints("up right down left; -1 left down; 5 true false; 5 2 8 2027-03-14");
}

#[test]
fn the_board_tells_walls_safe_cells_and_free_cells_apart() {
    let code =
        "for _, c in ipairs { at(3, 0), at(4, 0), at(1, 1), at(2, 1), me.tail, at(-1, 0) } do
        print(is_wall(c), is_safe(c), is_free(c)) end";
    run(YARD, code).prints(
        "false true true; false true false; true false false; \
         false false false; false false false; false false false",
    );
}

#[test]
fn snake_at_and_thing_at_say_what_is_on_a_cell() {
    let code = "local snake, segment = snake_at(at(0, 0))
        print(snake.name, segment, (snake_at(at(9, 9))))
        print(thing_at(at(4, 0)).kind, thing_at(at(4, 0), 'mud'), thing_at(at(9, 9)))";
    run(YARD, code).prints("A 3 nil; food nil nil");
}

#[test]
fn a_new_wall_removes_the_things_there() {
    let code = "set_wall(at(4, 0), true) set_wall(at(1, 1), false) print(#things('food'))";
    run(YARD, code).prints("0").shows("oo>.# ..R.M");
}

#[test]
fn free_cell_keeps_its_distance_or_gives_nil() {
    run("o>..F", "print(free_cell(1).x, free_cell(2))").prints("3 nil");
}

#[test]
fn searches_go_round_what_is_not_safe() {
    let code = "print(table.unpack(safe_directions(me)))
        print(nearest(me.head).kind, nearest(me.head, 'mud').cell.x)
        print(table.unpack(path(me.head, at(3, 0))))
        print(space_from(at(3, 0)), is_connected())";
    run("o>#F M...", code).prints("down; food 0; down right right up; 5 true");
    let code = "set_wall(at(2, 0), true) print(path(me.head, at(3, 0)), is_connected())";
    run("o>..", code).prints("nil false");
    run("... o>. ...", "print(table.unpack(safe_directions(me)))").prints("up right down");
}

#[test]
fn searches_cross_an_edge_that_wraps() {
    let source = "use 'wrap' function on_level()
        print(is_connected(), table.unpack(path(at(0, 0), at(3, 0)))) end";
    scene(".>#.", &[source]).prints("true left");
}

#[test]
fn searches_follow_the_edges_as_they_change() {
    let search = "function on_tick() print(#path(at(0, 0), at(game.width - 1, 0)))";
    let resized = format!(
        "use 'wrap' levels {{ {{ width = 9, height = 9 }}, {{ width = 12, height = 9 }} }} {search}
         if game.tick == 1 then next_level() else switch('wrap', game.tick == 3) end end"
    );
    assert_eq!(TestGame::of(&resized).wait(4).printed(), ["1", "1", "11", "1"]);
    let door = format!(
        "function on_edge(cell) if game.tick == 2 then return at(19, 0) end end {search} end"
    );
    assert_eq!(TestGame::of(&door).wait(3).printed(), ["19", "1", "19"]);
}

/// `is_survey_current` counts on `wrap` reading nothing but the size of the board.
#[test]
fn wrap_is_the_only_built_in_that_answers_for_the_edges() {
    let built_in = Shelf::OF_RULES.into_iter().flat_map(Shelf::contents);
    let answering = built_in.filter(|file| file.text.contains("on_edge"));
    assert_eq!(Vec::from_iter(answering.map(|file| file.name)), ["wrap"]);
}

#[test]
fn ten_careful_bots_play_on_the_largest_board_even_when_the_food_is_walled_in() {
    let crowd = "variant {} use 'food' levels { { width = 1000, height = 1000 } }
        for number = 1, 10 do player { name = 'Bot ' .. number, brain = bot 'careful' } end
        function on_tick()
          for _, way in ipairs(directions) do set_wall(step(things()[1].cell, way), game.tick > 2) end
        end";
    let mut game = TestGame::of(crowd);
    assert_eq!(game.wait(5).snapshot().snakes.iter().filter(|snake| snake.alive).count(), 10);
}

#[test]
fn things_stack_are_listed_oldest_first_and_can_be_removed_twice() {
    let code = "local mud = spawn('mud', at(2, 0)) spawn('food', at(2, 0))
        print(things()[1] == mud, #things(), spawn('rock').cell.x, spawn('rock'))
        remove(mud) remove(mud)";
    run("o>..", code).prints("true 2 3 nil").shows("o>FR");
}

#[test]
fn a_thing_has_the_fields_of_its_kind_unless_spawn_gives_others() {
    let source = "kind { name = 'coin', worth = 1 } function on_level()
        print(spawn('coin', at(3, 0)).worth, spawn('coin', at(4, 0), { worth = 5 }).worth)
        print(things('mud')[1].worth)
        things('mud')[1].cell = at(5, 0) end";
    scene("o>M...", &[source]).prints("1 5; nil").shows("o>.CCM");
}

#[test]
fn set_count_changes_the_stock() {
    run("o>...", "set_count('mud', 3)").shows("o>MMM");
}

#[test]
fn a_snake_describes_itself_and_its_body_is_a_copy() {
    let code = "me.body[1] = nil
        print(me.number, me.keys, me.alive, me.respawning, me.vacated)
        print(me.head.x, me.neck.x, me.tail.x, #me.body, me.length, me.color == me.colour)";
    run(YARD, code).prints("1 arrows true false nil; 2 1 0 3 3 true");
}

#[test]
fn growing_takes_back_the_vacated_cell_and_stacks_the_rest() {
    let source = "function on_tick() if game.tick == 1 then grow(game.snakes[1], 2) end end";
    let mut game = scene("o>...", &[source]);
    game.wait(1).shows("oo>..").wait(1).shows("ooo>.").wait(1).shows(".ooo>");
}

#[test]
fn shrinking_never_goes_below_one() {
    let code = "grow(me, -1) print(me.length) shrink(me) print(me.length)
        shrink(me, 9) print(me.length, me.neck)";
    run("oooo>", code).prints("4; 3; 1 nil");
}

#[test]
fn place_and_add_segment_allow_gaps() {
    run("o>...", "place(me, { at(0, 0), at(2, 0) }, 'left') add_segment(me, at(4, 0))")
        .shows("<.o.o");
}

#[test]
fn a_dead_snake_keeps_its_body_but_is_on_no_cell() {
    let code = "kill(me) print(me.length, is_free(me.head), #snakes(), #game.snakes)";
    run("o>b>", code).prints("2 true 1 2");
}

#[test]
fn snakes_can_be_added_and_removed() {
    let code = "remove(game.snakes[2])
        add_snake { cells = { at(3, 1) }, direction = 'up', brain = function() return 'left' end }";
    run("o>.. b>..", code).wait(1).shows(".o>. ..<.");
}

#[test]
fn each_snake_gets_its_own_copy_of_a_declared_table() {
    let source = "every_snake.bag = {} function on_level()
        table.insert(game.snakes[1].bag, 1) print(#game.snakes[1].bag, #game.snakes[2].bag) end";
    scene("o>b>", &[source]).prints("1 0");
}

#[test]
fn every_counts_ticks_and_held_follows_a_key() {
    let source = "function on_tick() if every(2) then print(game.tick, held('right')) end end";
    let (mut game, key) = (scene("o>....", &[source]), KeySet::Arrows.key(Direction::Right));
    game.timeline.key(KeyEvent::Press(key));
    game.wait(2).timeline.key(KeyEvent::Release(key));
    game.wait(2).prints("2 true; 4 false");
}

#[test]
fn chance_stays_in_range_and_shuffles_in_place() {
    let code = "local seen, list = {}, { 1, 2, 3, 4, 5, 6, 7, 8, 9 }
        for _ = 1, 99 do seen[math.random(3)] = 1 seen[pick { 4, 5 }] = 1 end
        shuffle(list) print(#seen, seen[0], pick {}, table.concat(list) == '123456789')
        table.sort(list) print(table.concat(list))";
    run(YARD, code).prints("5 nil nil false; 123456789");
}

#[test]
fn output_reaches_the_snapshot() {
    let source = "function on_tick() say('hello') sound('coin') print(1, nil) end
        function on_draw()
          show('Tick', game.tick) fill(at(0, 0), 'red') label(at(1, 0), 'here')
          paint(game.snakes[1], 2, '#ff0000')
        end";
    let mut game = scene("o>.", &[source]);
    assert_eq!(game.wait(1).printed(), ["1\tnil"]);
    let (events, drawing) = (&game.snapshot().events, &game.snapshot().drawing);
    assert_eq!(events[..], [Event::Said("hello".into()), Event::Sound("coin".into())]);
    assert_eq!(drawing.shown, [("Tick".into(), "1".into())]);
    assert_eq!(drawing.labels, [Label::plain(Cell { x: 1, y: 0 }, "here".into())]);
    assert_eq!(drawing.paints, [(game.snake(1).id, 1, drawing.fills[0].1)]);
}

#[test]
fn a_name_that_nothing_declared_is_an_error_that_names_it() {
    for source in [
        "function on_tick() print(mystery) end",
        "function on_tick() print(game.mystery) end",
        "function on_tick() game.snakes[1].mystery = 1 end",
        "function on_tick() spawn('mystery') end",
        "function on_mystery() end",
    ] {
        let error = TestGame::error_of(source).to_string();
        assert!(error.contains("mystery") && error.contains("mine.lua:1"), "{error}");
    }
}

#[test]
fn one_item_of_a_list_is_the_same_however_it_is_reached() {
    let rule = "player { name = 'Blue', keys = 'wasd' } player { name = 'Red', keys = 'ijkl' }
        function on_level()
          remove(game.snakes[2])
          local all, me = game.snakes, game.snakes[1]
          local first, body = all[1], me.body
          print(first, #all, game.snakes[2], all[2], game.snakes[3], game.snakes[0 + 300])
          print(#body, me.body[1] == body[1], me.body[3] == me.tail, me.body[4], table.remove(me.body) == body[3])
          print((('snakes'):gsub('.+', setmetatable({}, { __index = function(_, key) return #game[key] end }))))
        end";
    let printed = TestGame::printed_by(rule);
    assert_eq!(printed, ["Green\t2\tRed\tRed\tnil\tnil", "3\ttrue\ttrue\tnil\ttrue", "2"]);
}

#[test]
fn one_segment_of_a_long_snake_is_read_without_copying_the_rest() {
    let rule = "every_snake.length = 5000
        function on_tick() for _ = 1, 1e5 do assert(segment(game.snakes[1], 2)) end end";
    assert_eq!(TestGame::of(rule).play(".").snapshot().tick, 1);
}

#[test]
fn segment_gives_one_cell_of_a_body_and_nil_past_either_end() {
    let code = "print(segment(me, 1) == me.head, segment(me, 2), segment(me, 3) == me.tail)
        print(segment(me, 0), segment(me, 4), segment(me, -1))";
    run("oo>", code).prints("true (1, 0) true; nil nil nil");
}

#[test]
fn a_rule_whose_own_variable_is_called_segment_works_and_is_not_warned() {
    let mut game =
        TestGame::of("segment = 0 function on_tick() segment = segment + 1 print(segment) end");
    game.wait(1).save("segment = 0 function on_tick() segment = segment + 10 print(segment) end");
    game.wait(1).prints("1; 11");
    assert_eq!(game.timeline.version().warnings, []);
}
