//! Which files get the functions that the API has gained since its first release.

use crate::script::explain::{Token, TokenKind, beside, tokens};
use crate::script::model::NEWER_FUNCTIONS;
use crate::script::runtime::{Lua, Registry};
use crate::vm::Slot;

/// A rule that is added to an older recording is today's built-in, which may call any of them.
pub fn lend_newer_functions(lua: &Lua, source: &str, globals: Slot) {
    let words = tokens(source);
    let set_aside = lua.stack.push_stored(Registry::NewerFunctions);
    for name in NEWER_FUNCTIONS {
        let is_called = |index: usize| {
            !beside(&words, index, -1).is_any(". : function")
                && beside(&words, index, 1).is_any("( {")
        };
        let is_defined = |index: usize| beside(&words, index, -1).text == "function";
        let mut uses = (0..words.len()).filter(|index| words[*index].text == *name);
        if !uses.clone().any(is_defined) && uses.any(is_called) {
            lua.stack.get(set_aside, name);
            lua.stack.set(globals, name);
        }
    }
    lua.stack.truncate(set_aside - 1);
}

/// Hides each from a file that has a variable of its name, since `seconds = (seconds or 0) + 1`
/// counts on `seconds` being nil at first.
pub fn hide_newer_functions(lua: &Lua, source: &str, globals: Slot) {
    let mut words = None;
    for name in NEWER_FUNCTIONS.iter().filter(|name| source.contains(**name)) {
        if is_a_variable(words.get_or_insert_with(|| tokens(source)), name) {
            lua.stack.push_nil();
            lua.stack.set(globals, name);
        }
    }
}

/// Whether the file sets `name` and never calls it.
fn is_a_variable(words: &[Token], name: &str) -> bool {
    let mut is_set = false;
    for (index, _) in words.iter().enumerate().filter(|(_, word)| word.text == name) {
        let is_a_field = index > 0 && words[index - 1].is_any(". :");
        let Some(next) = words.get(index + 1).filter(|_| !is_a_field) else { continue };
        if next.is_any("( {") || next.kind == TokenKind::Text {
            return false;
        }
        // It may be the first of several targets, as in `a, b = 1, 2`.
        let mut rest = words[index + 1..].chunks(2).take(8);
        is_set |= rest.find(|pair| pair[0].text != ",").is_some_and(|pair| pair[0].text == "=");
    }
    is_set
}
