//! Says why Lua could not read a file.

use super::blocks::{Blamed, Nesting};
use super::habits::habit;
use super::tokens::{Token, TokenKind, beside, on_line, tokens};
use super::wording::{advice, between, split_line_number};
use crate::project::{Diagnostic, Error, shortened};

/// A habit such as `if x:` reads as Lua for a while, so Lua stops some lines after it.
const LINES_BACK: usize = 3;
/// Habits are looked for among this many tokens of a line.
const LONGEST_LINE: usize = 400;

/// `message` is what Lua's compiler said.
pub fn syntax_error(path: &str, source: &str, message: &str) -> Error {
    if let Some(document) = other_document(source) {
        return document.in_file(path).at_line(source, 1, None).into();
    }
    let (line, message) = split_line_number(message);
    let line = line.unwrap_or(1);
    let tokens = tokens(source);
    let (problem, stuck) = message.split_once(" near ").unwrap_or((message, ""));
    let stuck = stuck.strip_prefix('\'').and_then(|text| text.strip_suffix('\'')).unwrap_or(stuck);
    let (token, diagnostic) =
        nearby_habit(&tokens, line, stuck).unwrap_or_else(|| reword(&tokens, line, problem, stuck));
    diagnostic.in_file(path).at_line(source, token.line.max(1), Some(token.span())).into()
}

fn other_document(source: &str) -> Option<Diagnostic> {
    let start = String::from_iter(source.trim_start().chars().take(20)).to_lowercase();
    if ["<!", "<html", "<head", "<meta", "<body", "<?xml"].iter().any(|tag| start.starts_with(tag))
    {
        let help = "The page around the code was saved. Go back and use its Raw or Download button, or copy just the code into this file.";
        return Some(advice("this file is a web page, not Lua", help));
    }
    let help = "Save it as plain text, or copy the code into a code editor.";
    start
        .starts_with("{\\rtf")
        .then(|| advice("this file is a word processor's document, not Lua", help))
}

fn nearby_habit<'a>(tokens: &[Token<'a>], line: usize, stuck: &str) -> Option<Blamed<'a>> {
    let read = &tokens[..tokens.partition_point(|token| token.line <= line)];
    read.chunk_by(|a, b| a.line == b.line).rev().take(LINES_BACK).find_map(|words| {
        let stuck = if words[0].line == line { stuck } else { "" };
        (0..words.len().min(LONGEST_LINE))
            .find_map(|index| Some((words[index], habit(words, index, stuck)?)))
    })
}

fn reword<'a>(tokens: &[Token<'a>], line: usize, problem: &str, stuck: &str) -> Blamed<'a> {
    let first = tokens.partition_point(|token| token.line < line);
    let words = on_line(tokens, line);
    // Of the two in `then win end end`, Lua stops at the one after the lone name.
    let after_lone_name = (0..words.len()).find(|&it| {
        problem == "syntax error" && words[it].text == stuck && is_lone_name(tokens, first + it)
    });
    let matching = after_lone_name.or_else(|| words.iter().rposition(|token| token.text == stuck));
    let index = if stuck == "<eof>" { tokens.len() } else { first + matching.unwrap_or(0) };
    let (before, found) = (beside(tokens, index, -1), beside(tokens, index, 0));
    let is_late = found.text.is_empty() || (found.starts_line() && index > 0);
    // What is missing belongs at the end of the line before.
    let gap = if is_late { before } else { found };
    let seen = if is_late {
        "the line stops".to_owned()
    } else {
        format!("found `{}`", shortened(found.text, 30))
    };
    let wanted = between(problem, "'", "' expected").unwrap_or_default();
    let has = |words| problem.contains(words);
    let last_keyword = tokens[..index].iter().rfind(|t| t.is_any("return end then do else"));
    let follows_return = last_keyword.is_some_and(|t| t.text == "return");
    let nesting = Nesting::of(tokens);
    let unpaired = match wanted {
        "end" | "until" => nesting.missing_end(),
        _ if found.text == "end" && has("<eof>") => nesting.extra_end(),
        _ if found.is_any(") }") && has("unexpected") => nesting.missing_end(),
        _ => None,
    };
    if let Some(unpaired) = unpaired {
        return unpaired;
    }
    let is_after_block = wanted == "end" || has("<eof>");
    let at = |token, message: &str, help: &str| (token, advice(message, help));
    match wanted {
        _ if found.is_any("else elseif") && is_after_block => {
            let help = "An `if` has one `end`, after its last part, and `else` comes last.";
            at(found, &format!("this `{}` has no `if` to belong to", found.text), help)
        }
        _ if follows_return && is_after_block => {
            let help = "Move the `return` down, or put it inside an `if`.";
            at(found, "nothing can come after `return` in its block", help)
        }
        ")" | "}" | "]" => {
            let is_item = found.ends_value() && found.kind != TokenKind::Sign || found.text == "{";
            let count = |signs| tokens.iter().filter(|token| token.is_any(signs)).count();
            if is_item && count("( { [") == count(") } ]") {
                let help = "Put `,` between items, or `..` to join text.";
                return at(gap, "a comma is missing here", help);
            }
            let opener = unclosed_bracket(&tokens[..index]).unwrap_or(gap);
            let message = format!("this `{}` has no `{wanted}` to close it", opener.text);
            at(opener, &message, "Brackets come in pairs.")
        }
        "then" => {
            let help = "Like this: if n > 3 then ... end";
            at(gap, &format!("an `if` needs `then` after its condition, but {seen}"), help)
        }
        "do" => {
            let help = "Like this: while n > 0 do ... end";
            at(gap, &format!("a loop needs `do` here, but {seen}"), help)
        }
        "(" => {
            let help = "Like this: function on_tick() ... end";
            at(gap, &format!("a function needs `(` after its name, but {seen}"), help)
        }
        _ if has("'in' expected") || wanted == "," => {
            let help = "Write `for i = 1, 10 do` or `for _, item in ipairs(list) do`.";
            at(gap, &format!("this `for` is not complete: {seen}"), help)
        }
        _ if has("malformed number") => {
            let help = "A name cannot start with a digit, and `..` after a number needs a space.";
            at(found, &format!("`{}` is not a number", shortened(stuck, 30)), help)
        }
        _ if has("escape") || has("hexadecimal") => {
            let message = "a `\\` in this text is not followed by a code that Lua knows";
            at(found, message, "Write `\\\\` for the sign itself.")
        }
        _ if has("break outside") => {
            let number = between(problem, "at line ", " ").and_then(|line| line.parse().ok());
            let number = number.or(problem.rsplit(' ').next().and_then(|n| n.parse().ok()));
            let word = on_line(tokens, number.unwrap_or(line)).iter().find(|t| t.text == "break");
            let help = "Leave a function with `return`.";
            at(word.copied().unwrap_or(gap), "`break` only works inside a loop", help)
        }
        _ if has("label") => {
            let help = "A label looks like ::again::";
            at(gap, "a `goto` needs exactly one label that it can reach", help)
        }
        _ if has("const variable") => {
            at(gap, "a variable marked `<const>` cannot be changed", "Take `<const>` off it.")
        }
        _ if has("too many") || has("overflow") => {
            let help = "Split it into smaller ones.";
            at(gap, "there is more in this function than Lua can hold", help)
        }
        _ if has("<name>") => {
            at(gap, &format!("a name should come here, but {seen}"), "A name starts with a letter.")
        }
        _ if has("function arguments") => {
            let help = "Read a field with a dot: snake.length";
            at(gap, "`:` is for calling a function, and no `(` follows", help)
        }
        _ if has("syntax error")
            && is_lone_name(tokens, index)
            && (is_late || found.is_any("end else elseif until ;")) =>
        {
            let name = shortened(before.text, 30);
            let help = match before.is_any("stop up down left right") {
                true => format!("To make it the function's answer, write: return \"{name}\""),
                false => format!("To call a function, put brackets after it: {name}()"),
            };
            at(before, &format!("`{name}` on its own does nothing"), &help)
        }
        _ if has("unexpected symbol")
            && (found.kind == TokenKind::Text || found.is_any("true false"))
            && (found.starts_line() || before.is_any("then else do )")) =>
        {
            let value = shortened(found.text, 30);
            let help = format!(
                "To make it a hook's answer, write: return {value}\nTo show text, use say(...)."
            );
            at(found, &format!("`{value}` on its own does nothing"), &help)
        }
        _ if has("syntax error") || wanted == "=" => {
            let name = shortened(before.text, 30);
            let help = "Set a variable with n = 1, or call a function with say(\"hi\").";
            at(gap, &format!("`{name}` needs `=` or `(` after it, but {seen}"), help)
        }
        _ if found.is_any(") } ]") && before.ends_value() => {
            let help = "Brackets come in pairs, and a block closes with `end`.";
            at(found, &format!("this `{}` has nothing to close", found.text), help)
        }
        _ if before.kind == TokenKind::Sign && index > 0 && !before.ends_value()
            || before.is_any("and or not if while") =>
        {
            let help = "A value is a number, a name, text in quotes or a table.";
            at(gap, &format!("a value should come after `{}`, but {seen}", before.text), help)
        }
        _ if found.text.is_empty() => {
            at(before, "the file stops before this is finished", "Finish the line, or take it out.")
        }
        _ => {
            let help = "Check what comes just before it.";
            at(found, &format!("`{}` does not belong here", shortened(found.text, 30)), help)
        }
    }
}

/// Whether the token before `index` is a name that starts a statement.
fn is_lone_name(tokens: &[Token], index: usize) -> bool {
    let name = beside(tokens, index, -1);
    name.kind == TokenKind::Name
        && (name.starts_line() || beside(tokens, index, -2).is_any("then else do ) ;"))
}

fn unclosed_bracket<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    let mut depth = 0;
    tokens.iter().copied().rfind(|token| {
        depth += i32::from(token.is_any(") } ]")) - i32::from(token.is_any("( { ["));
        depth < 0
    })
}
