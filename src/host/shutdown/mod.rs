//! Turns Ctrl+C, a kill and a closed terminal into a request to stop, so that work is saved first.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anyhow::Context;

/// `timeout` and a closing terminal send their signal twice, which is still one request.
const DUPLICATES_WITHIN: Duration = Duration::from_secs(1);

struct StopRequest {
    signal: i32,
    time: Instant,
}

static REQUEST: OnceLock<StopRequest> = OnceLock::new();

/// From now on, the caller must poll [`is_requested`]. A second request ends the process at once.
pub fn listen() -> anyhow::Result<()> {
    system::listen().context("Ctrl+C cannot be listened for")
}

#[inline]
pub fn is_requested() -> bool {
    REQUEST.get().is_some()
}

/// Ends the process as the signal would have, so that a script that started it stops too.
pub fn exit_if_requested() {
    if let Some(request) = REQUEST.get() {
        system::exit_by(request.signal);
    }
}

fn request(signal: i32) {
    let first = REQUEST.get_or_init(|| StopRequest { signal, time: Instant::now() });
    if first.time.elapsed() > DUPLICATES_WITHIN {
        system::exit_by(signal);
    }
}
