//! What the engine would refuse when the line runs, in the same words.

use full_moon::tokenizer::TokenReference;

use crate::script::check::syntax::{Span, name};
use crate::script::check::types::ValueType;
use crate::script::check::walk::Walk;
use crate::script::explain::{cell_is_fixed, read_only_field};
use crate::script::model::ApiName;
use crate::script::runtime::{Mode, forbidden_in, only_at_the_top, only_in_on_draw};
use crate::world::Owner;

const CHANGES: &str = "set_wall spawn remove set_count grow shrink add_segment place hit kill \
    respawn add_snake win lose next_level restart_level wait_for_key tick_on_key key_hint keep after \
    go_to_level switch mark_danger";

pub fn judge_call(walk: &mut Walk, called: &TokenReference) {
    let Some(hook) = walk.function.hook else { return };
    let mode = match hook {
        "on_draw" => Mode::Drawing,
        "on_edge" => Mode::AnsweringEdge,
        "think" => Mode::Thinking,
        _ => Mode::Playing,
    };
    let function = name(called);
    let error = match function {
        "variant" | "use" | "bot" | "setting" | "kind" | "sprite" | "player" | "levels"
        | "tune" | "medal_scores" | "clashes_with" | "needs_rival" => only_at_the_top(function),
        "show" | "fill" | "label" | "paint" | "draw" | "face" | "bar" | "camera"
            if mode != Mode::Drawing =>
        {
            only_in_on_draw(function)
        }
        _ if mode != Mode::Playing && CHANGES.split(' ').any(|it| it == function) => {
            forbidden_in(mode, function)
        }
        _ => return,
    };
    // Another rule can take a bot's `think`, and call it from any hook.
    walk.report(Span::of(called), |_| {
        Some(if hook == "think" { error.into_warning() } else { *error })
    });
}

/// For one of the API's own fields of a `holder`, which messages call `noun`.
pub fn judge_write(
    walk: &mut Walk,
    holder: ValueType,
    owner: Option<Owner>,
    noun: &str,
    field: &TokenReference,
) {
    walk.report(Span::of(field), |walk| {
        if holder == ValueType::Cell {
            return Some(cell_is_fixed(name(field)));
        }
        let owner = owner?;
        let field =
            ApiName::named(name(field)).filter(|it| ApiName::read_only(owner).contains(it))?;
        // Outside a hook, or in another game, the name may be declared as a field of the rule's own.
        let is_sure =
            walk.function.hook.is_some() && walk.is_sure() && walk.vocabulary.knows_snake_fields;
        is_sure.then(|| read_only_field(noun, field))
    });
}
