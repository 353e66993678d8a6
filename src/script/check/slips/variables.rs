//! Variables that never get a value, and locals that hide another.

use full_moon::ast::Expression;
use full_moon::tokenizer::TokenReference;

use crate::project::{Diagnostic, closest};
use crate::script::check::syntax::{Span, name, needs_value_of};
use crate::script::check::walk::{FileRole, Walk};
use crate::script::explain::{field_of, in_quotes, unknown_global};
use crate::script::model::ApiName;
use crate::world::Owner;

/// Portable code tests for these, to learn what it is running on.
const OF_OTHER_LUAS: &str = "loadstring unpack setfenv getfenv module jit bit bit32 love arg os io";

/// What to say about reading a global, if nothing ever gives it a value.
pub fn absent_global(walk: &Walk, variable: &TokenReference) -> Option<Diagnostic> {
    let name = name(variable);
    let (api, own) = (&walk.vocabulary.globals, &walk.known.globals_given);
    if api.contains(name)
        || own.contains(name)
        || walk.known.reaches_globals()
        || walk.known.loads_text()
        || walk.role == FileRole::Library
    {
        return None;
    }
    let locals = walk.locals.iter().map(|local| local.name.to_owned());
    let names: Vec<_> = api.union(own).cloned().chain(locals).collect();
    let mut owners = [Owner::Snake, Owner::Game, Owner::Thing].into_iter();
    let declarer = owners.clone().find(|&it| walk.vocabulary.fields[it as usize].contains(name));
    let mut unknown = unknown_global(name, &names);
    if let Some(owner) = declarer {
        unknown.help = Some(field_of(owner, name));
    } else if walk.vocabulary.kinds.iter().any(|kind| kind == name) {
        unknown.help = Some(in_quotes(name));
    }
    if !walk.tested.contains(name) {
        return Some(unknown);
    }
    if OF_OTHER_LUAS.split(' ').any(|it| it == name) {
        return None;
    }
    let is_a_slip = declarer.is_some()
        || walk.known.globals_set.contains(name)
        || owners.any(|owner| ApiName::is_field(owner, name))
        || walk.known.local_names.contains(name) && !walk.is_at_top()
        || closest(name, names.iter().map(String::as_str).chain(["true", "false"])).is_some();
    unknown.message += ", so it is always nil";
    is_a_slip.then(|| unknown.into_warning())
}

/// For a local that is about to be declared, with its first value.
pub fn judge_hiding(walk: &mut Walk, variable: &TokenReference, value: Option<&Expression>) {
    let (name, span) = (name(variable), Span::of(variable));
    let is_outer =
        walk.local(name).map_or(walk.known.globals_given.contains(name), |it| it.depth == 0);
    let Some(value) = value.filter(|_| is_outer && walk.functions > 0) else { return };
    let is_update =
        matches!(value, Expression::BinaryOperator { .. } | Expression::FunctionCall(_))
            && needs_value_of(value, name)
            && (walk.function.hook.is_some() || matches!(value, Expression::BinaryOperator { .. }));
    if is_update || !walk.known.locals_read.contains(&span) && !name.starts_with('_') {
        let message = format!(
            "`local` makes a second `{name}` here, so the one outside this function does not change"
        );
        walk.warn(span, message, format!("Take `local` away, and write: {name} = ..."));
    }
}
