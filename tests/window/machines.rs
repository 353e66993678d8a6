//! Computers that are set up unlike the usual one.

use std::process::Stdio;

use crate::display::Display;
use crate::harness::Window;

#[test]
fn keys_work_when_the_input_method_that_is_named_is_not_running() {
    let rule = "function on_key(key) print('key ' .. key) end";
    let Some(display) = Display::start() else { return };
    let window = Window::open_on(display, "play wrap mine.lua", &[("mine.lua", rule)], |program| {
        program.env("XMODIFIERS", "@im=ibus");
    });
    window.keys("Up x");
    assert_eq!(window.wait_for_lines("key ", 2), ["up", "x"]);
}

#[test]
fn a_screen_of_16_bit_colour_is_refused_in_words() {
    let Some(display) = Display::with_screen("1280x800x16") else { return };
    let home = tempfile::tempdir().unwrap();
    let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_gridcoil"));
    program.env("DISPLAY", display.name()).env("GRIDCOIL_HOME", home.path());
    let output = program.args(["play", "classic"]).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(said.contains("because the screen has 16-bit colour"), "{said}");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn the_game_goes_on_and_closes_while_nobody_reads_its_stderr() {
    let rule = "function on_tick() game.speed = 60 for _ = 1, 10 do print(('x'):rep(200)) end end\n\
                function on_draw() if game.tick > 100 then fill(at(2, 2), '#123456', 5, 5) end end";
    let Some(display) = Display::start() else { return };
    let arguments = "play wrap mine.lua --autopilot --record game.coil";
    let mut window = Window::open_on(display, arguments, &[("mine.lua", rule)], |program| {
        program.stderr(Stdio::piped());
    });
    window.keys("Return");
    window.wait_until("three pipes' worth of ticks", || window.count(0x123456) > 100);
    assert!(window.close().success());
    assert!(window.path("game.coil").is_file());
}

#[test]
fn a_letter_that_the_built_in_font_lacks_comes_from_the_computers_own() {
    let rule = "function on_draw() label(at(9, 3), LETTER, '#ff00ff', 4) end\nLETTER = ";
    let inked = |letter: &str| {
        let rule = format!("{rule}'{letter}'");
        let window = Window::play(&rule)?;
        let is_ink = |pixel: &u32| *pixel & 0xc0c0c0 == 0xc000c0;
        let ink = || Some(window.pixels().iter().filter(|it| is_ink(it)).count());
        Some(window.wait_for("the letter", || ink().filter(|count| *count > 0)))
    };
    if !std::path::Path::new("/usr/share/fonts/truetype/droid").is_dir() {
        crate::display::skip_for_lack_of::<()>("fonts-droid-fallback");
    } else if let Some(one_stroke) = inked("一") {
        // Two boxes would be alike.
        assert!(inked("蛇").unwrap() > 2 * one_stroke);
    }
}
