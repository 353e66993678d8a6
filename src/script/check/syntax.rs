//! Parsing, and small questions about the tree.

use full_moon::ast::{
    Ast, BinOp, Call, Expression, Field, FunctionArgs, FunctionCall, Index, Prefix, Suffix,
    TableConstructor, UnOp, Var,
};
use full_moon::node::Node;
use full_moon::tokenizer::{TokenReference, TokenType};

use crate::project::{Diagnostic, Error, shortened};
use crate::script::explain::{Token, TokenKind, tokens};

/// A longer file would make each save slow, so its errors are left to be found as it runs.
const MAX_BYTES: usize = 100_000;
/// Each operator of `1+1+1...` makes the tree deeper, and Lua sets no limit to that. A browser's own
/// stack has no room for thousands.
const MAX_CHAIN: usize = 400;
/// Room for the deepest tree. Only the part in use takes memory.
const STACK_BYTES: usize = 256 << 20;

/// The bytes of a token or an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span(usize, usize);

impl Span {
    pub fn of(token: &TokenReference) -> Self {
        Self(token.token().start_position().bytes(), token.token().end_position().bytes())
    }

    pub fn around(node: &impl Node) -> Self {
        node.range().map_or(Self(0, 0), |(start, end)| Self(start.bytes(), end.bytes()))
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

    pub fn of_token(token: &'a TokenReference) -> Option<Self> {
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

/// Those in brackets.
pub fn listed(arguments: &FunctionArgs) -> Vec<&Expression> {
    match arguments {
        FunctionArgs::Parentheses { arguments, .. } => arguments.iter().collect(),
        _ => Vec::new(),
    }
}

/// The name in `f(...)` or `library.f(...)`, if nothing follows the call.
pub fn callee(call: &FunctionCall) -> Option<String> {
    let Prefix::Name(first) = call.prefix() else { return None };
    match Vec::from_iter(call.suffixes())[..] {
        [Suffix::Call(Call::AnonymousCall(_))] => Some(name(first).to_owned()),
        [Suffix::Index(Index::Dot { name: member, .. }), Suffix::Call(_)] => {
            Some(format!("{}.{}", name(first), name(member)))
        }
        _ => None,
    }
}

pub fn arguments_of(call: &FunctionCall) -> Vec<&Expression> {
    match call.suffixes().last() {
        Some(Suffix::Call(Call::AnonymousCall(arguments))) => listed(arguments),
        _ => Vec::new(),
    }
}

/// Whether working out the expression always uses the variable, and does more than test it.
pub fn needs_value_of(expression: &Expression, variable: &str) -> bool {
    let needs = |inner: &Expression| needs_value_of(inner, variable);
    match expression {
        Expression::Var(Var::Name(it)) => name(it) == variable,
        Expression::BinaryOperator {
            binop: BinOp::And(_) | BinOp::Or(_) | BinOp::TwoEqual(_) | BinOp::TildeEqual(_),
            ..
        }
        | Expression::UnaryOperator { unop: UnOp::Not(_), .. } => false,
        Expression::BinaryOperator { lhs, rhs, .. } => needs(lhs) || needs(rhs),
        Expression::Parentheses { expression, .. }
        | Expression::UnaryOperator { expression, .. } => needs(expression),
        Expression::FunctionCall(call) => {
            callee(call).is_some_and(|it| it != "type") && arguments_of(call).into_iter().any(needs)
        }
        _ => false,
    }
}

/// An expression as it is written, to quote in a message.
pub fn quoted(expression: &Expression) -> String {
    let text = expression.to_string();
    let mut lines = text.lines().map(|line| line.split("--").next().unwrap_or_default().trim());
    shortened(lines.find(|line| !line.is_empty()).unwrap_or("..."), 40)
}

/// The value of a number that is written out.
pub fn number(expression: &Expression) -> Option<f64> {
    match expression {
        Expression::Number(token) => token.token().to_string().parse().ok(),
        Expression::UnaryOperator { unop: UnOp::Minus(_), expression } => {
            Some(-number(expression)?)
        }
        _ => None,
    }
}

/// The values of a table that is written out, with or without names.
pub fn listed_items(table: &TableConstructor) -> Vec<&Expression> {
    let values = table.fields().iter().filter_map(|field| match field {
        Field::NoKey(value) => Some(value),
        Field::NameKey { value, .. } => Some(&**value),
        _ => None,
    });
    values.collect()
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
