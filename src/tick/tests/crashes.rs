//! The judging phase of a tick.

use crate::test_support::{TestGame, scene};

/// Prints who crashed, the cause, the segment, and what was hit.
const REPORT: &str = "function on_crash(snake, crash)
    local hit = { crash.thing and crash.thing.kind }
    for _, other in ipairs(crash.others) do hit[#hit + 1] = other.name end
    print(snake.name, crash.cause, crash.segment, table.unpack(hit))
end";
const PASS: &str = "function on_crash() return 'pass' end";
const STOP: &str = "function on_crash() return 'stop' end";
const B_STAYS: &str = "function on_move(snake) if snake.name == 'B' then return false end end";

fn judged(drawing: &str, rule: &str) -> TestGame {
    let mut game = scene(drawing, &[REPORT, rule]);
    game.wait(1);
    game
}

#[test]
fn all_four_edges_kill_alike_and_no_head_leaves_the_board() {
    for (key, end) in
        [("U", ".x. ... ..."), ("R", "... ..x ..."), ("D", "... ... .x."), ("L", "... x.. ...")]
    {
        scene("... .>. ...", &[REPORT])
            .play(key)
            .prints("")
            .wait(1)
            .prints("A edge nil")
            .shows(end);
    }
}

#[test]
fn walls_and_solid_things_kill_a_snake_where_it_was() {
    judged("o>#", "").prints("A wall nil").shows("ox#");
    judged("o>R", "").prints("A thing nil rock").shows("oxR");
}

#[test]
fn a_head_in_its_own_body_names_the_segment_as_it_would_lie() {
    scene("o>. oo. .o.", &[REPORT]).play("D").prints("A self 5");
}

#[test]
fn a_head_in_another_body_names_the_snake_and_segment() {
    judged(".o.. .v.. bb>.", "").prints("A snake 3 B").shows(".o.. .x.. .oo>");
}

#[test]
fn a_still_head_is_a_snake_and_moving_heads_are_heads() {
    judged("o><b", B_STAYS).prints("A snake 1 B");
    judged("o>.<b ..^.. ..c..", "").prints("A head 1 B C; B head 1 A C; C head 1 A B");
}

#[test]
fn heads_that_swap_cells_hit_each_other_in_the_neck() {
    judged("o><b", "").prints("A snake 2 B; B snake 2 A");
}

#[test]
fn following_a_tail_is_safe() {
    judged("o>b>.", "").prints("").shows(".o>o>");
    scene("o> oo", &[REPORT]).play("DLUR").prints("").shows("o> oo");
}

#[test]
fn a_tail_that_is_stacked_or_stays_is_in_the_way() {
    judged("o>b>.", "function on_level() grow(game.snakes[2]) end").prints("A snake 3 B");
    judged("o>b>.", B_STAYS).prints("A snake 2 B");
}

#[test]
fn a_snake_that_dies_of_the_board_or_was_killed_blocks_nobody() {
    judged(".v. bb>", "").prints("B edge nil").shows("... ovx");
    let kill = "function on_move(snake) if snake.name == 'B' then kill(snake) end end";
    judged(".v.. bb>.", kill).prints("").shows(".... ovx.");
}

#[test]
fn pass_goes_through_but_stops_at_an_edge() {
    scene("o>#R.", &[PASS]).wait(5).shows("..#o>");
}

#[test]
fn the_first_rule_to_answer_a_crash_decides() {
    scene("o>#", &[STOP, PASS, REPORT]).wait(1).prints("").shows("o>#");
}

#[test]
fn whoever_follows_a_stopped_tail_is_judged_again() {
    judged("o>b>c>#", STOP).prints("C wall nil; B snake 2 C; A snake 2 B").shows("o>o>o>#");
    judged("o>b>.<c", STOP).prints("B head 1 C; C head 1 B; A snake 2 B").shows("o>o>.<o");
}

#[test]
fn crashes_are_put_in_order_until_one_kills_or_stops() {
    let drawing = ".v.. bb>. .^..";
    judged(drawing, PASS).prints("A snake 3 B; A head 1 C; C snake 3 B; C head 1 A");
    judged(drawing, "").prints("A snake 3 B; C snake 3 B");
    judged(drawing, STOP).prints("A snake 3 B; C snake 3 B");
}

#[test]
fn while_crashes_are_judged_all_snakes_have_their_old_cells() {
    let source = "function on_crash(_, crash) print(crash.cell.x, snake_at(at(1, 0)).name) end";
    scene("o>.<b", &[source]).wait(1).prints("2 A; 2 A");
}

#[test]
fn on_crash_may_save_a_snake_from_hit_but_not_from_kill() {
    let zap = "function on_tick() hit(game.snakes[1], 'zap') end";
    judged("o>.", zap).prints("A zap nil").shows(".ox");
    scene("o>.", &[zap, PASS]).wait(1).shows(".o>");
    scene("o>.", &[&zap.replace("hit", "kill"), PASS]).wait(1).shows(".ox");
}

#[test]
fn lone_heads_that_would_swap_cells_crash_head_on() {
    judged(".><.", "").prints("A head 1 B; B head 1 A").shows(".xx.");
    judged(".><.", PASS).shows(".<>.");
    judged(".><.", STOP).shows(".><.");
    judged("<....>", "use 'wrap'").prints("A head 1 B; B head 1 A");
}

#[test]
fn a_lone_head_may_follow_another_and_dies_alone_on_a_neck() {
    judged(">>.", "").prints("").shows(".>>");
    judged(".><b", "").prints("A snake 2 B");
}
