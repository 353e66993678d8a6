//! Whether a rule has a use of its own for W, A, S or D, which then must not steer a lone player.
//!
//! Rules need not declare the keys that they listen for, so this reads the source. Whatever it
//! cannot rule out counts as listening.

use crate::script::explain::{Token, TokenKind, beside, tokens};
use crate::world::{Key, KeySet};

pub fn may_listen_for_wasd(source: &str) -> bool {
    if !source.contains("on_key") && !source.contains("held") {
        return false;
    }
    let words = tokens(source);
    let mut names = words.iter().enumerate().filter(|(_, word)| word.kind == TokenKind::Name);
    names.any(|(index, word)| {
        let word_at = |offset| beside(&words, index, offset);
        match word.text {
            _ if word_at(-1).is_any(". :") && !word_at(-2).is_any("_G _ENV") => false,
            "held" if word_at(1).text == "(" => {
                !(is_another_key(word_at(2)) && word_at(3).text == ")")
            }
            "held" => !is_another_key(word_at(1)),
            "on_key" if word_at(-1).text == "function" => {
                !is_only_compared_with_other_keys(&words, index + 2)
            }
            "on_key" => true,
            _ => false,
        }
    })
}

/// Of the parameter at `index`. One that is never looked at stands for any key.
fn is_only_compared_with_other_keys(words: &[Token], index: usize) -> bool {
    let parameter = beside(words, index, 0);
    let mut depth = 1;
    let body = (index + 1..words.len()).take_while(|&at| {
        depth += i32::from(words[at].is_any("function if do"));
        depth -= i32::from(words[at].text == "end");
        depth > 0
    });
    let uses = Vec::from_iter(body.filter(|&at| words[at].text == parameter.text));
    let is_compared = |&at: &usize| {
        beside(words, at, 1).text == "==" && is_another_key(beside(words, at, 2))
            || beside(words, at, -1).text == "==" && is_another_key(beside(words, at, -2))
            || beside(words, at, 1).text == "~="
                && is_another_key(beside(words, at, 2))
                && beside(words, at, 4).text == "return"
    };
    parameter.kind == TokenKind::Name && !uses.is_empty() && uses.iter().all(is_compared)
}

fn is_another_key(word: Token) -> bool {
    let key = Key::named(word.text.trim_matches(['"', '\'']));
    // A French keyboard has Z and Q in the places of W and A.
    let steers = |key: Key| key.is_in(KeySet::Wasd) || ["z", "q"].contains(&key.name());
    word.kind == TokenKind::Text && key.is_some_and(|key| !steers(key))
}
