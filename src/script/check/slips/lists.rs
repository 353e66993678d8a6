//! Counting from 0, counting the wrong way, and changing a list that is only a copy.

use full_moon::ast::{BinOp, Expression, NumericFor, UnOp};

use crate::script::check::syntax::{Span, arguments_of, callee, number, quoted};
use crate::script::check::types::{Access, ValueType};
use crate::script::check::walk::Walk;

pub fn judge_item(walk: &mut Walk, list: ValueType, index: &Expression, access: Access) {
    if !matches!(list, ValueType::List(_) | ValueType::OwnList) {
        return;
    }
    let span = Span::around(index);
    if matches!(access, Access::Write(_)) {
        return judge_change(walk, list, span);
    }
    let may_be_zero = || format!("`{}` can be 0, but Lua's lists start at 1", quoted(index));
    let (message, help) = match index {
        _ if number(index) == Some(0.0) => (
            "this list has no item 0: Lua's lists start at 1".to_owned(),
            "The first item is [1].".to_owned(),
        ),
        _ if number(index).is_some_and(|it| it < 0.0) => (
            format!("this list has no item {}: Lua's lists start at 1", quoted(index)),
            "The last item is list[#list].".to_owned(),
        ),
        Expression::BinaryOperator { binop: BinOp::Percent(_), .. } => {
            (may_be_zero(), format!("Add 1 to it: [{} + 1]", quoted(index)))
        }
        Expression::FunctionCall(call)
            if callee(call).as_deref() == Some("math.random")
                && matches!(arguments_of(call)[..], [low, _] if number(low) == Some(0.0)) =>
        {
            (may_be_zero(), "pick(list) chooses any one of its items.".to_owned())
        }
        _ => return,
    };
    walk.warn(span, message, help);
}

/// For a list that is changed just as the API gave it, before it has a name.
pub fn judge_change(walk: &mut Walk, list: ValueType, span: Span) {
    let (what, help) = match list {
        ValueType::List(ValueType::Cell) => (
            "the snake",
            "Use grow(snake), shrink(snake), add_segment(snake, cell) or place(snake, cells).",
        ),
        ValueType::List(ValueType::Snake) => {
            ("the game", "Use add_snake { ... } or remove(snake).")
        }
        ValueType::List(ValueType::Thing) => ("the board", "Use spawn(kind) or remove(thing)."),
        _ => return,
    };
    walk.warn(span, format!("this list is a copy, so changing it does not change {what}"), help);
}

pub fn judge_count(walk: &mut Walk, count: &NumericFor) {
    let Some(step) = count.step().map_or(Some(1.0), number) else { return };
    let (first, last) = (count.start(), count.end());
    let is_length =
        |it: &Expression| matches!(it, Expression::UnaryOperator { unop: UnOp::Hash(_), .. });
    let problem = match (number(first), number(last)) {
        (Some(first), Some(last)) if (last - first) * step < 0.0 => "never runs",
        (None, Some(1.0)) if is_length(first) && step > 0.0 => "never runs for two items or more",
        _ => return,
    };
    let (first, last) = (quoted(first), quoted(last));
    let (way, wanted) = if step > 0.0 { ("up", "down") } else { ("down", "up") };
    let message = format!("this loop {problem}: it counts {way}, from {first} to {last}");
    let help = format!("To count {wanted}, give it a step of {0}: {first}, {last}, {0}", -step);
    walk.warn(Span::around(count.start()), message, help);
}
