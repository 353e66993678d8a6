//! Small questions about the syntax tree.

use full_moon::ast::{
    Ast, BinOp, Call, Expression, Field, FunctionArgs, FunctionCall, Index, Prefix, Suffix,
    TableConstructor, UnOp, Var,
};
use full_moon::node::Node;
use full_moon::tokenizer::{TokenReference, TokenType};

use crate::project::{Diagnostic, shortened};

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
