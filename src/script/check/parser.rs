//! Parses a file, within limits that keep a save quick and the stack whole.

use full_moon::ast::Ast;

use crate::project::{Diagnostic, Error};
use crate::script::explain::{Token, TokenKind, tokens};

/// A longer file would make each save slow, so its errors are left to be found as it runs.
const MAX_BYTES: usize = 100_000;
/// Each operator of `1+1+1...` makes the tree deeper, and Lua sets no limit to that. A browser's own
/// stack has no room for thousands.
const MAX_CHAIN: usize = 400;
/// Room for the deepest tree. Only the part in use takes memory.
const STACK_BYTES: usize = 256 << 20;

/// Runs `work` on a thread, which is the only way to get a large stack, and waits for it. Trees
/// are built, walked and dropped by recursion.
pub fn with_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> Option<T> {
    // It has no threads, and `web/build` sets the size of its one stack.
    if cfg!(target_family = "wasm") {
        return Some(work());
    }
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        thread.spawn_scoped(scope, work).ok()?.join().ok()
    })
}

/// Only for source that Lua has accepted, which limits how deeply it nests. Fails with a warning
/// that the file goes unchecked.
pub fn parse(source: &str) -> Result<Ast, Error> {
    let unchecked = |reason: &str, help: &str| {
        let message = format!("this file is not checked for slips when it is saved: {reason}");
        Diagnostic::warning(message).with_help(format!("It still runs. {help}"))
    };
    if source.len() > MAX_BYTES {
        return Err(unchecked("it is over 100 kB", "Move its data to a module in lib/.").into());
    }
    let tokens = tokens(source);
    if longest_chain(&tokens) > MAX_CHAIN {
        let reason = format!("one expression has over {MAX_CHAIN} operators");
        return Err(unchecked(&reason, "Split that expression up.").into());
    }
    full_moon::parse(&without_empty_statements(source, &tokens)).map_err(|errors| {
        let line = errors.first().map_or(1, |error| error.range().0.line());
        let warning =
            unchecked("the checker cannot read this line", "Try writing the line another way.");
        warning.at_line(source, line, None).into()
    })
}

/// Lua allows a `;` that ends no statement, and the parser does not. Each becomes a space.
fn without_empty_statements(source: &str, tokens: &[Token]) -> String {
    let mut blanked = source.to_owned();
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.text == ";") {
        let is_empty = match &tokens[..index] {
            [] => true,
            [head @ .., last] if last.text == ")" => {
                let is_in_heading =
                    |it: &Token| it.kind == TokenKind::Name || it.is_any("( , . : ...");
                head.iter().rfind(|it| !is_in_heading(it)).is_some_and(|it| it.text == "function")
            }
            [.., last] => last.is_any("then do else repeat ;"),
        };
        if is_empty {
            let start = token.text.as_ptr().addr() - source.as_ptr().addr();
            blanked.replace_range(start..=start, " ");
        }
    }
    blanked
}

/// The most operators in one expression, with those of the expressions around it.
fn longest_chain(tokens: &[Token]) -> usize {
    let mut around = Vec::new();
    let (mut chain, mut longest) = (0, 0);
    for token in tokens {
        match token.text {
            "(" | "[" | "{" | "function" | "if" | "do" | "repeat" => around.push(chain),
            ")" | "]" | "}" | "end" | "until" => chain = around.pop().unwrap_or(0),
            "," | ";" | "=" | "then" | "elseif" | "while" | "return" => {
                chain = around.last().copied().unwrap_or(0);
            }
            "." | ":" => {}
            "and" | "or" => chain += 1,
            _ => chain += usize::from(token.kind == TokenKind::Sign),
        }
        longest = longest.max(chain);
    }
    longest
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn what_lua_skips_does_not_stop_the_parser() {
        for source in ["#!/usr/bin/env lua\nif a then; b() end", ";", "function t.a:b(c, ...); end"]
        {
            assert_eq!(parse(source).err(), None, "{source}");
        }
    }
}
