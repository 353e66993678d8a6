//! The cache counts all the memory that its snapshots hold.

use std::rc::Rc;

use crate::test_support::TestGame;

fn snapshots_kept(game: &TestGame) -> usize {
    let ticks = 0..=game.timeline.last_tick();
    ticks.filter(|tick| game.timeline.snapshot_at(*tick).is_some()).count()
}

#[test]
fn the_cache_counts_messages_and_the_text_on_things() {
    for action in ["say(text)", "spawn('food', at(0, 0), { text = text })"] {
        let mut game = TestGame::of(&format!(
            "use 'wrap'
            function on_tick()
              for _, thing in ipairs(things()) do remove(thing) end
              local text = ('🐍'):rep(500)
              for _ = 1, 50 do {action} end
            end"
        ));
        game.timeline.snapshots.most_bytes = 1_000_000;
        assert!(snapshots_kept(game.wait(30)) <= 11, "{action}: each takes over 100 kB");
    }
}

#[test]
fn the_cache_counts_shared_walls_for_as_long_as_any_snapshot_has_them() {
    let mut game = TestGame::of(
        "use 'wrap' levels { { width = 300, height = 300 } }
        function on_tick()
          if game.tick % 16 == 15 then set_wall(at(0, 0), not is_wall(at(0, 0))) end
        end",
    );
    game.timeline.snapshots.most_bytes = 500_000;
    let timeline = &game.wait(200).timeline;
    let mut walls: Vec<_> =
        (0..=200).filter_map(|tick| Some(Rc::as_ptr(&timeline.snapshot_at(tick)?.walls))).collect();
    walls.dedup();
    assert!(walls.len() <= 5, "{} sets of 90 kB are kept", walls.len());
}
