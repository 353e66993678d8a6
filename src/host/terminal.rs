//! The only way to stdout and stderr, so that nobody's text can drive the terminal, and so that a
//! closed stream stops no work.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::OnceLock;

use super::files::disk::in_plain_words;
use crate::project::is_control;

/// The first write to stdout that failed. None is tried after it.
static STDOUT_FAILURE: OnceLock<io::Error> = OnceLock::new();

/// Writes results to stdout, adding no line end. [`check_stdout`] tells of a failure.
pub fn print(text: impl Display) {
    if is_stdout_open()
        && let Err(error) = io::stdout().write_all(escaped(&text.to_string()).as_bytes())
    {
        STDOUT_FAILURE.get_or_init(|| error);
    }
}

pub fn print_line(text: impl Display) {
    print(format_args!("{text}\n"));
}

#[inline]
pub fn is_stdout_open() -> bool {
    STDOUT_FAILURE.get().is_none()
}

/// Fails if results were lost. A reader that has seen enough, such as `head`, is no failure.
pub fn check_stdout() -> anyhow::Result<()> {
    match STDOUT_FAILURE.get().filter(|error| error.kind() != ErrorKind::BrokenPipe) {
        Some(error) => anyhow::bail!("the results cannot be printed: {}", in_plain_words(error)),
        None => Ok(()),
    }
}

/// Writes messages to stderr, a line each. Nobody is left to tell if that fails.
pub fn report(lines: impl IntoIterator<Item = impl Display>) {
    for line in lines {
        _ = io::stderr().write_all(escaped(&format!("{line}\n")).as_bytes());
    }
}

/// Tells how many of `total` are done: on one line in a terminal, and else about ten times.
pub fn progress(total: usize, what: &'static str) -> impl FnMut(usize) {
    let is_watched = io::stderr().is_terminal();
    move |done| {
        let line = format!("{done} of {total} {what}");
        if is_watched {
            _ = write!(io::stderr(), "\r{line}{}", if done == total { "\n" } else { "" });
        } else if done == total || done % total.div_ceil(10) == 0 {
            report([line]);
        }
    }
}

/// Spells out control codes other than line ends and tabs. The spelling is JSON's, so that printed
/// JSON keeps its value.
pub fn escaped(text: &str) -> Cow<'_, str> {
    let needs_escape = |letter: char| is_control(letter) && !matches!(letter, '\n' | '\t');
    if !text.contains(needs_escape) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        if needs_escape(letter) {
            plain += &format!("\\u{:04x}", u32::from(letter));
        } else {
            plain.push(letter);
        }
    }
    plain.into()
}

/// Whether the terminal was opened for this program alone, as Windows does for a double click or a
/// drop, and so will take any last message away with it.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn closes_with_us() -> bool {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleProcessList(list: *mut u32, room: u32) -> u32;
    }
    let mut processes = [0; 2];
    // SAFETY: the list has the room that is claimed for it.
    let count = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) };
    count == 1 && io::stdin().is_terminal() && io::stderr().is_terminal()
}

#[cfg(not(windows))]
pub fn closes_with_us() -> bool {
    false
}
