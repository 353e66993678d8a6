use crate::harness::Window;

#[test]
fn a_setting_is_stepped_and_reset_in_the_lesson_panel_and_reaches_the_game() {
    let rule = "local SIZE = setting('size', 3, 1, 99)\n\
                function on_tick() print('size ' .. SIZE) end";
    let Some(window) = Window::play(rule) else { return };
    let plays_with = |size: &str| {
        window.wait_until(size, || window.lines("size ").last().is_some_and(|last| last == size));
    };
    window.keys("Tab Up");
    plays_with("3");
    window.keys("F12 End Up Right space");
    plays_with("4");
    window.keys("F12 Delete space");
    plays_with("3");
}
