//! Calls of the API that are given the wrong values, or whose answer is dropped.

use full_moon::ast::{Expression, FunctionArgs};
use full_moon::tokenizer::TokenReference;

use super::{hooks, permission};
use crate::project::Diagnostic;
use crate::script::api;
use crate::script::check::syntax::{Literal, Span, listed, name, number, quoted};
use crate::script::check::types::{Access, ValueType};
use crate::script::check::walk::Walk;
use crate::script::runtime::Native;

/// The functions that change nothing.
const QUESTIONS: &str = "at step direction_to opposite distance inside is_wall is_safe is_free \
    is_reachable snake_at thing_at free_cell safe_directions nearest path space_from is_connected \
    is_dangerous things_at seconds count_areas things snakes segment every held today pick fade \
    is_dead_end makes_dead_end remember";
const SHOW_TEXT: [&str; 7] = ["say", "print", "show", "label", "win", "lose", "wait_for_key"];

/// `types` are those of the arguments in brackets.
pub fn judge(
    walk: &mut Walk,
    called: &TokenReference,
    arguments: &FunctionArgs,
    types: &[ValueType],
    access: Access,
) {
    let function = name(called);
    let values = listed(arguments);
    if SHOW_TEXT.contains(&function) {
        for text in (0..values.len().max(1)).filter_map(|it| Literal::argument(arguments, it)) {
            judge_blanks(walk, text);
        }
    }
    let Some(native) = api::public().find(|native| native.name == function) else { return };
    permission::judge_call(walk, called);
    hooks::judge_level_change(walk, called);
    if judge_cells(walk, native, &values, types) || judge_count(walk, native, &values) {
        return;
    }
    if matches!(access, Access::Discard) && QUESTIONS.split(' ').any(|it| it == function) {
        let help = match function {
            _ if hooks::can_answer_with(walk, function) => {
                format!("To make it this hook's answer, write: return {function}(...)")
            }
            "step" => {
                "It only finds the next cell. To turn a snake, set snake.direction.".to_owned()
            }
            _ if function.starts_with("is_") || matches!(function, "every" | "held" | "inside") => {
                format!("Use it in an `if`: if {function}(...) then ... end")
            }
            _ => format!("Keep the answer in a variable: local answer = {function}(...)"),
        };
        let message = format!("`{function}` only gives an answer, and nothing here uses it");
        walk.warn(Span::of(called), message, help);
    }
}

/// Whether two numbers stand where one cell belongs.
fn judge_cells(
    walk: &mut Walk,
    native: &Native,
    values: &[&Expression],
    types: &[ValueType],
) -> bool {
    for (index, (parameter, pair)) in native.parameters.iter().zip(values.windows(2)).enumerate() {
        let parameter = parameter.trim_end_matches('?');
        if !matches!(parameter, "cell" | "from" | "to" | "a" | "b") {
            continue;
        }
        let (x, y) = (quoted(pair[0]), quoted(pair[1]));
        if types[index] == ValueType::Number || (x == "x" && y == "y") {
            let message =
                format!("`{}` needs a cell for `{parameter}`, but got a number", native.name);
            let error = Diagnostic::error(message)
                .with_help(format!("A cell is made with at(x, y), so write at({x}, {y}) here."));
            let is_sure = number(pair[0]).is_some();
            walk.report(Span::around(pair[0]), |_| {
                Some(if is_sure { error } else { error.into_warning() })
            });
            return true;
        }
    }
    false
}

/// Whether there are too many values.
fn judge_count(walk: &mut Walk, native: &Native, values: &[&Expression]) -> bool {
    let Native { name: function, parameters, .. } = *native;
    let Some(&extra) = values.get(parameters.len()) else { return false };
    let (takes, dropped) = match parameters.len() {
        0 => ("no values".to_owned(), "this one is"),
        1 => ("only 1 value".to_owned(), "this second one is"),
        count => (format!("only {count} values"), "this next one is"),
    };
    let help = match function {
        "every" => {
            "It answers true or false: if every(10) then ... end, inside on_tick.".to_owned()
        }
        "next_level" => format!(
            "It always goes on to the next. To choose, write go_to_level({}).",
            quoted(extra)
        ),
        _ if SHOW_TEXT.contains(&function) => {
            let last = quoted(values[parameters.len() - 1]);
            format!("Join them into one text with two dots: {last} .. {}", quoted(extra))
        }
        _ => format!("It is called like this: {function}({})", parameters.join(", ")),
    };
    walk.warn(
        Span::around(extra),
        format!("`{function}` takes {takes}, so {dropped} ignored"),
        help,
    );
    true
}

/// Other languages fill in `{name}`, `${name}` or `$name`.
fn judge_blanks(walk: &mut Walk, Literal { text, span }: Literal) {
    let blank = text.match_indices(['{', '$']).find_map(|(start, sign)| {
        let rest = &text[start + 1..];
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let variable = rest.split(|c| !is_in_name(c)).next()?;
        let inside = if sign == "{" { rest.split_once('}')?.0 } else { variable };
        let exists = walk.local(variable).is_some()
            || walk.known.globals_set.contains(variable)
            || variable == "game";
        exists.then(|| (text[..start].trim_end_matches('$'), inside))
    });
    if let Some((before, inside)) = blank {
        let message = format!("Lua shows this text just as it is, and does not fill in `{inside}`");
        walk.warn(
            span,
            message,
            format!("Join the value on with two dots: \"{before}\" .. {inside}"),
        );
    }
}
