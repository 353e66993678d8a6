//! Hooks that misread what they are given, forget to answer, or wait for what cannot happen.

use full_moon::ast::{Expression, FunctionArgs, Index, Prefix, Suffix, Var};
use full_moon::node::Node;
use full_moon::tokenizer::TokenReference;

use crate::script::check::syntax::{Literal, Span, name};
use crate::script::check::types::ValueType;
use crate::script::check::walk::Walk;

/// Whether a parameter of this name is plainly meant to be something other than `given`.
fn is_misnamed(parameter: &str, given: ValueType) -> bool {
    use ValueType::*;
    let fits: &[ValueType] = match parameter {
        "snake" | "player" | "me" => &[Snake],
        "thing" | "food" | "apple" | "fruit" | "item" => &[Thing, Kind],
        "key" | "direction" | "dir" => &[Key, Direction],
        "crash" => &[Crash],
        "cause" => &[Cause],
        "cell" => &[Cell],
        _ => return false,
    };
    !fits.contains(&given)
}

/// If the names do not fit what the hook is given, gives the help that says so.
pub fn judge_parameters(
    walk: &mut Walk,
    hook: &str,
    parameters: &[&TokenReference],
) -> Option<String> {
    let given = ValueType::of_parameters(hook);
    let (index, parameter) =
        parameters.iter().enumerate().find(|(index, it)| match given.get(*index) {
            Some((_, ty)) => is_misnamed(name(it), *ty),
            None => !name(it).starts_with('_'),
        })?;
    let names = Vec::from_iter(given.iter().map(|(name, _)| *name));
    let wrong = name(parameter);
    let message = match (names.get(index), names.len()) {
        (Some(&"to"), _) => format!(
            "`{wrong}` will hold a cell, because `{hook}` is given its values in a fixed order"
        ),
        (Some(&"me"), _) => {
            format!("`{wrong}` will hold the snake, which is all that `{hook}` is given")
        }
        (Some(real), _) => format!(
            "`{wrong}` will hold the {real}, because `{hook}` is given its values in a fixed order"
        ),
        (None, 0) => format!("`{hook}` is given no values, so `{wrong}` is always nil"),
        (None, _) => format!(
            "`{hook}` is given only `{}`, so `{wrong}` is always nil",
            names.join("` and `")
        ),
    };
    let mut help = format!("Write: function {hook}({})", names.join(", "));
    if !given.iter().any(|(_, ty)| *ty == ValueType::Snake)
        && parameters.iter().any(|it| name(it) == "snake")
    {
        help += "\nThe first snake is game.snakes[1].";
    }
    walk.warn(Span::of(parameter), message, &help);
    Some(help)
}

/// Whether what an API function gives could be the open hook's answer.
pub fn can_answer_with(walk: &Walk, function: &str) -> bool {
    let wanted = match walk.function.hook {
        Some("on_turn" | "think") => ValueType::Direction,
        Some("on_move" | "on_edge" | "on_stock") => ValueType::Cell,
        _ => return false,
    };
    function == "pick" || ValueType::of_result(function) == wanted
}

/// Setting the hook's parameter, in place of returning it.
pub fn judge_answer_set(walk: &mut Walk, variable: &TokenReference) {
    let index = match walk.function.hook {
        Some("on_turn" | "on_move") => 1,
        Some("on_edge") => 0,
        _ => return,
    };
    let span = Span::of(variable);
    let last_set =
        walk.function.parameters.get(index).and_then(|it| walk.known.locals_left_unread.get(it));
    // In a loop, a line above may read it next.
    if last_set == Some(&span) && walk.loops == 0 {
        let name = name(variable);
        let message =
            format!("setting `{name}` changes nothing in the game: a hook answers with `return`");
        walk.warn(span, message, format!("Write `return` in place of `{name} =`."));
    }
}

/// Lua takes text on a line of its own as an argument for whatever the line above ends in.
pub fn judge_stray_answer(walk: &mut Walk, called: &Prefix, arguments: &FunctionArgs) {
    let FunctionArgs::String(token) = arguments else { return };
    let Some(Literal { text, span }) = Literal::of_token(token) else { return };
    let is_answer = match walk.function.hook {
        Some("on_crash") => matches!(text, "pass" | "stop"),
        Some("on_turn" | "think") => matches!(text, "up" | "right" | "down" | "left"),
        _ => false,
    };
    let line = token.token().start_position().line();
    if is_answer && called.end_position().is_some_and(|end| end.line() < line) {
        let message = format!("\"{text}\" on its own is no answer: a hook answers with `return`");
        walk.warn(span, message, format!("Write: return \"{text}\""));
    }
}

/// `subject` is compared with text. If it is the kind of the hook's thing, can that kind get there?
pub fn judge_awaited_kind(walk: &mut Walk, subject: &Expression, Literal { text, span }: Literal) {
    let Some(hook @ ("on_touch" | "on_eat")) = walk.function.hook else { return };
    let Expression::Var(Var::Expression(chain)) = subject else { return };
    let (Prefix::Name(thing), [Suffix::Index(Index::Dot { name: key, .. })]) =
        (chain.prefix(), &Vec::from_iter(chain.suffixes())[..])
    else {
        return;
    };
    let is_given = walk.local(name(thing)).is_some_and(|it| {
        it.ty == ValueType::Thing && walk.function.parameters.get(1) == Some(&it.span)
    });
    let game = walk.vocabulary;
    if !is_given
        || name(key) != "kind"
        || !walk.is_sure()
        || !game.kinds.iter().any(|it| it == text)
    {
        return;
    }
    let may_pass = game.mentions("\"pass\"") || game.mentions("'pass'");
    let is_fixed = |key: &str| !game.fields_written.contains(key);
    let (reason, help) = if game.solid_kinds.contains(text) && is_fixed("solid") && !may_pass {
        (
            "it is solid",
            "Running into it is a crash: use on_crash(snake, crash), where it is crash.thing.",
        )
    } else if hook == "on_eat" && !game.edible_kinds.contains(text) && is_fixed("edible") {
        ("it is not edible", "Add `edible = true` to its `kind`, or use on_touch.")
    } else {
        return;
    };
    walk.warn(span, format!("`{hook}` is never called for `{text}`, because {reason}"), help);
}

pub fn judge_level_change(walk: &mut Walk, called: &TokenReference) {
    let function = name(called);
    if matches!(function, "restart_level" | "next_level" | "go_to_level")
        && walk.function.hook == Some("on_die")
        // The death of one of several snakes need not end the game.
        && (walk.branches == 0 || walk.vocabulary.has_one_snake())
        && walk.is_sure()
        && !walk.vocabulary.mentions("respawn(")
    {
        let message =
            format!("`{function}` does not bring a dead snake back, so the game is still lost");
        walk.warn(Span::of(called), message, "Add respawn(snake) beside it.");
    }
}
