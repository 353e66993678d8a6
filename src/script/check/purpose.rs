//! Guesses what a file is for, when no game says.

use full_moon::ast::{Expression, LastStmt};

use super::parser;
use super::syntax::{entries, name};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Rule,
    Module,
    Level,
    Test,
}

pub fn has_tests(source: &str) -> bool {
    let defines_test = source.contains("function test") || source.contains("test =");
    !defines_test && source.lines().any(|line| line.trim_start().starts_with("test("))
}

/// Guesses from what the file returns whether it is a level or a module.
pub fn apparent_purpose(source: &str) -> Option<Purpose> {
    parser::with_large_stack(|| purpose_of_return(source)).flatten()
}

fn purpose_of_return(source: &str) -> Option<Purpose> {
    let tree = parser::parse(source).ok()?;
    let LastStmt::Return(last) = tree.nodes().last_stmt()? else { return None };
    let keys = match last.returns().iter().next()? {
        Expression::TableConstructor(table) => entries(table).unwrap_or_default(),
        _ => Vec::new(),
    };
    if keys.iter().any(|(key, _)| matches!(name(key), "map" | "width" | "height")) {
        return Some(Purpose::Level);
    }
    (!source.contains("function on_")).then_some(Purpose::Module)
}
