//! The benchmarks, which `cargo benchmarks` runs. They print figures and judge none of them.
//! They are ignored tests only so that they can reach the crate's private parts.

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
