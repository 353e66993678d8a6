//! Typing Lua into the window.

use crate::harness::Window;

#[test]
fn a_line_typed_in_the_console_reaches_the_game_with_its_capitals_and_symbols() {
    let rule = "function on_tick() if game.speed == 21 then print('heard ' .. tostring(WORD)) end end\nWORD = 'nothing'";
    let Some(window) = Window::open("play wrap mine.lua --projector", &[("mine.lua", rule)]) else {
        return;
    };
    assert!(window.count(0xeceff3) > 10_000, "the projector's background");
    window.keys("F3");
    window.xdotool(r#"type WORD=("N_n"):rep(2).."{+}";game.speed=3*7x"#);
    window.keys("BackSpace Return Escape Up");
    window.wait_until("the rule to print", || window.stderr().contains("heard N_nN_n{+}"));
}
