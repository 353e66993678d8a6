//! Whole commands, timed. `cargo benchmarks` runs these, which print figures and judge none.

use std::process::Stdio;
use std::time::{Duration, Instant};

#[path = "../tests/cli/folder.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod folder;

use folder::{Folder, Output};

/// The median time of `line`, whose output must pass `check`.
fn time(folder: &Folder, line: &str, runs: usize, check: impl Fn(&Output)) -> Duration {
    let once = |_| {
        let began = Instant::now();
        let output = folder.gridcoil(line);
        let took = began.elapsed();
        check(&output);
        took
    };
    let mut times: Vec<Duration> = (0..runs).map(once).collect();
    times.sort();
    times[runs / 2]
}

#[test]
#[ignore = "a benchmark"]
fn marking_a_class() {
    let test = |width: usize| {
        let floor = ".".repeat(width);
        format!(
            "test('{width}', function() start {{ board = '{floor}oo>' }} wait(100) expect(game.status, 'playing') end)\n"
        )
    };
    let folder = Folder::with(&[("tests.lua", &(5..15).map(test).collect::<String>())]);
    for pupil in 0..30 {
        let rule = match pupil {
            7 => "while true do end",
            21 => {
                "function on_edge(cell) while cell.x > 0 do local x = cell.x - game.width end end"
            }
            _ if pupil % 5 == 0 => {
                "function on_edge(cell) if cell.x < 0 then return at(0, cell.y) end end"
            }
            _ => "function on_edge(cell) return at(cell.x % game.width, cell.y % game.height) end",
        };
        folder.write(&format!("class/{pupil}.lua"), rule);
    }
    let took = time(&folder, "mark tests.lua class", 3, |output| {
        assert_eq!(output.stdout.matches("runs for too long").count(), 2);
        assert_eq!(output.stdout.matches("..........").count(), 22);
    });
    println!("\n  30 submissions of 10 tests, 2 of them endless and 6 wrong: median {took:.2?}");
}

#[test]
#[ignore = "a benchmark"]
fn starting_with_no_window() {
    let took = time(&Folder::with(&[]), "run --ticks 0", 41, |output| assert_eq!(output.status, 0));
    println!("\n  `gridcoil run --ticks 0`, from start to exit: median {took:.1?}");
}

#[test]
#[ignore = "a benchmark"]
fn a_game_ten_times_as_long() {
    let rule = "function on_eat(snake) shrink(snake) end";
    let folder = Folder::with(&[("mine.lua", rule)]);
    println!();
    for ticks in [400_000, 4_000_000] {
        let mut command = folder.command(&format!("run wrap mine.lua --ticks {ticks}"));
        let began = Instant::now();
        let mut run = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut peak = None;
        while run.try_wait().unwrap().is_none() {
            let status =
                std::fs::read_to_string(format!("/proc/{}/status", run.id())).unwrap_or_default();
            peak = status
                .lines()
                .find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().to_owned()))
                .or(peak);
            std::thread::sleep(Duration::from_millis(2));
        }
        let took = began.elapsed();
        let board = String::from_utf8(run.wait_with_output().unwrap().stdout).unwrap();
        assert!(board.contains(&format!("tick {ticks}, playing")), "{board}");
        println!(
            "  {ticks} ticks of `run`: {took:.2?}, at most {}",
            peak.as_deref().unwrap_or("unknown")
        );
    }
}

#[test]
#[ignore = "a benchmark"]
fn each_search_on_a_large_board() {
    let seconds = |search: &str| {
        let rule = include_str!("searches.lua")
            .replace("SEARCH = \"nothing", &format!("SEARCH = \"{search}"));
        let folder = Folder::with(&[("mine.lua", &rule)]);
        time(&folder, "run mine.lua --ticks 5 --seed 1", 5, reaches(5)).as_secs_f64()
    };
    let idle = seconds("nothing");
    println!();
    for search in ["path", "space_from", "count_areas", "nearest"] {
        println!("  {search} on 200 by 200: {:.1} µs", (seconds(search) - idle) * 1e6 / 10_000.0);
    }
}

fn reaches(tick: u32) -> impl Fn(&Output) {
    move |output| {
        assert!(output.stdout.contains(&format!("tick {tick}, playing")), "{}", output.stderr)
    }
}

#[test]
#[ignore = "a benchmark"]
fn bots_on_boards_of_three_sizes() {
    let crowd = "levels { { width = 1000, height = 1000 } }
        for number = 1, 9 do player { name = 'Bot ' .. number, brain = bot 'careful' } end";
    let large = "levels { { width = 200, height = 200 } } use('rocks', { count = 100 })";
    let folder = Folder::with(&[("crowd.lua", crowd), ("large.lua", large)]);
    println!();
    for rules in ["classic", "wrap", "large.lua", "crowd.lua"] {
        let [start, played] = [0, 1000].map(|ticks| {
            time(
                &folder,
                &format!("run {rules} --autopilot --seed 1 --ticks {ticks}"),
                5,
                reaches(ticks),
            )
        });
        println!("  a tick of {rules} under the autopilot: {:.1?}", (played - start) / 1000);
    }
}

#[test]
#[ignore = "a benchmark"]
fn an_arena() {
    let line = "arena greedy careful random --games 100";
    let took = time(&Folder::with(&[]), line, 3, |output| {
        assert_eq!(output.status, 0, "{}", output.stderr)
    });
    println!("\n  `gridcoil {line}`: median {took:.2?}");
}
