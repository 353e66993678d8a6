//! Fields, library functions and names in quotes that do not exist.

use full_moon::ast::FunctionArgs;
use full_moon::tokenizer::TokenReference;

use super::slips::permission;
use super::survey::Variable;
use super::syntax::{Literal, Span, name};
use super::types::{Access, ValueType};
use super::walk::{FileRole, Walk};
use crate::grid::Direction;
use crate::project::{Diagnostic, choices, closest, shortened};
use crate::script::api;
use crate::script::explain::{
    function_as_field, lua_idiom, rule_not_in_use, unknown_colour, unknown_field,
};
use crate::script::model::{ApiName, CRASH_FIELDS};
use crate::world::{Colour, Key, Owner};

/// The error for `text` where a `ty` is needed, and whether it is near to a real name.
fn unknown(walk: &Walk, ty: ValueType, text: &str) -> Option<(Diagnostic, bool)> {
    let (noun, names): (_, Vec<&str>) = match ty {
        ValueType::Colour => {
            return Colour::parse(text).is_none().then(|| (unknown_colour(text), true));
        }
        ValueType::Kind => ("kind", walk.vocabulary.kinds.iter().map(String::as_str).collect()),
        ValueType::Shape => ("shape", walk.vocabulary.shapes.iter().map(String::as_str).collect()),
        ValueType::Direction => ("direction", Direction::ALL.map(Direction::name).to_vec()),
        ValueType::Key => ("key", Key::all().map(Key::name).collect()),
        ValueType::Status => ("status", vec!["playing", "won", "lost"]),
        ValueType::Sound => ("sound", walk.vocabulary.sounds.iter().map(String::as_str).collect()),
        _ => return None,
    };
    (!names.contains(&text)).then(|| {
        let error =
            Diagnostic::error(format!("there is no {noun} called `{}`", shortened(text, 60)));
        let plural = format!("{noun}{}", if noun.ends_with('s') { "es" } else { "s" });
        let is_near = closest(text, names.iter().copied()).is_some();
        (error.with_help(choices(text, &plural, names)), is_near)
    })
}

pub fn judge_literal(walk: &mut Walk, ty: ValueType, Literal { text, span }: Literal) {
    walk.report(span, |walk| {
        let (error, is_near) = unknown(walk, ty, text)?;
        let is_sure = walk.is_sure() && !walk.known.kinds_compared.contains(text);
        // Another setting, or a rule that is switched off, may declare a kind, sprite or tune.
        let may_be_declared = matches!(ty, ValueType::Kind | ValueType::Shape)
            || ty == ValueType::Sound && walk.vocabulary.mentions("tune") && !is_near;
        if !may_be_declared || is_sure {
            Some(error)
        } else {
            is_near.then(|| error.into_warning())
        }
    });
}

/// A comparison never fails, and its kind may belong to a rule that is not in this game.
pub fn judge_comparison(walk: &mut Walk, ty: ValueType, Literal { text, span }: Literal) {
    if matches!(ty, ValueType::Kind | ValueType::PerhapsKind) {
        walk.seen.kinds_compared.insert(text.to_owned());
    }
    let ty = match ty {
        ValueType::PerhapsKind if walk.vocabulary.has_own_kind_keys => return,
        ValueType::PerhapsKind if walk.role == FileRole::Library => return,
        ValueType::PerhapsKind => ValueType::Kind,
        _ => ty,
    };
    walk.report(span, |walk| {
        if let Some((noun, field)) = ty.field_of_text() {
            let warning = Diagnostic::warning(format!("{noun} is never equal to text"));
            return Some(warning.with_help(format!("Put `.{field}` after it.")));
        }
        let (error, is_near) = unknown(walk, ty, text)?;
        (is_near || ty != ValueType::Kind).then(|| error.into_warning())
    });
}

/// Only a warning, since the line may be meant for games that add that rule.
fn judge_switched_rule(walk: &mut Walk, Literal { text, span }: Literal) {
    walk.report(span, |walk| {
        let rules = || walk.vocabulary.rules.iter().map(String::as_str);
        let is_missing = walk.is_sure() && !rules().any(|rule| rule == text);
        is_missing.then(|| rule_not_in_use(&shortened(text, 60), rules()).into_warning())
    });
}

pub fn judge_arguments(walk: &mut Walk, function: &str, arguments: &FunctionArgs) {
    let Some(native) = api::public().find(|native| native.name == function) else { return };
    if let ("switch", Some(rule)) = (function, Literal::argument(arguments, 0)) {
        judge_switched_rule(walk, rule);
    }
    for (index, parameter) in native.parameters.iter().enumerate() {
        let ty = match (function, parameter.trim_end_matches('?')) {
            (_, "kind") => ValueType::Kind,
            ("label", "colour") => {
                // It draws all the same, so this is only a warning.
                if let Some(literal) = Literal::argument(arguments, index) {
                    judge_comparison(walk, ValueType::Colour, literal);
                }
                continue;
            }
            (_, "shape") => ValueType::Shape,
            (_, "colour") => ValueType::Colour,
            (_, "direction") => ValueType::Direction,
            ("held", _) | ("key_hint", "key") => ValueType::Key,
            ("sound", "name") => ValueType::Sound,
            _ => continue,
        };
        if let Some(literal) = Literal::argument(arguments, index) {
            judge_literal(walk, ty, literal);
        }
    }
}

pub fn member(
    walk: &mut Walk,
    library: &str,
    member: &TokenReference,
    is_called: bool,
) -> ValueType {
    let members = &walk.vocabulary.libraries[library];
    let wanted = name(member);
    if members.contains(wanted) {
        return if is_called { ValueType::Unknown } else { ValueType::Stock };
    }
    let whole = format!("{library}.{wanted}");
    if !is_called {
        walk.seen.members_tested.insert(whole.clone());
    }
    walk.report(Span::of(member), |walk| {
        let help = lua_idiom(wanted)
            .unwrap_or_else(|| choices(wanted, &format!("names in `{library}`"), members));
        let error = Diagnostic::error(format!("there is nothing called `{whole}`")).with_help(help);
        // A library may hold code for other versions of Lua.
        if walk.known.libraries_changed.contains(library) || walk.role == FileRole::Library {
            None
        } else if walk.known.members_tested.contains(&whole) {
            closest(wanted, members.iter().map(String::as_str)).map(|_| error.into_warning())
        } else {
            Some(error)
        }
    });
    ValueType::Unknown
}

pub fn field(walk: &mut Walk, ty: ValueType, field: &TokenReference, access: Access) -> ValueType {
    let wanted = name(field);
    let (noun, owner, mut names) = match ty {
        ValueType::Game => ("`game`", Some(Owner::Game), Vec::new()),
        ValueType::Snake => ("a snake", Some(Owner::Snake), Vec::new()),
        ValueType::Thing => ("a thing", Some(Owner::Thing), Vec::new()),
        ValueType::Cell => ("a cell", None, vec!["x", "y"]),
        ValueType::Crash => ("a crash", None, CRASH_FIELDS.to_vec()),
        ValueType::Position => {
            let warning =
                Diagnostic::warning("this is a place in the list, and not the item there");
            let help = "A `for` with `ipairs` takes two names: for _, item in ipairs(list) do";
            walk.report(Span::of(field), |_| Some(warning.with_help(help)));
            return ValueType::Unknown;
        }
        _ => return ty.of_field(wanted),
    };
    if let Some(owner) = owner {
        let declared = &walk.vocabulary.fields[owner as usize];
        if declared.contains(wanted) {
            return walk.known.type_of(&Variable::Field(owner as usize, wanted.to_owned()));
        }
        names.extend(ApiName::fields(owner).map(|api_name| api_name.text()));
        names.extend(declared.iter().map(String::as_str));
    }
    let exists = names.contains(&ApiName::named(wanted).map_or(wanted, |it| it.text()));
    if exists && matches!(access, Access::Write(_)) {
        permission::judge_write(walk, ty, owner, noun, field);
    }
    let ty = ty.of_field(wanted);
    if !exists {
        walk.report(Span::of(field), |walk| missing_field(walk, noun, owner, wanted, &names));
    } else if let Access::Write(Some(value)) = access
        && matches!(ty, ValueType::Colour | ValueType::Direction)
        && let Some(literal) = Literal::of(value)
    {
        judge_literal(walk, ty, literal);
    }
    ty
}

fn missing_field(
    walk: &Walk,
    noun: &str,
    owner: Option<Owner>,
    field: &str,
    names: &[&str],
) -> Option<Diagnostic> {
    let as_function = function_as_field(noun, field, &Vec::from_iter(api::public()));
    let is_near = as_function.is_some() || closest(field, names.iter().copied()).is_some();
    let mut error = as_function.unwrap_or_else(|| unknown_field(noun, owner, field, names));
    // Declaring the field would only hide that the hook's names are mixed up.
    error.help = walk.function.mix_up.clone().or(error.help);
    // Code that waits for another rule's kind may use that rule's fields.
    let is_sure = owner.is_none()
        || walk.is_sure()
            && (owner != Some(Owner::Snake) || walk.vocabulary.knows_snake_fields)
            && walk.known.kinds_compared.iter().all(|kind| walk.vocabulary.kinds.contains(kind));
    if is_sure { Some(error) } else { is_near.then(|| error.into_warning()) }
}
