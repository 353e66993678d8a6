//! Turns Lua's errors into diagnostics: whose line it was, and what went wrong in plain words.

mod blame;
mod blocks;
mod fields;
mod habits;
mod names;
mod runtime;
mod syntax;
mod tested;
mod tokens;
mod whereabouts;
mod wording;

pub use blame::locate;
pub use fields::{
    cell_is_fixed, function_as_field, other_word_for, read_only_field, unknown_field,
};
pub use names::{
    field_of, in_quotes, rule_not_in_use, unknown_colour, unknown_global, unknown_hook,
};
pub use runtime::{lua_idiom, needs_ipairs};
pub use tested::{may_be_absent, tested_names};
pub use tokens::{Token, TokenKind, beside, tokens};
pub use whereabouts::trace_unknown_name;

use crate::project::{Diagnostic, Error, Sources};
use crate::script::model::MAX_MEMORY;
use crate::vm::{CallError, CompileError, Frame, Limit, MAX_DEPTH, MAX_TEXT};
use wording::{advice, split_line_number};

pub fn explain(call_error: CallError<Error>, sources: &Sources) -> Error {
    let frames = &call_error.frames;
    let error = match (call_error.limit, call_error.raised) {
        (Some(limit @ (Limit::Steps | Limit::HiddenWork | Limit::Time)), _) => {
            let help = "Check that something inside the loop makes it stop. To repeat all game long, use on_tick.";
            blame::at_endless_loop(breach(limit, frames).with_help(help), frames, sources).into()
        }
        (Some(limit), _) => breach(limit, frames).into(),
        (None, Some(raised)) => raised,
        (None, None) => {
            let source =
                frames.first().and_then(|frame| sources.text(&frame.file)).unwrap_or_default();
            let tokens = tokens::tokens(&source);
            let line = tokens::on_line(&tokens, frames.first().map_or(0, |frame| frame.line));
            runtime::reword(split_line_number(&call_error.message).1, line).into()
        }
    };
    locate(error, frames, sources)
}

pub fn compile_error(path: &str, source: &str, error: CompileError) -> Error {
    let (limit, offset) = match error {
        CompileError::Syntax(message) => return syntax::syntax_error(path, source, &message),
        CompileError::Stopped { limit, offset } => (limit, offset),
    };
    let reason = match limit {
        Limit::Memory | Limit::Text => breach(limit, &[]),
        _ => advice(
            "this file takes Lua too long to read",
            "Thousands of `elseif`, `and` or `or` in a row can do that. A table to look things up in is quick.",
        ),
    };
    let line = source[..source.floor_char_boundary(offset)].trim_end().matches('\n').count() + 1;
    reason.in_file(path).at_line(source, line, None).into()
}

fn breach(limit: Limit, frames: &[Frame]) -> Diagnostic {
    let too_long = |reason| format!("this runs for too long: {reason}");
    Diagnostic::error(match limit {
        Limit::Steps => too_long("it looks like a loop that never ends"),
        Limit::HiddenWork => {
            too_long("it loops through a very long chain of metatables or of keys")
        }
        Limit::Time => too_long("it looks like a loop that repeats something very slow"),
        Limit::Pattern => "this pattern takes too long to match against this text".to_owned(),
        Limit::Memory => {
            format!("this uses too much memory: the rules can have {} MB", MAX_MEMORY >> 20)
        }
        Limit::Text => {
            format!("this text uses too much memory: one can have {} MB", MAX_TEXT >> 20)
        }
        Limit::Depth => {
            let name = frames.iter().find_map(|it| it.name.as_deref()).unwrap_or("this function");
            format!("`{name}` calls itself without end: it went {MAX_DEPTH} calls deep")
        }
    })
}
