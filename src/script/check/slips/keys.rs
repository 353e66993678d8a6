//! Keys of a declaration that only make a field, which nothing reads.

use full_moon::ast::FunctionArgs;
use full_moon::tokenizer::TokenReference;

use crate::project::built_in::Shelf;
use crate::project::{Diagnostic, closest};
use crate::script::check::syntax::{Span, entries, name, table_argument};
use crate::script::check::walk::Walk;
use crate::script::explain::other_word_for;
use crate::script::model::ApiName;
use crate::world::Owner;

pub fn judge_declaration(walk: &mut Walk, function: &str, arguments: &FunctionArgs) {
    let owner = match function {
        "kind" => Owner::Thing,
        "player" | "add_snake" => Owner::Snake,
        _ => return,
    };
    for (key, _) in table_argument(arguments, 0).and_then(entries).unwrap_or_default() {
        walk.report(Span::of(key), |walk| {
            let key = name(key);
            is_unread(walk, owner, key).then(|| unread(key, meant(owner, key)))
        });
    }
}

/// As in `every_snake.speed = 2`. Any other new name there is plainly meant as a field.
pub fn judge_shared(walk: &mut Walk, owner: Owner, key: &TokenReference) {
    walk.report(Span::of(key), |walk| {
        let key = name(key);
        let help =
            meant(owner, key).filter(|_| owner != Owner::Game && is_unread(walk, owner, key))?;
        Some(unread(key, Some(help)))
    });
}

fn unread(key: &str, help: Option<String>) -> Diagnostic {
    let help = help.unwrap_or_else(|| {
        format!("It is not one of gridcoil's keys, so it only makes a field. A hook has to use `.{key}`.")
    });
    Diagnostic::stub_warning(format!("nothing reads `{key}`, so it changes nothing"))
        .with_help(help)
}

fn meant(owner: Owner, key: &str) -> Option<String> {
    let keys = ApiName::declarable(owner).iter().map(|it| it.text());
    let of_food = ["points", "growth"].into_iter().filter(|_| owner == Owner::Thing);
    other_word_for(owner, key)
        .or_else(|| closest(key, keys.chain(of_food)).map(|it| format!("Did you mean `{it}`?")))
}

fn is_unread(walk: &Walk, owner: Owner, key: &str) -> bool {
    let is_the_apis = matches!(key, "name" | "cells")
        || ApiName::declarable_named(owner, key).is_some()
        || ApiName::is_field(owner, key);
    // Loading has a warning of its own for these.
    let is_one_letter_off = key.len() > 3
        && ApiName::declarable(owner)
            .iter()
            .any(|it| strsim::osa_distance(&key.to_lowercase(), it.text()) <= 1);
    if is_the_apis || is_one_letter_off || key.starts_with('_') || !walk.is_sure() {
        return false;
    }
    // A built-in rule that reads it may be added later.
    !walk.vocabulary.texts.iter().any(|text| reads(text, key))
        && !Shelf::Rules.contents().iter().any(|rule| reads(rule.text, key))
}

/// Whether the source names `key` in quotes, or after a dot on what may be a snake or thing.
fn reads(source: &str, key: &str) -> bool {
    source.match_indices(key).any(|(start, _)| {
        let (before, after) = (&source[..start], &source[start + key.len()..]);
        let is_of_another =
            ["game.", "every_snake.", "every_thing."].iter().any(|it| before.ends_with(it));
        before.ends_with(['.', ':'])
            && !is_of_another
            && !after.starts_with(|c: char| c.is_alphanumeric() || c == '_')
            || before.ends_with(['"', '\''])
                && after.starts_with(['"', '\''])
                && !before.ends_with("setting(\"")
    })
}
