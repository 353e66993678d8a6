//! Rules that cannot work together, as they themselves declare it.

use crate::project::{Diagnostic, Sources, name_in_words};
use crate::script::model::{Program, RuleDraft};
use crate::script::runtime::{Lua, NOTHING, Native, NativeResult, args, native, require_declaring};

const MAX_CLASHES: usize = 100;

pub const CLASH_DECLARATIONS: &[Native] = &[
    native("clashes_with", &["rule", "reason"], clashes_with),
    native("needs_rival", &[], needs_rival),
];

fn clashes_with(lua: &mut Lua) -> NativeResult {
    require_declaring(lua)?;
    let clash = (args::name(lua, 1)?.into(), args::display_text(lua, 2)?);
    let clashes = &mut lua.draft()?.clashes;
    if clashes.len() == MAX_CLASHES {
        bail!("there are too many clashes: a rule can declare {MAX_CLASHES}");
    }
    clashes.push(clash);
    NOTHING
}

fn needs_rival(lua: &mut Lua) -> NativeResult {
    require_declaring(lua)?;
    lua.draft()?.needs_rival = true;
    NOTHING
}

/// They are only warnings, since such a game still runs, and a teacher may be showing why it fails.
pub fn warnings(program: &Program, drafts: &[RuleDraft], sources: &Sources) -> Vec<Diagnostic> {
    let is_on =
        |name: &str| program.summaries.iter().any(|rule| rule.name == name && !rule.switched_off);
    let playing = || drafts.iter().filter(|draft| is_on(&draft.name));
    let may_add_a_snake = |draft: &RuleDraft| {
        sources.text(&draft.path).is_some_and(|source| source.contains("add_snake"))
    };
    let mut found = Vec::new();
    for draft in playing() {
        let name = name_in_words(&draft.name);
        for (other, reason) in draft.clashes.iter().filter(|(other, _)| is_on(other)) {
            let message = format!("{name} does not mix with {}: {reason}", name_in_words(other));
            found.push(Diagnostic::warning(message).with_help("Leave one of them out."));
        }
        if draft.needs_rival && program.players.len() < 2 && !playing().any(may_add_a_snake) {
            let message = format!("{name} needs a rival");
            found.push(Diagnostic::warning(message).with_help("Add a second player or a bot."));
        }
    }
    found
}
