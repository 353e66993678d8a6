use std::f64::consts::TAU;
use std::fs;

use crate::display::skip_for_lack_of;
use crate::harness::Window;

const RATE: usize = 48_000;

/// Makes ALSA's default device a file.
const TO_FILE: &str =
    r#"pcm.!default { type file slave.pcm { type null } file "heard.raw" format "raw" }"#;

/// The first step is onto the only food. B beeps.
const ONE_MEAL: &str = r#"
function on_start() set_count("food", 0) end
function on_tick() print("tick " .. game.tick) end
function on_level()
  local head = game.snakes[1].head
  spawn("food", at(head.x, head.y - 1))
end
function on_eat() print("ate") end
function on_key(key) if key == "b" then sound("beep") end end
"#;

fn play(alsa_config: &str) -> Option<Window> {
    let known = std::process::Command::new("/sbin/ldconfig").arg("-p").output();
    if !known.is_ok_and(|known| String::from_utf8_lossy(&known.stdout).contains("libasound.so.2")) {
        return skip_for_lack_of("libasound");
    }
    let files = [("mine.lua", ONE_MEAL), ("alsa.conf", alsa_config)];
    Window::open("play wrap mine.lua --seed 1", &files)
}

/// Waits until there is so much to hear.
fn hear(window: &Window, milliseconds: usize) -> Vec<f64> {
    let bytes = window.wait_for("a sound", || {
        let bytes = fs::read(window.path("heard.raw")).ok()?;
        (bytes.len() >= 2 * milliseconds * RATE / 1000).then_some(bytes)
    });
    bytes.as_chunks().0.iter().map(|pair| f64::from(i16::from_le_bytes(*pair))).collect()
}

/// The strongest pitch, in hertz, in the 40 milliseconds after `start`.
fn pitch(samples: &[f64], start: usize) -> usize {
    let samples = &samples[start * RATE / 1000..(start + 40) * RATE / 1000];
    let strength = |pitch: &usize| {
        let step = TAU * *pitch as f64 / RATE as f64;
        let along = |wave: fn(f64) -> f64| -> f64 {
            samples.iter().enumerate().map(|(at, sample)| sample * wave(step * at as f64)).sum()
        };
        along(f64::sin).hypot(along(f64::cos)) as u64
    };
    (200..2000).step_by(20).max_by_key(strength).unwrap()
}

#[test]
fn eating_is_heard_as_two_rising_notes() {
    let Some(window) = play(TO_FILE) else { return };
    window.keys("Up");
    let heard = hear(&window, 150);
    assert_eq!([pitch(&heard, 0), pitch(&heard, 75)], [520, 780]);
    assert!(heard.iter().any(|sample| *sample > 3000.0));
    window.wait_for_lines("tick ", 6);
    assert!(hear(&window, 150).len() < RATE / 5, "silence was written");
}

#[test]
fn with_no_device_the_game_goes_on_and_nothing_is_printed() {
    let Some(mut window) = play("pcm.!default { type no_such_plugin }") else { return };
    window.keys("Up");
    window.wait_for_lines("ate", 1);
    window.wait_for_lines("tick ", 8);
    assert_eq!(window.close().code(), Some(0));
    let printed = window.stdout() + &window.stderr();
    assert!(printed.lines().all(|line| line == "ate" || line.starts_with("tick ")), "{printed}");
}
