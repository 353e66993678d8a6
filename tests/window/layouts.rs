//! Other keyboards. Keys are pressed by their codes, which are their places.

use crate::harness::Window;

const PLACES_OF_WASD: [&str; 4] = ["25", "38", "39", "40"];
const KEYPAD_UP_AND_LEFT: &str = "80 83";

const TWO_PLAYERS: &str = "
player { name = 'Two', keys = 'wasd' }
function on_crash() return 'pass' end
function on_key(key) print('key ' .. key) end
function on_tick() print('going ' .. game.snakes[1].direction .. ' ' .. game.snakes[2].direction) end";

fn open(layout: &str, rule: &str) -> Option<Window> {
    Window::open_with_layout(layout, "play wrap mine.lua", &[("mine.lua", rule)])
}

#[test]
fn two_players_steer_in_any_layout() {
    for layout in ["ru", "fr", "gr", "ru,us"] {
        let Some(window) = open(layout, TWO_PLAYERS) else { return };
        let [up, left, down, right] = PLACES_OF_WASD;
        let turns = [
            ("Up", down, "up down"),
            ("Left", right, "left right"),
            ("Down", up, "down up"),
            ("Right", left, "right left"),
        ];
        for (first, second, expected) in turns {
            window.keys(&format!("{first} {second}"));
            window.wait_until(&format!("{expected} in {layout}"), || {
                window.lines("going ").last().is_some_and(|last| last == expected)
            });
        }
    }
}

#[test]
fn rules_hear_printed_letters_or_else_us_ones_and_digits_and_the_keypads_arrows() {
    let rule = "function on_key(key) print('key ' .. key) end";
    // The places of Q, E, Y, Z, 1 and 6.
    let keys = format!("{KEYPAD_UP_AND_LEFT} 24 26 29 52 10 15 Num_Lock 80");
    for (layout, letters) in [("fr", "a e y w"), ("de", "q e z y"), ("ru", "q e y z")] {
        let Some(window) = open(layout, rule) else { return };
        window.keys(&keys);
        assert_eq!(window.wait_for_lines("key ", 9).join(" "), format!("up left {letters} 1 6 8"));
    }
}

#[test]
fn a_russian_letter_can_be_bound_and_is_the_same_key_in_english() {
    let rule = "function on_tick() print('going ' .. game.snakes[1].direction) end";
    let Some(mut window) = open("ru", rule) else { return };
    // The place of T.
    window.keys("F1 Return Down Down Down Down Return 28 Escape 28");
    window.wait_for_lines("going up", 1);
    assert!(window.close().success());
    let window = window.open_again("play wrap mine.lua");
    window.keys("t");
    window.wait_for_lines("going up", 1);
}

#[test]
fn the_console_takes_what_each_layout_types() {
    // AltGr with + is a brace, and the last letter is an accent followed by E.
    let french = "ampersand a z eacute braceright 34 26";
    for (layout, keys, typed) in [("fr", french, "&azé}ê"), ("ru", "25 38 shift+39", "цфЫ")] {
        let rule = "function on_tick() print('word ' .. tostring(WORD)) end\nWORD = 0";
        let Some(window) = open("us", rule) else { return };
        window.keys("F3");
        window.xdotool("type WORD='");
        window.use_layout(layout);
        window.keys(keys);
        window.use_layout("us");
        window.keys("apostrophe Return Escape Up");
        window.wait_for_lines(&format!("word {typed}"), 1);
    }
}
