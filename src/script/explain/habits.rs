//! What Python, JavaScript and word processors write, and how Lua spells it.

use super::tokens::{Token, TokenKind, beside, is_keyword};
use super::wording::advice;
use crate::project::Diagnostic;

const FUNCTION: &str = "Like this: function on_tick() ... end";

/// The habit that the token at `index` of `line` shows. Lua gave up at the text `stuck`.
pub fn habit(line: &[Token], index: usize, stuck: &str) -> Option<Diagnostic> {
    let (before, token, after) = (beside(line, index, -1), line[index], beside(line, index, 1));
    let text = token.text;
    let is_stuck = text == stuck;
    let spelt = |lua: &str, help: &str| advice(format!("Lua writes `{lua}`, not `{text}`"), help);
    let opener =
        line[..index].iter().rfind(|t| t.is_any("if elseif while for until then do else function"));
    let opener = opener.map_or("", |token| token.text);
    let is_condition = matches!(opener, "if" | "elseif" | "while" | "until");
    let is_statement = index == 0 || before.is_any("then do else ;");
    let is_followed =
        matches!(after.kind, TokenKind::Name | TokenKind::Number) || after.is_any("not function");
    let target = || {
        let part = |t: &&Token| t.kind != TokenKind::Keyword && !t.is_any("; (");
        let start = index - line[..index].iter().rev().take_while(part).count();
        let name: String = line[start..index].iter().map(|token| token.text).collect();
        if name.is_empty() || name.contains(')') { "n".to_owned() } else { name }
    };
    Some(match text {
        "!=" | "!==" | "<>" => spelt("~=", "`a ~= b` means that a is not equal to b."),
        "===" => spelt("==", "Two equals signs compare."),
        "!" => spelt("not", "Like this: if not snake.alive then"),
        "&&" => spelt("and", "Like this: if a > 1 and b > 1 then"),
        "||" => spelt("or", "Like this: if a > 1 or b > 1 then"),
        "**" => spelt("^", "2 ^ 3 is 8."),
        "=<" => spelt("<=", "The equals sign comes second."),
        "=>" if is_condition => spelt(">=", "The equals sign comes second."),
        "=>" => advice(
            "Lua makes a function with the word `function`, not `=>`",
            "Like this: function(x) return x + 1 end",
        ),
        "+=" | "-=" | "*=" | "/=" | "%=" | "^=" | "..=" | "++" => {
            let (name, sign) =
                (target(), if text == "++" { "+" } else { text.trim_end_matches('=') });
            let amount = if line.len() == index + 2 {
                after.text
            } else if text == "++" {
                "1"
            } else {
                "..."
            };
            advice(
                format!("Lua has no `{text}`"),
                format!("Write it out: {name} = {name} {sign} {amount}"),
            )
        }
        "//" | "#"
            if is_stuck
                || index == 0
                || (text == "//"
                    && is_followed
                    && beside(line, index, 2).kind == TokenKind::Name) =>
        {
            advice(
                format!("a comment starts with `--` in Lua, not `{text}`"),
                "Like this: -- my note",
            )
        }
        "/*" => advice(
            "a long comment starts with `--[[` in Lua, not `/*`",
            "Like this: --[[ my note ]]",
        ),
        "elif" | "elsif" | "elseIf" if is_statement && after.text != "=" => {
            spelt("elseif", "Like this: elseif n > 3 then")
        }
        "def" | "func" | "fn" | "void" if is_statement && is_followed => {
            spelt("function", FUNCTION)
        }
        "let" | "var" | "const" | "int" if is_followed && !before.is_any("= . local") => {
            spelt("local", "Like this: local n = 0")
        }
        "global" if is_statement && is_followed => advice(
            "Lua has no `global`",
            "Leave this line out: a function can change any variable above it.",
        ),
        "import" | "from" if is_statement && (is_followed || after.is_any("{ *")) => advice(
            "Lua has no `import`",
            "math, string and table are always there. Add a rule with use \"wrap\", or a module with require \"name\".",
        ),
        "continue" | "pass" if is_statement && (after.text.is_empty() || after.is_any("end ;")) => {
            advice(
                format!("Lua has no `{text}`"),
                "Leave it out, and put what should be skipped inside an `if`.",
            )
        }
        "range" if before.text == "in" => {
            advice("Lua counts without `range`", "Like this: for i = 1, 10 do ... end")
        }
        "(" if before.text == "for" => {
            advice("a `for` has no `(` after it in Lua", "Like this: for i = 1, 10 do ... end")
        }
        ":" | "{"
            if is_stuck
                || (after.text.is_empty()
                    && (text == ":" || before.text == ")" || before.text == "else")) =>
        {
            return block_start(
                text,
                opener,
                line[..index].iter().any(|t| t.text == "{") || index == 1,
            );
        }
        ":" if after.kind != TokenKind::Name
            || !(beside(line, index, 2).is_any("( {")
                || beside(line, index, 2).kind == TokenKind::Text) =>
        {
            return block_start(text, opener, beside(line, index, -2).is_any("{ ,") || index == 1);
        }
        "[" if before.is_any("= ( in return") => {
            advice("a list goes in `{ }` in Lua, not in `[ ]`", "Like this: { 1, 2, 3 }")
        }
        "=" if is_condition && is_stuck => advice(
            "comparing takes `==`, but here is a single `=`",
            "One `=` sets a variable. Two ask whether things are equal.",
        ),
        "==" if is_stuck && !is_condition => advice(
            "setting a variable takes one `=`, but here is `==`",
            "Two equals signs only compare.",
        ),
        "?" => advice("Lua has no `?`", "Use if ... then ... else ... end."),
        "“" | "”" | "‘" | "’" | "„" | "`" | "´" => advice(
            format!("text needs straight quotes (\"), but here is {text}"),
            "A word processor curls quotes. Type them again in a code editor.",
        ),
        "–" | "—" | "−" => advice(
            "this is a long dash, where Lua needs `-`",
            "Type `-` for minus, or `--` for a comment.",
        ),
        "\u{a0}" | "\u{202f}" | "\u{200b}" | "\u{feff}" | "\u{3000}" => advice(
            "this is a special space, which Lua cannot read",
            "It comes with copied text. Delete it and type an ordinary space.",
        ),
        _ if token.kind == TokenKind::UnfinishedText => {
            let is_long = !text.starts_with(['"', '\'']);
            let close = if is_long { "`]]`" } else { "quote" };
            advice(
                format!("this starts here but has no closing {close}"),
                "Text ends as it began, like \"this\" or [[this]].",
            )
        }
        _ if token.kind == TokenKind::Sign && (!text.is_ascii() || token.is_any("$ @ \\")) => {
            advice(
                format!("`{text}` can only be used inside quotes"),
                "A name is made of the letters a to z, digits and `_`.",
            )
        }
        _ if token.kind == TokenKind::Name
            && is_keyword(&text.to_lowercase())
            && !token.is_any("True False Nil")
            && before.text != "."
            && after.text != "=" =>
        {
            spelt(&text.to_lowercase(), "Lua's own words are all in small letters.")
        }
        _ if token.kind == TokenKind::Keyword
            && (after.text == "=" || (is_stuck && before.is_any(". local function"))) =>
        {
            advice(
                format!("`{text}` is one of Lua's own words, so it cannot be a name"),
                format!("Choose another, such as `my_{text}`."),
            )
        }
        _ => return None,
    })
}

/// A colon or a brace after the keyword `opener`.
fn block_start(sign: &str, opener: &str, is_in_table: bool) -> Option<Diagnostic> {
    let instead = |word, help| advice(format!("Lua needs `{word}` here, not `{sign}`"), help);
    Some(match opener {
        _ if sign == ":" && is_in_table && opener != "else" => advice(
            "a table gives each name its value with `=`, not `:`",
            "Like this: { name = \"plum\" }",
        ),
        "if" | "elseif" => instead("then", "Like this: if n > 3 then ... end"),
        "while" | "for" => instead("do", "A loop's lines go between `do` and `end`."),
        "else" | "function" => advice(
            format!("Lua needs no `{sign}` here"),
            "Leave it out, and close the block with `end`.",
        ),
        _ => return None,
    })
}
