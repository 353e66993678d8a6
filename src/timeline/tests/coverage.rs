//! Which lines ran in a tick.

use crate::test_support::TestGame;
use crate::timeline::{Coverage, CoverageSearch};

const RULE: &str = "use 'wrap'
function on_tick()
  if game.tick == 2 then
    say('two')
  else
    say('another')
  end
end
function on_key()
  say('a key')
end";

/// In the shortest slices.
fn coverage(game: &TestGame, tick: u64) -> Coverage {
    let mut search = CoverageSearch::new(tick);
    std::iter::repeat_with(|| search.advance(&game.timeline, &|| false).unwrap())
        .find_map(|found| found)
        .unwrap()
}

fn lines(game: &TestGame, tick: u64) -> Vec<usize> {
    coverage(game, tick).lines.by_file["mine.lua"].iter().copied().collect()
}

#[test]
fn each_past_tick_has_the_branch_that_it_took() {
    let mut game = TestGame::of(RULE);
    game.play("...U.");
    assert_eq!(lines(&game, 2), [3, 4, 8]);
    assert_eq!(lines(&game, 3), [3, 6, 8]);
    assert_eq!(lines(&game, 4), [3, 6, 8, 10, 11]);
    assert_eq!(lines(&game, 0), [1, 2, 8, 9, 11]);
}

#[test]
fn a_hook_is_idle_until_the_tick_in_which_it_first_runs() {
    let mut game = TestGame::of(RULE);
    game.play("...U.");
    let is_idle = |tick| coverage(&game, tick).idle_hooks.contains(&("mine.lua".into(), "on_key"));
    assert_eq!([3, 4, 5].map(is_idle), [true, false, false]);
}

#[test]
fn lines_are_counted_in_the_text_that_ran_and_a_hook_written_since_is_idle() {
    let mut game = TestGame::of(RULE);
    game.play("..").save(&format!("function on_die() end\n{RULE}"));
    let before = coverage(&game, 2);
    assert_eq!(before.sources.text("mine.lua").as_deref(), Some(RULE));
    assert!(before.idle_hooks.contains(&("mine.lua".into(), "on_die")));
    assert_eq!([lines(&game, 2), lines(game.play("."), 3)], [[3, 4, 8], [4, 7, 9]]);
}

#[test]
fn a_very_long_tick_says_that_only_its_start_was_looked_at() {
    let mut game = TestGame::of("function on_tick()\nfor _ = 1, 3e6 do end\nsay('late')\nend");
    let found = coverage(game.play("."), 1).lines;
    assert!(!found.is_complete() && !found.by_file["mine.lua"].contains(&3));
}

#[test]
fn a_printed_line_knows_what_printed_it() {
    let mut game = TestGame::of("function on_tick()\nprint('one')\nprint('two')\nend");
    let printed = &game.play(".").timeline.journal().printed;
    let printers = Vec::from_iter(printed.iter().map(|note| note.by.as_deref().unwrap()));
    assert_eq!(printers, ["mine.lua line 2", "mine.lua line 3"]);
}
