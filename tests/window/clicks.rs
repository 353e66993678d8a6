//! Clicks and taps that come up as soon as they go down, as a touchpad's and a whiteboard's do.

use crate::buttons::{START, STOP};
use crate::harness::Window;

const LISTENER: &str = "function on_click(cell) print('click ' .. cell.x) end\n\
                        function on_key(key) print('key ' .. key) end";

#[test]
fn a_hundred_instant_clicks_on_the_board_all_count_one_at_a_time_and_all_at_once() {
    let Some(window) = Window::play(LISTENER) else { return };
    for count in 1..=100 {
        window.click_all([(320, 300)]);
        if count % 10 == 0 {
            assert_eq!(window.wait_for_lines("click ", count).len(), count);
        }
    }
    window.click_all([(200, 300), (440, 300)].repeat(50));
    let columns = window.wait_for_lines("click ", 200).split_off(100);
    assert_ne!(columns[0], columns[1]);
    assert_eq!(columns, [&columns[..2]; 50].concat());
}

#[test]
fn a_hundred_instant_clicks_on_buttons_all_count_though_each_needs_the_one_before() {
    let rule = "function on_start() print('new game') end";
    let Some(window) = Window::play(rule) else { return };
    let before = window.wait_for_lines("new game", 1).len();
    // Stop does nothing until Start has been pressed, and then it makes a new game.
    window.click_all([START, STOP].repeat(50));
    assert_eq!(window.wait_for_lines("new game", before + 50).len(), before + 50);
}

#[test]
fn a_hundred_instant_taps_are_all_heard_in_order() {
    let Some(window) = Window::play(LISTENER) else { return };
    window.click_all([(320, 300)]);
    window.keys(&["x x 1 y"; 25].join(" "));
    assert_eq!(window.wait_for_lines("key ", 100), ["x", "x", "1", "y"].repeat(25));
}
