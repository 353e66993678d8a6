use std::process::Command;

use crate::harness::{ACCENT, Window};

fn play(rule: &str) -> Option<Window> {
    Window::open("play wrap mine.lua --seed 1", &[("mine.lua", rule)])
}

#[test]
fn with_no_display_the_one_line_printed_points_to_run() {
    let output =
        Command::new(env!("CARGO_BIN_EXE_gridcoil")).arg("play").env_clear().output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(stderr.contains("`gridcoil run`") && stderr.lines().count() == 1, "{stderr}");
    assert!(output.stdout.is_empty() && !output.status.success());
}

#[test]
fn the_window_is_named_after_the_game_and_closing_it_is_a_quiet_success() {
    let Some(mut window) = Window::open("play", &[]) else { return };
    assert_eq!(window.xdotool("getwindowname WINDOW"), "gridcoil - Classic");
    assert_eq!(window.close().code(), Some(0));
    assert_eq!(window.stdout() + &window.stderr(), "");
}

#[test]
fn the_first_key_starts_the_game_and_steers() {
    let rule =
        "function on_tick() print('head ' .. game.snakes[1].head.x, game.snakes[1].head.y) end";
    let Some(window) = play(rule) else { return };
    window.keys("Up");
    assert_eq!(window.wait_for_lines("head ", 2)[..2], ["10\t9", "10\t8"]);
}

#[test]
fn thirty_quick_taps_all_arrive_in_order() {
    let Some(window) = play("function on_key(key) print('key ' .. key) end") else { return };
    let keys = ["x", "x", "7", "q", "z"].repeat(6);
    window.keys(&format!("space {}", keys.join(" ")));
    assert_eq!(window.wait_for_lines("key ", 30), keys);
}

#[test]
fn keys_pressed_in_a_pause_are_not_heard_afterwards() {
    let Some(window) = play("function on_key(key) print('key ' .. key) end") else { return };
    window.keys("space space Up Left space x");
    assert_eq!(window.wait_for_lines("key ", 1), ["x"]);
}

#[test]
fn a_held_key_is_one_press_and_losing_the_focus_lets_it_go_and_pauses() {
    let rule = "function on_key(key) print('key ' .. key) end\n\
                function on_tick() print(held('x') and 'down' or 'up') end";
    let Some(window) = play(rule) else { return };
    window.xdotool("key space keydown x");
    // Long enough for the key to repeat.
    window.wait_for_lines("down", 10);
    assert_eq!(window.lines("key "), ["x"]);
    let before = window.lines("up").len();
    window.xdotool("windowfocus 0");
    window.wait_until("a pause to light the Start button", || window.count(ACCENT) > 2000);
    window.xdotool("windowfocus --sync WINDOW key space");
    window.wait_for_lines("up", before + 1);
}

#[test]
fn a_new_game_starts_from_the_beginning() {
    let Some(window) = play("function on_tick() print('tick ' .. game.tick) end") else { return };
    window.keys("space");
    window.wait_for_lines("tick ", 2);
    window.keys("F2 space");
    window.wait_until("a second tick 1", || {
        window.lines("tick ").iter().filter(|tick| *tick == "1").count() == 2
    });
}

#[test]
fn the_board_grows_with_the_window_and_a_tiny_window_does_no_harm() {
    let Some(mut window) = play("function on_draw() fill(at(0, 19), '#ff00ff') end") else {
        return;
    };
    let cell = || window.count(0xff00ff);
    window.xdotool("windowmove WINDOW 0 0 windowsize WINDOW 1 1");
    window.wait_until("a tiny window", || cell() == 0);
    window.xdotool("windowsize WINDOW 300 300");
    window.wait_until("a small board", || (50..250).contains(&cell()));
    window.xdotool("windowsize WINDOW 1280 800");
    window.wait_until("a large board", || cell() > 750);
    assert!(window.close().success());
}
