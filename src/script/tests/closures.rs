//! What a save does to functions that were made while the game ran.

use super::reload::{check, edited, notices, said};

const COUNTERS: &str = "local STEP, all = 100, {}
local function counter(n)
  local unused = 7
  return function()
    n = n + 1
    return n
  end
end
function on_start() all = { counter(0), counter(10) } end
function on_tick() print(all[1](), all[2](), STEP) end";

#[test]
fn a_live_closure_runs_its_new_text_with_its_own_locals() {
    let edits = [("n + 1", "n + 2"), ("local STEP", "\n\nlocal STEP"), ("n + 2", "n + STEP")];
    check(COUNTERS, &edits, "4 14 100, 6 16 100, 106 116 100");
    assert_eq!(notices(COUNTERS, "n + 1", "n + 2"), "");
}

#[test]
fn a_closure_that_needs_a_local_that_is_gone_is_announced_and_can_be_edited_again() {
    let said = notices(COUNTERS, "n + 1", "n + unused");
    assert!(said.contains("line 4 in mine.lua will show only in those made from now on"), "{said}");
    check(COUNTERS, &[("n + 1", "n + unused"), ("n + unused", "n + 5")], "3 13 100, 8 18 100");
}

#[test]
fn an_error_in_a_replaced_closure_names_its_new_line() {
    let mut game = edited(COUNTERS, &[]);
    game.save(&format!("\n\n{}", COUNTERS.replace("n + 1", "n + all")));
    assert_eq!(game.try_play(".").unwrap_err().line, Some(7));
}

#[test]
fn timers_methods_and_brains_that_hooks_made_take_edits() {
    let timer = "function on_start() after(3, function() print('old') end) end";
    check(timer, &[("old", "new")], "new");
    assert_eq!(notices(timer, "old", "new"), "");
    let method = "game.pet = false
        function on_start() game.pet = { n = 5 } function game.pet:speak() print('old', self.n) end end
        function on_tick() game.pet:speak() end";
    check(method, &[("old", "new")], "new 5");
    let brain = "function on_start()
          add_snake { name = 'Bot', brain = function() print('old') end }
        end";
    check(brain, &[("old", "new")], "new");
}

#[test]
fn closures_side_by_side_are_told_apart_when_another_is_added() {
    let source = "function on_start()
          after(4, function() print('a') end)
          after(4, function() print('b') end)
        end";
    let third = "on_start()\nafter(4, function() print('z') end)";
    check(source, &[("on_start()", third), ("'b'", "'c'")], "a, c");
}

#[test]
fn a_closure_made_by_one_from_before_a_save_takes_edits() {
    let source = "function on_start()
          after(3, function()
            after(1, function() print('old') end)
          end)
        end";
    check(source, &[("function on_start", "\nfunction on_start"), ("old", "new")], "new");
}

#[test]
fn a_replaced_closure_is_still_one_value() {
    let source = "local act, seen = nil, {}
        function on_start()
          act = function() return 'old' end
          seen[act] = 1
        end
        function on_tick() print(act(), seen[act]) end";
    check(source, &[("old", "new")], "new 1");
}

#[test]
fn a_failing_timer_is_mended_where_it_waits() {
    let source = "function on_start() after(3, function() error('oops') end) end";
    let mut game = edited(source, &[]);
    assert!(game.try_play(".").is_err());
    game.save(&source.replace("error", "print"));
    assert_eq!(said(game.wait(1)), "oops");
}
