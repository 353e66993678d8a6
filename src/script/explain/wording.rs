//! Helpers for taking Lua's messages apart, and for wording ours.

use crate::project::Diagnostic;

pub fn advice(message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
    Diagnostic::error(message).with_help(help)
}

/// What `text` has between the first `start` and the next `end`.
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

/// Takes Lua's `file:line: ` off the front of a message.
pub fn split_line_number(message: &str) -> (Option<usize>, &str) {
    let mut numbered = message.match_indices(": ").filter_map(|(end, _)| {
        let (_, line) = message[..end].rsplit_once(':')?;
        Some((line.parse().ok()?, &message[end + 2..]))
    });
    numbered.next().map_or((None, message), |(line, rest)| (Some(line), rest))
}
