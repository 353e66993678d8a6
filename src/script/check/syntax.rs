//! Parsing, and small questions about the tree.

use full_moon::ast::{Ast, Expression, Field, FunctionArgs, TableConstructor};
use full_moon::tokenizer::{TokenReference, TokenType};

use crate::project::Diagnostic;
use crate::script::explain::{TokenKind, tokens};

/// A longer file would make each save slow, so its errors are left to be found as it runs.
const MAX_BYTES: usize = 100_000;
/// Each operator of `1+1+1...` makes the tree deeper, and Lua sets no limit to that. A browser's own
/// stack has no room for thousands.
const MAX_CHAIN: usize = 400;
/// Room for the deepest tree. Only the part in use takes memory.
const STACK_BYTES: usize = 256 << 20;

/// The bytes of one token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span(usize, usize);

impl Span {
    pub fn of(token: &TokenReference) -> Self {
        Self(token.token().start_position().bytes(), token.token().end_position().bytes())
    }

    pub fn mark(self, diagnostic: Diagnostic, path: &str, source: &str) -> Diagnostic {
        let before = source.get(..self.0).unwrap_or_default();
        let start = before.chars().rev().take_while(|&c| c != '\n').count();
        let token = source.get(self.0..self.1).unwrap_or_default();
        let length = token.chars().take_while(|&c| c != '\n').count();
        let line = before.matches('\n').count() + 1;
        diagnostic.in_file(path).at_line(source, line, Some(start..start + length))
    }
}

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

/// Only for source that Lua has accepted, which limits how deeply it nests.
pub fn parse(source: &str) -> Option<Ast> {
    let is_in_bounds = source.len() <= MAX_BYTES && longest_chain(source) <= MAX_CHAIN;
    is_in_bounds.then(|| full_moon::parse(source).ok()).flatten()
}

/// The most operators in one expression, with those of the expressions around it.
fn longest_chain(source: &str) -> usize {
    let mut around = Vec::new();
    let (mut chain, mut longest) = (0, 0);
    for token in tokens(source) {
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

pub fn is_blank(tree: &Ast) -> bool {
    tree.nodes().stmts().next().is_none() && tree.nodes().last_stmt().is_none()
}

pub fn name(token: &TokenReference) -> &str {
    match token.token_type() {
        TokenType::Identifier { identifier } => identifier,
        _ => "",
    }
}

/// Text in quotes, whose value is just as it is written.
#[derive(Clone, Copy)]
pub struct Literal<'a> {
    pub text: &'a str,
    pub span: Span,
}

impl<'a> Literal<'a> {
    pub fn of(expression: &'a Expression) -> Option<Self> {
        match expression {
            Expression::String(token) => Self::of_token(token),
            _ => None,
        }
    }

    fn of_token(token: &'a TokenReference) -> Option<Self> {
        match token.token_type() {
            TokenType::StringLiteral { literal, .. } if !literal.contains(['\\', '\n']) => {
                Some(Self { text: literal, span: Span::of(token) })
            }
            _ => None,
        }
    }

    pub fn argument(arguments: &'a FunctionArgs, index: usize) -> Option<Self> {
        match arguments {
            FunctionArgs::Parentheses { arguments, .. } => Self::of(arguments.iter().nth(index)?),
            FunctionArgs::String(token) if index == 0 => Self::of_token(token),
            _ => None,
        }
    }
}

/// The `key = value` entries of a table that is written out, if it has only those.
pub fn entries(table: &TableConstructor) -> Option<Vec<(&TokenReference, &Expression)>> {
    let entries = table.fields().iter().map(|field| match field {
        Field::NameKey { key, value, .. } => Some((key, &**value)),
        _ => None,
    });
    entries.collect()
}

pub fn table_argument(arguments: &FunctionArgs, index: usize) -> Option<&TableConstructor> {
    match arguments {
        FunctionArgs::TableConstructor(table) if index == 0 => Some(table),
        FunctionArgs::Parentheses { arguments, .. } => match arguments.iter().nth(index)? {
            Expression::TableConstructor(table) => Some(table),
            _ => None,
        },
        _ => None,
    }
}

pub fn zero(expression: &Expression) -> Option<Span> {
    match expression {
        Expression::Number(token) if token.token().to_string() == "0" => Some(Span::of(token)),
        _ => None,
    }
}
