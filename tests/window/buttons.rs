use crate::harness::Window;

/// The middle of each button in a new window that shows `classic`.
pub const START: (usize, usize) = (210, 688);
const PAUSE: (usize, usize) = (358, 688);
pub const STOP: (usize, usize) = (506, 688);

#[test]
fn start_pause_and_stop_are_buttons() {
    let rule = "function on_tick() print('tick ' .. game.tick) end\n\
                function on_key(key) print('key ' .. key) end";
    let Some(window) = Window::play(rule) else { return };
    window.click(START);
    window.wait_for_lines("tick ", 2);

    window.click(PAUSE);
    // Rules hear no key in a pause.
    window.keys("x");
    window.click(START);
    window.wait_for_lines("tick ", window.lines("tick ").len() + 1);
    window.keys("z");
    assert_eq!(window.wait_for_lines("key ", 1), ["z"]);

    window.click(STOP);
    window.click(START);
    window.wait_until("a second tick 1", || {
        window.lines("tick ").iter().filter(|tick| *tick == "1").count() == 2
    });
}
