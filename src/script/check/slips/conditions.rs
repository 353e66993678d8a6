//! Tests that are always true, or never.

use full_moon::ast::{BinOp, Expression, UnOp};
use full_moon::node::Node;

use crate::project::{Diagnostic, closest};
use crate::script::check::syntax::{Literal, Span, listed_items, number, quoted};
use crate::script::check::types::ValueType;
use crate::script::check::walk::Walk;

const CAUSES: [&str; 6] = ["edge", "wall", "thing", "self", "snake", "head"];

/// For a value whose truth is all that is asked.
pub fn judge_tested(walk: &mut Walk, value: &Expression, ty: ValueType) {
    let (reason, fix) = match ty {
        // `while 1 do` is meant.
        ValueType::Number if number(value).is_some() => return,
        ValueType::Number => ("it is a number, and in Lua even 0 counts as true", " > 0"),
        ValueType::Text => ("it is text, and in Lua even \"\" counts as true", " ~= \"\""),
        ValueType::Function => ("it is a function, and is not being called", "(...)"),
        ValueType::List(ValueType::Snake | ValueType::Thing | ValueType::Cell) => {
            ("it is a list, and in Lua even an empty one counts as true", " > 0")
        }
        _ => return,
    };
    let text = quoted(value);
    let help = match (ty, value) {
        (_, Expression::String(_)) => format!("Compare something with it: key == {text}"),
        (ValueType::Function, _) => format!("Call it, with brackets after its name: {text}{fix}"),
        (ValueType::List(_), _) => format!("Count its items: #{text}{fix}"),
        _ => format!("Compare it with something: {text}{fix}"),
    };
    walk.warn(Span::around(value), format!("`{text}` is always true: {reason}"), help);
}

fn is_constant(value: &Expression) -> bool {
    matches!(value, Expression::String(_) | Expression::Number(_))
}

fn is_ordering(operator: &BinOp) -> bool {
    use BinOp::*;
    matches!(operator, LessThan(_) | LessThanEqual(_) | GreaterThan(_) | GreaterThanEqual(_))
}

/// In `subject == constant` or `subject ~= constant`: those two, and whether it is `==`.
fn comparison(value: &Expression) -> Option<(&Expression, &Expression, bool)> {
    let Expression::BinaryOperator { lhs, binop, rhs } = value else { return None };
    let is_equal = matches!(binop, BinOp::TwoEqual(_));
    ((is_equal || matches!(binop, BinOp::TildeEqual(_))) && is_constant(rhs))
        .then_some((lhs, rhs, is_equal))
}

/// Operators that Lua groups otherwise than English or mathematics does.
pub fn judge_form(walk: &mut Walk, left: &Expression, operator: &BinOp, right: &Expression) {
    let is_equality = matches!(operator, BinOp::TwoEqual(_) | BinOp::TildeEqual(_));
    // As in `not a == not b` and `not a == true`.
    let compares_truths = matches!(
        right,
        Expression::UnaryOperator { unop: UnOp::Not(_), .. } | Expression::Symbol(_)
    );
    match (left, operator) {
        (_, BinOp::Or(_) | BinOp::And(_)) => judge_choices(walk, left, operator, right),
        (Expression::UnaryOperator { unop: UnOp::Not(_), expression }, _)
            if (is_equality || is_ordering(operator)) && !compares_truths =>
        {
            let (a, b, sign) = (quoted(expression), quoted(right), operator.token().token());
            let message =
                format!("`not` takes only `{a}` here, so this compares true or false with `{b}`");
            let help = match operator {
                BinOp::TwoEqual(_) => format!("For \"is not equal\", write: {a} ~= {b}"),
                _ => format!("Put the comparison in brackets: not ({a} {sign} {b})"),
            };
            walk.warn(Span::around(left), message, help);
        }
        (Expression::BinaryOperator { binop, rhs: middle, .. }, _)
            if is_ordering(binop) && is_ordering(operator) =>
        {
            let second =
                format!("{} {} {}", quoted(middle), operator.token().token(), quoted(right));
            let error = Diagnostic::error("Lua compares only two values at a time").with_help(
                format!("Join two comparisons with `and`: {} and {second}", quoted(left)),
            );
            walk.report(Span::of(operator.token()), |_| Some(error));
        }
        (_, BinOp::Plus(_)) => {
            let has_words = |it: &Literal| {
                it.text.contains([' ', ':']) && it.text.trim().parse::<f64>().is_err()
            };
            if [left, right].into_iter().filter_map(Literal::of).any(|it| has_words(&it)) {
                let help =
                    format!("Join text with two dots: {} .. {}", quoted(left), quoted(right));
                walk.warn(
                    Span::of(operator.token()),
                    "`+` adds numbers, but here it is given text",
                    help,
                );
            }
        }
        _ => {}
    }
}

/// Several values that one subject is compared with.
fn judge_choices(walk: &mut Walk, left: &Expression, operator: &BinOp, right: &Expression) {
    let is_or = matches!(operator, BinOp::Or(_));
    if is_or && is_constant(left) && is_constant(right) {
        let (a, b) = (quoted(left), quoted(right));
        let help = format!(
            "Compare with each in full: x == {a} or x == {b}. To choose by chance: pick {{ {a}, {b} }}"
        );
        return walk.warn(Span::around(left), format!("`{a} or {b}` is always just {a}"), help);
    }
    let nearest = match left {
        Expression::BinaryOperator { binop: BinOp::Or(_), rhs, .. } if is_or => rhs,
        _ => left,
    };
    let Some((subject, first, is_equal)) = comparison(nearest) else { return };
    if is_or && is_constant(right) && ValueType::written(first) == ValueType::written(right) {
        let (subject, first, other) = (quoted(subject), quoted(first), quoted(right));
        let message = format!(
            "this is always true: {other} stands alone after `or`, and is not compared with anything"
        );
        let help = match is_equal {
            true => format!("Compare each time: {subject} == {first} or {subject} == {other}"),
            false => format!("Compare each time: {subject} ~= {first} and {subject} ~= {other}"),
        };
        walk.warn(Span::around(right), message, help);
    } else if let Some((again, second, is_also_equal)) = comparison(right)
        && matches!(subject, Expression::Var(_))
        && subject.similar(again)
        && !first.similar(second)
        && is_equal == is_also_equal
        && is_equal != is_or
    {
        let (outcome, wanted) = if is_or { ("always", "and") } else { ("never", "or") };
        let message = format!(
            "this is {outcome} true: `{}` cannot be both {} and {}",
            quoted(subject),
            quoted(first),
            quoted(second)
        );
        walk.warn(Span::of(operator.token()), message, format!("Write `{wanted}` here."));
    }
}

/// `subject`, which is a `ty`, is on one side of `==` or `~=`, and `other` on the other.
pub fn judge_equality(walk: &mut Walk, subject: &Expression, ty: ValueType, other: &Expression) {
    if !matches!(other, Expression::TableConstructor(_))
        && (is_constant(subject) || !is_constant(other))
    {
        return;
    }
    let (name, value) = (quoted(subject), quoted(other));
    let (reason, help) = match (ty, other) {
        (ValueType::Cell, Expression::TableConstructor(table)) => {
            let cell = match listed_items(table)[..] {
                [x, y] => format!("at({}, {})", quoted(x), quoted(y)),
                _ => "at(x, y)".to_owned(),
            };
            (
                "a cell is never equal to a table".to_owned(),
                format!("Make a cell to compare with: {name} == {cell}"),
            )
        }
        (_, Expression::TableConstructor(_)) if walk.vocabulary.mentions("__eq") => return,
        (_, Expression::TableConstructor(table)) => (
            "`{ }` makes a new table, which is never equal to anything else".to_owned(),
            match table.fields().is_empty() {
                true => format!("To test for an empty list, write: #{name} == 0"),
                false => "Compare the items one at a time. A cell is written at(x, y).".to_owned(),
            },
        ),
        (ValueType::Cell, _) => (
            format!("a cell is never equal to {value}"),
            format!("Compare {name}.x or {name}.y with a number, or the whole cell with at(x, y)."),
        ),
        (_, Expression::Number(_)) if ty.is_text() => (
            format!("`{name}` is text, so it is never equal to the number {value}"),
            match ty {
                ValueType::Key | ValueType::Text => {
                    format!("Put it in quotes: {name} == \"{value}\"")
                }
                _ => {
                    format!("Compare it with a name in quotes. print({name}) shows what it holds.")
                }
            },
        ),
        (ValueType::Number, Expression::String(_)) => (
            format!("`{name}` is a number, so it is never equal to text"),
            "Write a number with no quotes around it.".to_owned(),
        ),
        (ValueType::Function, _) => (
            format!("`{name}` is a function, so it is never equal to {value}"),
            format!("To compare its answer, call it: {name}(...)"),
        ),
        (ValueType::Cause, _) => {
            match Literal::of(other).and_then(|it| cause_help(walk, it.text)) {
                Some(help) => (format!("the cause of a crash is never {value} in this game"), help),
                None => return,
            }
        }
        _ => return,
    };
    walk.warn(Span::around(other), reason, help);
}

/// `None` if it may be a cause, even one from a rule that is not in this game.
fn cause_help(walk: &Walk, text: &str) -> Option<String> {
    let given = &walk.vocabulary.causes;
    let causes =
        Vec::from_iter(CAUSES.into_iter().chain(given.iter().flatten().map(String::as_str)));
    if causes.contains(&text) || given.contains(&None) {
        return None;
    }
    if walk.vocabulary.kinds.iter().any(|kind| kind == text) {
        return Some(format!(
            "For every thing it is \"thing\". In on_crash, write: crash.thing and crash.thing.kind == \"{text}\""
        ));
    }
    let meant = match text {
        "tail" | "body" | "itself" | "myself" => "self",
        "border" | "side" | "outside" => "edge",
        _ => closest(text, causes)?,
    };
    Some(format!("Did you mean \"{meant}\"?"))
}
