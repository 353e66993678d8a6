//! Pairs each `end` with its block. Where they do not add up, the indentation shows what was meant.

use super::tokens::{Token, beside};
use super::wording::advice;
use crate::project::Diagnostic;

/// A diagnostic, and the token that it is to mark.
pub type Blamed<'a> = (Token<'a>, Diagnostic);

pub struct Block<'a> {
    pub opener: Token<'a>,
    /// The last line, once the block is closed.
    pub last_line: Option<usize>,
    /// The `else` of an `else if`.
    else_if: Option<Token<'a>>,
}

/// The blocks of a file, in the order in which they open.
#[derive(Default)]
pub struct Nesting<'a> {
    pub blocks: Vec<Block<'a>>,
    /// The first block that the indentation leaves while it is still open.
    left_open: Option<usize>,
    /// The first `end` that is further in than the block it closes, or that closes none.
    stray_end: Option<Token<'a>>,
}

impl<'a> Nesting<'a> {
    pub fn of(tokens: &[Token<'a>]) -> Self {
        let mut nesting = Self::default();
        let mut open = Vec::<usize>::new();
        let is_indented = tokens.iter().any(|token| token.indent > 0);
        for (index, &token) in tokens.iter().enumerate() {
            let inner = open.last().map(|&block| nesting.blocks[block].opener);
            if let Some(opener) = inner.filter(|_| is_indented && token.starts_line()) {
                let stays_level = token.is_any("end else elseif until then do and or ) }");
                if token.indent < opener.indent + usize::from(!stays_level) {
                    nesting.left_open = nesting.left_open.or(open.last().copied());
                }
            }
            let loop_word = || tokens[..index].iter().rfind(|t| t.is_any("for while do"));
            let is_loop_head = token.text == "do"
                && inner.is_some_and(|opener| opener.is_any("for while"))
                && loop_word().is_some_and(|t| t.text != "do");
            let next = beside(tokens, index, 1);
            if token.is_any("function if for while repeat do") && !is_loop_head {
                open.push(nesting.blocks.len());
                nesting.blocks.push(Block { opener: token, last_line: None, else_if: None });
            } else if token.is_any("end until") {
                if inner.is_none_or(|opener| token.starts_line() && token.indent > opener.indent) {
                    nesting.stray_end.get_or_insert(token);
                }
                if let Some(block) = open.pop() {
                    nesting.blocks[block].last_line = Some(token.line);
                }
            } else if token.text == "else"
                && next.text == "if"
                && next.line == token.line
                && let Some(&block) = open.last()
            {
                nesting.blocks[block].else_if = Some(token);
            }
        }
        nesting
    }

    pub fn missing_end(&self) -> Option<Blamed<'a>> {
        let unclosed = self.blocks.iter().rposition(|block| block.last_line.is_none())?;
        let block = &self.blocks[self.left_open.unwrap_or(unclosed)];
        if let Some(word) = block.else_if {
            let help = "With a space it starts a second `if`, which needs an `end` of its own.";
            return Some((word, advice("Lua writes `elseif` as one word, not `else if`", help)));
        }
        let closer = if block.opener.text == "repeat" { "until" } else { "end" };
        let message = format!("this `{}` has no `{closer}`", block.opener.text);
        let help =
            format!("Add `{closer}` after its last line, lined up with the start of this one.");
        Some((block.opener, advice(message, help)))
    }

    pub fn extra_end(&self) -> Option<Blamed<'a>> {
        let word = self.stray_end?;
        let help = "Take it out, or check that the `if`, `for` or `function` above it is there.";
        Some((word, advice(format!("this `{}` has nothing to close", word.text), help)))
    }
}
