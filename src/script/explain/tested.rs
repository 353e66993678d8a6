//! Finds where a name is only tested, as in `count = count or 0`. There an absent global is nil.

use std::collections::BTreeSet;

use super::tokens::{Token, TokenKind, beside, tokens};

/// Each such name, with its line.
pub fn tested_names(source: &str) -> BTreeSet<(usize, String)> {
    let tokens = tokens(source);
    let mut tested = BTreeSet::new();
    for (index, token) in tokens.iter().enumerate() {
        if token.kind == TokenKind::Name && is_tested(&tokens, index) {
            // Lua counts the read as on the line of whatever comes next.
            let lines = [token.line, beside(&tokens, index, 1).line];
            tested.extend(lines.map(|line| (line, token.text.to_owned())));
        }
    }
    tested
}

/// Whether a file reads the global `name` as nil when there is none: it tests that name somewhere,
/// or reaches its globals through their table.
pub fn may_be_absent(source: &str, name: &str) -> bool {
    let tokens = tokens(source);
    let mut names = tokens.iter().enumerate().filter(|(_, token)| token.kind == TokenKind::Name);
    names.any(|(index, it)| it.is_any("_G _ENV") || it.text == name && is_tested(&tokens, index))
}

fn is_tested(tokens: &[Token], index: usize) -> bool {
    let mut reach = 1;
    let at = |offset| beside(tokens, index, offset);
    // Brackets of its own change nothing, unless they are a call's.
    while at(-reach).text == "(" && at(reach).text == ")" {
        if at(-reach - 1).ends_value() {
            return reach == 1 && at(-2).text == "type";
        }
        reach += 1;
    }
    let (before, after) = (at(-reach), at(reach));
    let is_compared = |sign: Token, other: Token| sign.is_any("== ~=") && other.text == "nil";
    let starts_operand = !before.is_any(". : # + - * / // % ^ .. < <= > >= == ~= & | ~ << >>");
    let goes_on = after.kind == TokenKind::Text
        || after.kind == TokenKind::Sign && !after.is_any(") ] } , ; ::") && !after.text.is_empty();
    if is_compared(before, at(-reach - 1)) || before.text == "not" {
        return !goes_on;
    }
    starts_operand
        && (after.is_any("or and")
            || is_compared(after, at(reach + 1))
            || after.text == "then"
            || !goes_on && ends_a_condition(tokens, index + reach as usize - 1))
}

/// Whether the token at `last` is the last of an `if`'s, a `while`'s or an `until`'s condition.
fn ends_a_condition(tokens: &[Token], last: usize) -> bool {
    let mut next = 1;
    while beside(tokens, last, next).text == ")" {
        next += 1;
    }
    let is_an_operand = beside(tokens, last, -1).is_any("and or while until");
    let line = tokens[..=last].iter().rev().take_while(|it| it.line == tokens[last].line);
    let keyword = line.take(100).find(|it| it.is_any("if elseif while until for then do"));
    is_an_operand
        && match keyword.map_or("", |it| it.text) {
            "if" | "elseif" => beside(tokens, last, next).is_any("then and or"),
            "while" => beside(tokens, last, next).is_any("do and or"),
            other => other == "until",
        }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_tested_only_where_nil_is_a_fair_answer() {
        let is_tested = |source: &str| tested_names(source).contains(&(1, "x".to_owned()));
        for source in [
            "x = x or 0",
            "if x then end",
            "if a and x then end",
            "if (a or x) then end",
            "if not x then end",
            "y = not (x)",
            "while x do end",
            "repeat until x",
            "y = x and x.a",
            "y = x == nil",
            "y = nil ~= x",
            "y = type(x)",
            "y = x\n or 2",
        ] {
            assert!(is_tested(source), "{source}");
        }
        for source in [
            "y = x",
            "y = a or x",
            "y = a + x or 2",
            "y = x.a or 2",
            "y = a.x or 2",
            "y = f(x) or 2",
            "if x > 1 then end",
            "if a == x then end",
            "if not x.a then end",
            "if not x 'a' then end",
            "for i = 1, x do end",
        ] {
            assert!(!is_tested(source), "{source}");
        }
    }
}
