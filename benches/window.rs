//! What the real window costs. `cargo benchmarks` runs these, which print figures and judge none.

#![cfg(target_os = "linux")]

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

#[path = "../tests/window/display.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod display;
#[path = "../tests/window/harness.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod harness;

use harness::Window;

/// The share of a core that the program uses over some seconds, and its peak memory.
fn cost(window: &Window) -> String {
    let file =
        |name: &str| fs::read_to_string(format!("/proc/{}/{name}", window.process())).unwrap();
    let busy = || {
        let threads = fs::read_dir(format!("/proc/{}/task", window.process())).unwrap();
        let stats = threads
            .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
        Duration::from_nanos(
            stats.map(|stat| stat.split(' ').next().unwrap().parse::<u64>().unwrap()).sum(),
        )
    };
    sleep(Duration::from_secs(1));
    let (began, before) = (Instant::now(), busy());
    sleep(Duration::from_secs(4));
    let share = busy().saturating_sub(before).as_secs_f64() / began.elapsed().as_secs_f64();
    let status = file("status");
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    format!(
        "{:.1}% of a core, {} MB",
        share * 100.0,
        peak.trim().trim_end_matches(" kB").parse::<u64>().unwrap() / 1024
    )
}

#[test]
#[ignore = "a benchmark"]
fn a_window_of_1280_by_720() {
    let Some(window) = Window::open("play --autopilot --seed 1", &[]) else { return };
    window.xdotool("windowsize --sync WINDOW 1280 720");
    println!("\n  playing: {}", cost(&window));
    window.keys("space");
    println!("  paused: {}", cost(&window));
    let Some(menu) = Window::open("", &[]) else { return };
    menu.xdotool("windowsize --sync WINDOW 1280 720");
    println!("  the menu: {}", cost(&menu));
}

#[test]
#[ignore = "a benchmark"]
fn the_first_frame() {
    for arguments in ["play", ""] {
        let times = (0..9).filter_map(|_| Some(Window::open(arguments, &[])?.first_frame));
        let mut times: Vec<Duration> = times.collect();
        times.sort();
        if let Some(median) = times.get(times.len() / 2) {
            println!(
                "\n  from starting `gridcoil {arguments}` to its first frame: median {median:.0?}"
            );
        }
    }
}
