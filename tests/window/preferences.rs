use crate::harness::Window;

#[test]
fn a_rebound_key_the_theme_and_a_score_last_into_the_next_launch() {
    let rule = "function on_tick() game.snakes[1].score = 7 print('going ' .. game.snakes[1].direction) end";
    let Some(mut window) = Window::play(rule) else {
        return;
    };
    let light = |window: &Window| {
        window.pixels().iter().filter(|pixel| **pixel & 0xe0e0e0 == 0xe0e0e0).count()
    };
    assert!(light(&window) < 100_000);
    window.keys("F1 Return Return Down Down Down Down Return t Escape Down");
    window.wait_for_lines("going down", 1);
    assert!(window.close().success());
    let scores = window.stored("scores.json").unwrap();
    assert!(scores.contains("\": 7"), "{scores}");

    let window = window.open_again("play wrap mine.lua");
    window.wait_until("the light theme", || light(&window) > 100_000);
    window.keys("t");
    window.wait_for_lines("going up", 1);
}
