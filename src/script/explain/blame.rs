//! Finds the line of the user's that an error is best shown on, and the word to mark in it.

use std::ops::Range;

use super::blocks::Nesting;
use super::tokens::{Token, TokenKind, beside, on_line, tokens};
use super::whereabouts::{own_name_guess, trace_unknown_name};
use crate::project::{Diagnostic, Error, Sources, built_in};
use crate::vm::Frame;

/// A `for` that counts this far is as good as endless.
const HUGE_COUNT: f64 = 1e5;

/// Puts an error that has no file yet on the user's innermost line, or else on a built-in one.
pub fn locate(mut error: Error, frames: &[Frame], sources: &Sources) -> Error {
    let frame = frames.iter().find(|frame| !built_in::owns(&frame.file)).or(frames.first());
    let (None, Some(frame)) = (&error.file, frame) else { return error };
    let source = sources.text(&frame.file).unwrap_or_default();
    let tokens = tokens(&source);
    if built_in::owns(&frame.file)
        && let Some(blamed) = value_given(&error, on_line(&tokens, frame.line), sources)
    {
        return blamed.into();
    }
    let line = answering_line(&error.message, frame, &tokens).unwrap_or(frame.line);
    // Exact advice, such as to add quotes, is better than a guess.
    if error.help.as_ref().is_none_or(|help| !help.starts_with("It ")) {
        error.help = own_name_guess(&error.message, &tokens).or(error.help.take());
    }
    let marked = mentioned(&error.message, on_line(&tokens, line));
    trace_unknown_name(error.in_file(&frame.file).at_line(&source, line, marked), sources).into()
}

/// The first word that the message quotes and the line holds. Quoted text is the more exact.
fn mentioned(message: &str, line: &[Token]) -> Option<Range<usize>> {
    let quoted = |mark| message.split(mark).skip(1).step_by(2);
    let token = quoted('"').chain(quoted('`')).find_map(|word| {
        let field = word.rsplit('.').next().filter(|field| !field.is_empty()).unwrap_or(word);
        line.iter().find(|token| [word, field].contains(&token.text.trim_matches(['"', '\''])))
    });
    token.map(Token::span)
}

/// The line of the `return` that gave a wrong answer, if only one can have.
fn answering_line(message: &str, frame: &Frame, tokens: &[Token]) -> Option<usize> {
    let (_, answer) = message.split_once("must `return`")?.1.split_once("it returned ")?;
    let literal = answer.trim_start_matches("the text ").trim_start_matches("the number ");
    let is_inside = |token: &Token| (frame.defined.0..=frame.defined.1).contains(&token.line);
    let returns: Vec<&[Token]> = tokens
        .windows(2)
        .filter(|pair| {
            pair[0].text == "return" && is_inside(&pair[0]) && !pair[1].is_any("end nil false")
        })
        .collect();
    let exact = returns.iter().find(|pair| pair[1].text.replace('\'', "\"") == literal);
    let computed: Vec<_> = returns.iter().filter(|pair| pair[1].kind != TokenKind::Text).collect();
    exact.or((computed.len() == 1).then(|| computed[0])).map(|pair| pair[0].line)
}

/// Where the user sets a field that `failed`, a line of a built-in rule, could not use.
fn value_given(error: &Diagnostic, failed: &[Token], sources: &Sources) -> Option<Diagnostic> {
    let is_used = |name| failed.windows(2).any(|pair| pair[0].text == "." && pair[1].text == name);
    let mut best: Option<(_, Diagnostic)> = None;
    for path in sources.paths().into_iter().filter(|path| path.ends_with(".lua")) {
        let source = sources.text(&path).unwrap_or_default();
        let tokens = tokens(&source);
        for (index, field) in tokens.iter().enumerate() {
            let near = |offset| beside(&tokens, index, offset);
            let is_set = near(1).text == "=" && near(-1).is_any(". { ,");
            if !is_set
                || !failed.iter().any(|token| token.text == field.text && is_used(token.text))
            {
                continue;
            }
            let is_odd = near(2).text.parse::<u32>().is_err();
            let is_literal = near(2).kind != TokenKind::Name;
            let likelihood =
                (error.message.contains(&format!("`{}`", field.text)), is_odd, is_literal);
            if best.as_ref().is_none_or(|(most, _)| likelihood > *most) {
                let name = field.text;
                let help = format!(
                    "A built-in rule uses `{name}`, and cannot use the value that it gets here."
                );
                let blamed = error.clone().with_help(help).in_file(&path);
                best = Some((likelihood, blamed.at_line(&source, field.line, Some(field.span()))));
            }
        }
    }
    best.map(|(_, blamed)| blamed)
}

/// Puts `error` on the running loop of the user's that is likeliest never to end.
pub fn at_endless_loop(error: Diagnostic, frames: &[Frame], sources: &Sources) -> Diagnostic {
    let mut best: Option<(u8, Diagnostic)> = None;
    for frame in frames.iter().filter(|frame| !built_in::owns(&frame.file)) {
        let source = sources.text(&frame.file).unwrap_or_default();
        let tokens = tokens(&source);
        for block in Nesting::of(&tokens).blocks.iter().rev() {
            let word = block.opener;
            let last = block.last_line.unwrap_or(0);
            if word.line < frame.defined.0 || !(word.line..=last).contains(&frame.line) {
                continue;
            }
            let start = tokens.partition_point(|token| token.line < word.line);
            let body = &tokens[start..tokens.partition_point(|token| token.line <= last)];
            let head = on_line(body, word.line);
            let is_huge = |t: &Token| {
                t.is_any("huge maxinteger") || t.text.parse().is_ok_and(|n: f64| n >= HUGE_COUNT)
            };
            let is_constant = body.windows(2).any(|w| {
                (w[0].text, w[1].text, w[0].line) == ("while", "true", word.line)
                    || (w[0].text, w[1].text, w[0].line) == ("until", "false", last)
            });
            let likelihood = match word.text {
                "while" | "repeat"
                    if is_constant && !body.iter().any(|t| t.is_any("break return")) =>
                {
                    4
                }
                "for" if head.iter().any(is_huge) => 3,
                "while" | "repeat" => 2,
                "for" => 1,
                _ => continue,
            };
            if best.as_ref().is_none_or(|(most, _)| likelihood > *most) {
                let blamed = error.clone().in_file(&frame.file);
                best = Some((likelihood, blamed.at_line(&source, word.line, Some(word.span()))));
            }
        }
    }
    best.map_or(error, |(_, blamed)| blamed)
}
