//! The phases of a tick, in order. Judging is in `crashes`.

use crate::grid::Direction::{Down, Left, Right, Up};
use crate::test_support::{TestGame, scene};
use crate::world::{KeySet::Arrows, Status};

const OPEN: &str = "..... ..... oo>.. ..... .....";
const DEATHS: &str = "function on_die(snake, cause) print(snake.name, cause) end";

#[test]
fn hooks_run_in_the_order_of_the_phases() {
    let source = "
        function on_key(key) print('key', key, game.tick) after(0, function() print('timer') end) end
        function on_turn() print('turn') end
        function on_move() print('move') end
        function on_crash() print('crash') end
        function on_touch() print('touch') end
        function on_eat() print('eat') end
        function on_die() print('die') end
        function on_tick() print('tick') end
        function on_draw() print('draw', game.tick) end";
    let mut game = scene("..F. oo>. .bb>", &[source]);
    game.prints("draw 0").play("U");
    game.prints("key up 1; turn; move; move; crash; touch; eat; die; timer; tick; draw 1");
}

#[test]
fn snakes_go_in_order_and_for_each_the_rules_in_order() {
    let rules = [1, 2].map(|rule| format!("function on_move(s) print(s.name .. {rule}) end"));
    scene("o>. b>.", &[&rules[0], &rules[1]]).wait(1).prints("A1; A2; B1; B2");
}

#[test]
fn three_quick_keys_steer_one_a_tick_and_a_fourth_is_lost() {
    let mut game = scene(OPEN, &[]);
    game.tap(Arrows, Up).tap(Arrows, Left).tap(Arrows, Up).tap(Arrows, Right);
    assert_eq!([(); 4].map(|()| game.wait(1).snake(1).direction), [Up, Left, Up, Up]);
}

#[test]
fn after_a_dropped_or_refused_key_the_next_is_tried() {
    let source = "function on_turn(_, way) print(way) if way == 'up' then return false end end";
    let mut game = scene(OPEN, &[source]);
    game.tap(Arrows, Right).tap(Arrows, Up).tap(Arrows, Down).wait(1).prints("up; down");
    game.shows("..... ..... .oo.. ..v.. .....");
}

#[test]
fn the_host_does_not_forbid_reversing() {
    scene(OPEN, &[DEATHS]).play("L").prints("A self");
}

#[test]
fn an_earlier_rule_may_refuse_the_direction_that_a_later_one_chose() {
    let always_left = "function on_turn() return 'left' end";
    scene("... ... .^. .o.", &["use 'no_reverse'", always_left]).play("R").shows("... ... <o. ...");
    scene("..... oo>..", &["use 'no_reverse'", always_left]).play("U").shows("..... .oo>.");
}

#[test]
fn a_slow_snake_takes_a_key_only_when_it_is_due_to_move() {
    let mut game = scene("... o>.", &["function on_spawn(snake) snake.move_every = 2 end"]);
    game.play("U").shows("... o>.").wait(1).shows(".^. .o.");
}

#[test]
fn each_on_move_sees_the_answer_of_the_one_before() {
    let leap = "function on_move(_, to) print(to.x) return step(to, 'right') end";
    scene("o>...", &[leap, leap]).wait(1).prints("2; 3").shows(".o..>");
}

#[test]
fn on_move_sees_a_target_off_the_board_and_its_answer_goes_to_on_edge() {
    scene(".o>", &["function on_move(_, to) print(to.x) end"]).wait(1).prints("3");
    scene(".o>.", &["use 'wrap' function on_move() return at(4, 0) end"]).wait(1).shows(">.o.");
}

#[test]
fn false_or_a_kill_ends_the_on_move_chain() {
    let later = "function on_move() print('asked') end";
    scene("o>.", &["function on_move() return false end", later]).wait(1).prints("").shows("o>.");
    scene("o>.", &["function on_move(s) kill(s) end", later]).wait(1).prints("").shows("ox.");
}

#[test]
fn the_first_cell_from_on_edge_is_used() {
    let to = |x| format!("function on_edge() return at({x}, 0) end");
    scene("..o>", &["function on_edge() end", &to(1), &to(0)]).wait(1).shows(".>.o");
}

#[test]
fn everything_under_a_head_is_touched_and_only_the_edible_eaten() {
    let source = "function on_touch(_, thing) print('touch', thing.kind) end
                  function on_eat(_, thing) print('eat', thing.kind) end";
    scene("o>MF..", &[source]).wait(4).prints("touch mud; touch food; eat food").shows("..M.o>");
}

#[test]
fn a_thing_removed_by_on_touch_is_not_eaten() {
    let source = "function on_touch(_, it) remove(it) end function on_eat() print('eat') end";
    scene("o>F.", &[source]).wait(2).prints("").shows("..o>");
}

#[test]
fn a_head_that_stays_touches_nothing() {
    let source = "function on_move() if game.tick > 1 then return false end end
                  function on_touch() print(game.tick) end";
    scene("o>M.", &[source]).wait(3).prints("1");
}

#[test]
fn two_heads_on_one_food_both_eat_it() {
    let source = "function on_crash() return 'pass' end
                  function on_eat(snake) print(snake.name) end
                  function on_tick() print(#things()) end";
    scene("o>F<b", &[source]).wait(1).prints("A; B; 0");
}

#[test]
fn a_snake_dies_once_a_tick_and_a_death_in_on_tick_is_told_after_it() {
    let source = "function on_tick()
        kill(game.snakes[1], 'first') kill(game.snakes[1], 'second') print('tick') end";
    scene(OPEN, &[source, DEATHS]).wait(1).prints("tick; A first");
}

#[test]
fn things_age_before_timers_and_timers_run_when_due() {
    let source = "function on_level()
        after(2, function() print('b', game.tick, things()[1].age) end)
        after(1, function() print('a', game.tick) end)
        after(2, function() print('c') end) end";
    scene("Mo>....", &[source]).wait(4).prints("a 1; b 2 2; c");
}

#[test]
fn the_first_verdict_stands_even_over_a_death() {
    for (code, status) in [("win() lose()", Status::Won), ("lose() win()", Status::Lost)] {
        let source = format!("function on_die() {code} end");
        assert_eq!(scene("o>", &[&source]).wait(1).snapshot().status, status);
    }
}

#[test]
fn the_game_is_lost_with_its_last_keyboard_snake() {
    let bot = "function on_level() add_snake { cells = { at(0, 2) }, direction = 'right',
                   brain = function() end } end";
    let mut game = scene("...o> ..b>. .....", &[bot]);
    assert_ne!(game.wait(1).snapshot().status, Status::Lost);
    assert_eq!(game.wait(1).snapshot().status, Status::Lost);
    assert!(game.snake(3).alive);
}

#[test]
fn with_no_keyboard_players_the_game_is_lost_with_its_last_snake() {
    let mut game = TestGame::of(
        "variant {} levels { { map = '...>.' } } player { name = 'A', brain = function() end }",
    );
    assert_ne!(game.wait(1).snapshot().status, Status::Lost);
    assert_eq!(game.wait(1).snapshot().status, Status::Lost);
}

#[test]
fn a_level_builds_starts_spawns_begins_stocks_and_draws() {
    let mut game = TestGame::of(
        "local level = { width = 9, height = 9, build = function() print('build') end }
         levels { level, level }
         function on_start() print('start') end
         function on_spawn() print('spawn') end
         function on_level()
           print('level', game.level, game.level_count, #things())
           after(2, function() print('stale timer') end)
         end
         function on_tick() next_level() end
         function on_draw() print('draw', #things()) end",
    );
    game.prints("build; start; spawn; level 1 2 0; draw 1");
    game.wait(1).prints("build; spawn; level 2 2 0; draw 1");
    assert_eq!(game.wait(1).snapshot().status, Status::Won);
}

#[test]
fn a_respawn_or_restart_resets_length_direction_and_keys_but_not_score_or_fields() {
    for again in ["kill(me) respawn(me)", "restart_level()"] {
        let mut game = TestGame::of(&format!(
            "every_snake.coins = 0
             function on_spawn(me) print(me.length, me.direction, me.score, me.coins) end
             function on_tick()
               local me = game.snakes[1]
               if game.tick == 1 then grow(me, 2) me.score, me.coins = 5, 7 {again} end
             end"
        ));
        game.tap(Arrows, Up).tap(Arrows, Left).tap(Arrows, Down).wait(1);
        game.prints("3 right 0 0; 3 right 5 7");
        assert_eq!(game.wait(1).snake(1).direction, Right);
    }
}

fn placed(level: &str) -> TestGame {
    TestGame::of(&format!("variant {{}} player {{ keys = 'arrows' }} levels {{ {{ {level} }} }}"))
}

#[test]
fn with_no_mark_the_first_snake_takes_the_centre_and_faces_right() {
    placed("width = 10, height = 2").shows(".......... ...oo>....");
}

#[test]
fn with_no_room_on_the_right_a_snake_faces_along_the_longest_safe_run() {
    placed("map = '..\\n..\\np.\\n..\\n..\\n..\\n..'").shows("o. o. v. .. .. .. ..");
}

#[test]
fn a_body_with_no_room_is_stacked_and_unfolds() {
    placed("map = '#>....'").shows("#>....").wait(1).shows("#o>...").wait(2).shows("#.oo>.");
}

#[test]
fn snakes_take_the_start_marks_in_reading_order() {
    let mut game = TestGame::of(
        "variant {} player { name = 'A', keys = 'arrows' } player { name = 'B', keys = 'wasd' }
         levels { { map = '..<..\\n..>..' } }",
    );
    game.shows("..<oo oo>..");
    assert_eq!((game.snake(1).direction, game.snake(2).direction), (Left, Right));
}

#[test]
fn the_first_cell_from_on_stock_is_used() {
    let pear = "kind { name = 'pear' } function on_tick() set_count('pear', 1) end";
    let on =
        |x| format!("function on_stock(kind) if kind == 'pear' then return at({x}, 0) end end");
    scene("o>.....", &[pear, "function on_stock() end", &on(5), &on(4)]).wait(1).shows(".o>..P.");
}

#[test]
fn stocking_ends_even_if_on_stock_takes_things_away() {
    let rule = "kind { name = 'pear' } function on_tick() set_count('pear', 2) end
        function on_stock() for _, pear in ipairs(things()) do remove(pear) end return at(4, 0) end";
    scene("o>...", &[rule]).wait(1).shows(".o>.P");
}
