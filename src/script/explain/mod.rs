//! Turns failures into diagnostics: whose line it was, and what went wrong in plain words.

use super::suggest::{choices, closest};
use super::vm::{Failure, Frame, Limit, MAX_DEPTH, MAX_MEMORY, MAX_TEXT};
use super::words::hook_names;
use super::{Diagnostic, Fault, Sources, built_in};

pub fn explain(failure: Failure, sources: &Sources) -> Fault {
    let fault = match (failure.limit, failure.raised) {
        (Some(limit), _) => breach(limit, &failure.frames).into(),
        (None, Some(raised)) => raised,
        (None, None) => Diagnostic::error(split_place(&failure.message).1).into(),
    };
    locate(fault, &failure.frames, sources)
}

/// Gives a fault that has no place yet the innermost line of the user's, or failing that of ours.
pub fn locate(fault: Fault, frames: &[Frame], sources: &Sources) -> Fault {
    let frame = frames.iter().find(|frame| !built_in::owns(&frame.file)).or(frames.first());
    let (None, Some(frame)) = (&fault.file, frame) else { return fault };
    let source = sources.text(&frame.file).unwrap_or_default();
    fault.in_file(&frame.file).at_line(&source, frame.line, None).into()
}

/// `message` is what Lua's compiler said.
pub fn syntax_error(path: &str, source: &str, message: &str) -> Fault {
    let (line, message) = split_place(message);
    Diagnostic::error(message).in_file(path).at_line(source, line.unwrap_or(1), None).into()
}

/// Takes Lua's `file:line: ` off the front of a message.
fn split_place(message: &str) -> (Option<usize>, &str) {
    let places = message.match_indices(": ").filter_map(|(end, _)| {
        let (_, line) = message[..end].rsplit_once(':')?;
        Some((line.parse().ok()?, &message[end + 2..]))
    });
    places.take(1).next().map_or((None, message), |(line, rest)| (Some(line), rest))
}

fn breach(limit: Limit, frames: &[Frame]) -> Diagnostic {
    match limit {
        Limit::Steps | Limit::Time => {
            Diagnostic::error("this runs for too long: it looks like a loop that never ends")
        }
        Limit::Pattern => {
            Diagnostic::error("this pattern takes too long to match against this text")
        }
        Limit::Memory => Diagnostic::error(format!(
            "this uses too much memory: the rules can have {} MB",
            MAX_MEMORY >> 20
        )),
        Limit::Text => Diagnostic::error(format!(
            "this text uses too much memory: one can have {} MB",
            MAX_TEXT >> 20
        )),
        Limit::Depth => {
            let name = frames
                .iter()
                .find_map(|frame| frame.name.clone())
                .unwrap_or("this function".to_owned());
            Diagnostic::error(format!(
                "`{name}` calls itself without end: it went {MAX_DEPTH} calls deep"
            ))
        }
    }
}

/// `names` are the globals that the file can see.
pub fn unknown_global(name: &str, names: &[String]) -> Diagnostic {
    let help = match closest(name, names.iter().map(String::as_str)) {
        Some(meant) => format!("Did you mean `{meant}`?"),
        None => choices(name, "names", names),
    };
    Diagnostic::error(format!("there is nothing called `{name}`")).with_help(help)
}

pub fn unknown_hook(name: &str) -> Diagnostic {
    Diagnostic::error(format!("`{name}` is not a hook, so it would never run")).with_help(choices(
        name,
        "hooks",
        hook_names(),
    ))
}
