use crate::harness::Window;

/// The winner's step on the podium.
const GOLD: u32 = 0xf5c542;

#[test]
fn a_tournament_is_shown_up_to_its_podium_before_its_ranking_is_printed() {
    let paint = "function on_draw() if game.tick == 3 then fill(at(0, 0), '#ff00ff') end end";
    let files = [("paint.lua", paint)];
    let line = "arena greedy careful --variant paint.lua --games 2 --ticks 3 --show";
    let Some(mut window) = Window::open(line, &files) else { return };
    assert!(window.path("arena/ranking.csv").exists());
    window.keys("Return");
    window.wait_until("the last tick", || window.count(0xff00ff) > 0);
    assert_eq!((window.count(GOLD), window.stdout()), (0, String::new()));

    window.keys("Return End");
    window.wait_until("the podium", || window.count(GOLD) > 1000);
    assert!(window.close().success());
    assert!(window.stdout().contains("careful"), "{}", window.stdout());
}
