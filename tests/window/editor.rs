use std::fs;

use crate::harness::Window;

#[test]
fn a_level_is_painted_with_the_mouse_saved_and_played() {
    let rule = "function on_level() print('wall ' .. tostring(is_wall(at(1, 1)))) end";
    let files = [("yard.txt", "# Mine\n>..\n...\n...\n"), ("mine.lua", rule)];
    let Some(window) = Window::open("edit yard.txt mine.lua", &files) else { return };
    let file = || fs::read_to_string(window.path("yard.txt")).unwrap();
    window.xdotool("windowmove --sync WINDOW 0 0 mousemove 320 350 mousedown 1");
    window.wait_until("a wall", || window.pixel(320, 350) == 0x5d6f8f);
    window.xdotool("mouseup 1");
    window.wait_until("the save", || file() == "# Mine\n>..\n.x.\n...\n");

    window.keys("Return");
    assert_eq!(window.wait_for_lines("wall ", 1), ["true"]);
    window.keys("Escape BackSpace");
    window.wait_until("the undo", || file() == files[0].1);
}
