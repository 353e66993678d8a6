//! Messages and progress, which go to stderr.

use std::fmt::Display;
use std::io::{IsTerminal, Write};

/// A line at a time. Nobody is left to tell if that fails.
pub fn to_stderr(lines: impl IntoIterator<Item = impl Display>) {
    let mut stderr = std::io::stderr().lock();
    for line in lines {
        _ = stderr.write_all(format!("{line}\n").as_bytes());
    }
}

/// Tells how many of `total` are done: on one line in a terminal, and else about ten times.
pub fn progress(total: usize, what: &str) -> impl FnMut(usize) {
    let is_watched = std::io::stderr().is_terminal();
    move |done| {
        let line = format!("{done} of {total} {what}");
        if is_watched {
            _ = write!(std::io::stderr(), "\r{line}{}", if done == total { "\n" } else { "" });
        } else if done == total || done % total.div_ceil(10) == 0 {
            to_stderr([line]);
        }
    }
}
