//! Keeps a function that the API has gained out of a file that has a variable of that name.
//!
//! `seconds = (seconds or 0) + 1` counts on `seconds` being nil at first.

use crate::script::explain::{Token, TokenKind, tokens};
use crate::script::model::NEWER_FUNCTIONS;
use crate::script::runtime::Lua;
use crate::vm::Slot;

pub fn make_way_for_own_names(lua: &Lua, source: &str, globals: Slot) {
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
        let mut rest = words[index + 1..].chunks(2).take(8);
        is_set |= rest.find(|pair| pair[0].text != ",").is_some_and(|pair| pair[0].text == "=");
    }
    is_set
}
