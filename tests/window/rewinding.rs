use std::ops::Range;

use crate::display::SCREEN_WIDTH;
use crate::harness::{ACCENT, Window};

const COUNTING: &str = "use('food', { count = 0 })
function on_tick() print('tick ' .. game.tick) end\n";

/// The colours of the old trail and the new.
const BEFORE: u32 = 0xffc857;
const NOW: u32 = ACCENT;

/// Columns. An edge that wraps is marked in the new trail's colour.
const INSIDE_THE_EDGES: Range<usize> = 142..656;

#[test]
fn the_snake_dies_and_after_a_rewind_and_a_save_it_lives() {
    let Some(window) = Window::open("play mine.lua", &[("mine.lua", COUNTING)]) else { return };
    let on_board = |colour: u32| {
        let pixels = window.pixels();
        let columns = if colour == NOW { INSIDE_THE_EDGES } else { 0..SCREEN_WIDTH };
        let rows = pixels.chunks(SCREEN_WIDTH).take(580).skip(70);
        rows.flat_map(|row| &row[columns.clone()]).filter(|pixel| **pixel == colour).count()
    };
    window.keys("Right");
    window.wait_for_lines("tick ", 9);
    // Only the Game Over card has words of this colour.
    window.wait_until("Game Over", || on_board(NOW) > 0);

    window.keys("Home");
    window.wait_until("the cross where it dies", || on_board(BEFORE) > 0 && on_board(NOW) == 0);
    window.keys("Right Right Right Right Right Left");
    window.save("mine.lua", &format!("{COUNTING}use('wrap')"));
    assert_eq!(window.wait_for_lines("what if: ", 1), ["alive, score 0"]);
    window.wait_until("both futures", || on_board(BEFORE) > 0 && on_board(NOW) > 0);

    let known = window.lines("tick ").len();
    window.keys("space");
    let ticks = window.wait_for_lines("tick ", known + 10);
    assert_eq!((&*ticks[known], &*ticks[known + 9]), ("5", "14"));
}
