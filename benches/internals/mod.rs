//! The benchmarks that need the crate's private parts, and so are compiled with its tests.
//! `cargo benchmarks` runs them. They print figures and judge none.

mod frames;
mod rewinding;
mod saving;
mod stopping;

use std::time::Duration;

/// Prints the median and the worst of `samples`.
fn report(what: &str, mut samples: Vec<Duration>) {
    samples.sort();
    let milliseconds = |index: usize| samples[index].as_secs_f64() * 1000.0;
    let (median, worst) = (milliseconds(samples.len() / 2), milliseconds(samples.len() - 1));
    println!("\n  {what}: median {median:.2} ms, worst {worst:.2} ms, of {}", samples.len());
}

/// The most memory that this process has held, as Linux reports it.
fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<u64>().ok()
    });
    kilobytes.map_or("not known on this system".to_owned(), |kilobytes| {
        format!("{} MB", kilobytes / 1024)
    })
}
