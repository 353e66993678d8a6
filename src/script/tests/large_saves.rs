//! State that fits the memory limit survives a save.

use crate::test_support::TestGame;

/// `state` makes a `mark` with a field `n`, which must keep counting across a save.
#[track_caller]
fn survives_a_save(state: &str) {
    let rule = |step| {
        format!(
            "local STEP = {step}\n{state}\nfunction on_tick() mark.n = mark.n + STEP print(mark.n) end"
        )
    };
    let mut game = TestGame::of(&rule(1));
    game.wait(2).save(&rule(10));
    game.wait(1).prints("1; 2; 12");
}

#[test]
fn a_grid_that_takes_most_of_the_memory_survives_a_save() {
    survives_a_save(
        "heat = {} for x = 1, 2200 do heat[x] = {} for y = 1, 1000 do heat[x][y] = 0 end end
         mark = heat[2200] mark.n = 0",
    );
}

#[test]
fn many_small_records_survive_a_save() {
    survives_a_save("all = {} for n = 1, 1e5 do all[n] = { n = 0 } end mark = all[1e5]");
}

#[test]
fn a_linked_list_deeper_than_the_limit_on_calls_survives_a_save() {
    survives_a_save("mark = { n = 0 } list = mark for _ = 1, 5e4 do list = { rest = list } end");
}

#[test]
fn state_that_a_game_has_grown_to_most_of_the_memory_survives_a_save() {
    survives_a_save(
        "mark = { n = 0 }
         local row = ('x'):rep(1e6)
         function on_start() for n = 1, 55 do mark[n] = row .. n end end",
    );
}
