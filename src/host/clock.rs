//! The clock by which scripts' time is limited: processor time, so that waiting costs nothing.

use std::cell::Cell;
use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::script::Clock;

pub const PROCESSOR_CLOCK: Clock = Clock { now: processor_time, slowness };

/// Asking the system is slow, so one answer serves for this long.
const RESOLUTION: Duration = Duration::from_millis(1);
/// What `sample_work` takes on the computer that `docs/performance.md` describes.
const REFERENCE_TIME: Duration = Duration::from_micros(150);
/// Windows counts a thread's time in steps of 16 ms.
const MEASURING_TIME: Duration = Duration::from_millis(50);

#[cfg(not(target_family = "wasm"))]
fn thread_time() -> Duration {
    cpu_time::ThreadTime::now().as_duration()
}

/// A browser tells only the time of day. `slowness` then makes up for a busy computer too.
#[cfg(target_family = "wasm")]
fn thread_time() -> Duration {
    thread_local!(static BEGAN: Instant = Instant::now());
    BEGAN.with(Instant::elapsed)
}

fn processor_time() -> Duration {
    thread_local!(static LAST: Cell<Option<(Instant, Duration)>> = const { Cell::new(None) });
    let recent = LAST.get().filter(|(asked, _)| asked.elapsed() < RESOLUTION);
    let reading = recent.unwrap_or_else(|| (Instant::now(), thread_time()));
    LAST.set(Some(reading));
    reading.1
}

fn slowness() -> f64 {
    let began = thread_time();
    let mut samples = 0;
    while thread_time() - began < MEASURING_TIME {
        sample_work();
        samples += 1;
    }
    ((thread_time() - began) / samples).div_duration_f64(REFERENCE_TIME).max(1.0)
}

/// A mix like Lua's: allocating, formatting, comparing and branching.
fn sample_work() {
    let mut texts: Vec<String> = (0..1000).map(|n| (n * 7919 % 1000).to_string()).collect();
    texts.sort();
    black_box(texts);
}
