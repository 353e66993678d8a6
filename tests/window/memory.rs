use crate::harness::Window;

#[test]
fn a_clicked_cell_is_remembered_at_the_next_launch_however_the_rule_is_named() {
    let rule = "levels { { width = 3, height = 3 } }
        tick_on_key(true)
        function on_click(cell) keep('cell', cell) print('clicked ' .. cell) end
        function on_key() print('remembered ' .. remember('cell', at(9, 9))) end";
    let Some(mut window) = Window::open("play mine.lua", &[("mine.lua", rule)]) else { return };
    window.xdotool("mousemove --window WINDOW 320 300 mousedown 1");
    assert_eq!(window.wait_for_lines("clicked ", 1), ["(1, 1)"]);
    window.xdotool("mouseup 1");
    assert!(window.close().success());
    let stored = window.stored("memory.json").unwrap();
    assert!(stored.contains("mine.cell"), "{stored}");

    let window = window.open_again("play ./mine.lua");
    window.keys("x");
    assert_eq!(window.wait_for_lines("remembered ", 1), ["(1, 1)"]);
}
