//! What Python, JavaScript and word processors write, and how Lua spells it.

use super::tokens::{Token, TokenKind, beside, is_keyword};
use super::wording::advice;
use crate::project::Diagnostic;

/// The tokens that show a habit (any, if empty), where they show it, the message and the help.
/// In those two, `{text}` is the token, and [`Site::fill`] lists the other blanks.
type Habit = (&'static str, fn(&Site) -> bool, &'static str, &'static str);

const ANYWHERE: fn(&Site) -> bool = |_| true;
const COUNTING: &str = "Like this: for i = 1, 10 do ... end";

/// The first row that fits is used.
#[rustfmt::skip]
const HABITS: &[Habit] = &[
    ("!= !== <>", ANYWHERE,
        "Lua writes `~=`, not `{text}`", "`a ~= b` means that a is not equal to b."),
    ("===", ANYWHERE, "Lua writes `==`, not `===`", "Two equals signs compare."),
    ("!", ANYWHERE, "Lua writes `not`, not `!`", "Like this: if not snake.alive then"),
    ("&&", ANYWHERE, "Lua writes `and`, not `&&`", "Like this: if a > 1 and b > 1 then"),
    ("||", ANYWHERE, "Lua writes `or`, not `||`", "Like this: if a > 1 or b > 1 then"),
    ("**", ANYWHERE, "Lua writes `^`, not `**`", "2 ^ 3 is 8."),
    ("=<", ANYWHERE, "Lua writes `<=`, not `=<`", "The equals sign comes second."),
    ("=>", |at| at.is_condition(), "Lua writes `>=`, not `=>`", "The equals sign comes second."),
    ("=>", ANYWHERE, "Lua makes a function with the word `function`, not `=>`",
        "Like this: function(x) return x + 1 end"),
    ("+= -= *= /= %= ^= ..= ++", ANYWHERE, "Lua has no `{text}`", "Write it out: {assignment}"),
    ("// #", |at| at.starts_comment(),
        "a comment starts with `--` in Lua, not `{text}`", "Like this: -- my note"),
    ("/*", ANYWHERE,
        "a long comment starts with `--[[` in Lua, not `/*`", "Like this: --[[ my note ]]"),
    ("elif elsif elseIf", |at| at.is_statement() && at.near(1).text != "=",
        "Lua writes `elseif`, not `{text}`", "Like this: elseif n > 3 then"),
    ("def func fn void", |at| at.is_statement() && at.has_operand(),
        "Lua writes `function`, not `{text}`", "Like this: function on_tick() ... end"),
    ("let var const int", |at| at.has_operand() && !at.near(-1).is_any("= . local"),
        "Lua writes `local`, not `{text}`", "Like this: local n = 0"),
    ("global", |at| at.is_statement() && at.has_operand(),
        "Lua has no `global`", "Leave this line out: a function can change any variable above it."),
    ("import from", |at| at.is_statement() && (at.has_operand() || at.near(1).is_any("{ *")),
        "Lua has no `import`", "math, string and table are always there. \
        Add a rule with use \"wrap\", or a module with require \"name\"."),
    ("continue pass", |at| at.is_statement() && (at.ends_line() || at.near(1).is_any("end ;")),
        "Lua has no `{text}`", "Leave it out, and put what should be skipped inside an `if`."),
    ("range", |at| at.near(-1).text == "in", "Lua counts without `range`", COUNTING),
    ("in", |at| at.near(-1).text == "not" || at.is_stuck && at.opener.text != "for" && at.near(-1).ends_value(),
        "Lua has `in` only in a `for`, so it cannot ask whether a list holds something",
        "Look at each item: for _, item in ipairs(list) do if item == x then ... end end"),
    ("(", |at| at.near(-1).text == "for", "a `for` has no `(` after it in Lua", COUNTING),
    (":", |at| at.is_table_colon(),
        "a table gives each name its value with `=`, not `:`", "Like this: { name = \"plum\" }"),
    (": {", |at| at.opens_block_of("if elseif"),
        "Lua needs `then` here, not `{text}`", "Like this: if n > 3 then ... end"),
    (": {", |at| at.opens_block_of("while for"),
        "Lua needs `do` here, not `{text}`", "A loop's lines go between `do` and `end`."),
    (": {", |at| at.opens_block_of("else function"),
        "Lua needs no `{text}` here", "Leave it out, and close the block with `end`."),
    ("[", |at| at.near(-1).is_any("= ( in return"),
        "a list goes in `{ }` in Lua, not in `[ ]`", "Like this: { 1, 2, 3 }"),
    ("=", |at| at.is_stuck && at.is_condition(), "comparing takes `==`, but here is a single `=`",
        "One `=` sets a variable. Two ask whether things are equal."),
    ("==", |at| at.is_stuck && !at.is_condition(),
        "setting a variable takes one `=`, but here is `==`", "Two equals signs only compare."),
    ("?", ANYWHERE, "Lua has no `?`", "Use if ... then ... else ... end."),
    ("“ ” ‘ ’ „ ` ´", ANYWHERE, "text needs straight quotes (\"), but here is {text}",
        "A word processor curls quotes. Type them again in a code editor."),
    ("– — −", ANYWHERE,
        "this is a long dash, where Lua needs `-`", "Type `-` for minus, or `--` for a comment."),
    ("\u{a0} \u{202f} \u{200b} \u{feff} \u{3000}", ANYWHERE,
        "this is a special space, which Lua cannot read",
        "It comes with copied text. Delete it and type an ordinary space."),
    ("", |at| at.token.kind == TokenKind::UnfinishedText,
        "this starts here but has no closing {closer}",
        "Text ends as it began, like \"this\" or [[this]]."),
    ("", |at| plain_sign(at.token.text).is_some(), "Lua needs the plain `{plain}` here, not `{text}`",
        "They look alike. Switch your keyboard to English letters, and type it again."),
    ("", |at| at.is_foreign_sign(), "`{text}` can only be used inside quotes",
        "A name is made of the letters a to z, digits and `_`."),
    ("", |at| at.is_capitalised_keyword(),
        "Lua writes `{lower}`, not `{text}`", "Lua's own words are all in small letters."),
    ("", |at| at.is_keyword_as_name(),
        "`{text}` is one of Lua's own words, so it cannot be a name",
        "Choose another, such as `my_{text}`."),
];

/// The habit that the token at `index` of `line` shows. Lua gave up at the text `stuck`.
pub fn habit(line: &[Token], index: usize, stuck: &str) -> Option<Diagnostic> {
    let token = line[index];
    let openers = "if elseif while for until then do else function";
    let opener = line[..index].iter().copied().rfind(|it| it.is_any(openers)).unwrap_or_default();
    let site = Site { line, index, token, opener, is_stuck: token.text == stuck };
    let (.., message, help) = HABITS.iter().find(|(tokens, applies, ..)| {
        (tokens.is_empty() || token.is_any(tokens)) && applies(&site)
    })?;
    Some(advice(site.fill(message), site.fill(help)))
}

/// What a full-width or mathematical sign stands for.
fn plain_sign(sign: &str) -> Option<String> {
    let plain = match sign.chars().next()? {
        wide @ '！'..='～' => return char::from_u32(u32::from(wide) - 0xfee0).map(String::from),
        '。' => ".",
        '、' => ",",
        '×' => "*",
        '÷' => "/",
        '≠' => "~=",
        '≤' => "<=",
        '≥' => ">=",
        _ => return None,
    };
    Some(plain.to_owned())
}

/// A token in its line.
struct Site<'a> {
    line: &'a [Token<'a>],
    index: usize,
    token: Token<'a>,
    /// The last keyword before it that opens a condition or a block.
    opener: Token<'a>,
    /// Lua gave up at this token.
    is_stuck: bool,
}

impl Site<'_> {
    fn near(&self, offset: isize) -> Token<'_> {
        beside(self.line, self.index, offset)
    }

    fn ends_line(&self) -> bool {
        self.near(1).text.is_empty()
    }

    fn is_condition(&self) -> bool {
        self.opener.is_any("if elseif while until")
    }

    fn is_statement(&self) -> bool {
        self.index == 0 || self.near(-1).is_any("then do else ;")
    }

    fn has_operand(&self) -> bool {
        let next = self.near(1);
        matches!(next.kind, TokenKind::Name | TokenKind::Number) || next.is_any("not function")
    }

    fn starts_comment(&self) -> bool {
        let has_two_words = self.has_operand() && self.near(2).kind == TokenKind::Name;
        self.is_stuck || self.index == 0 || (self.token.text == "//" && has_two_words)
    }

    /// For `:` or `{`: Lua gave up at it, or it ends the line as in Python or JavaScript.
    fn is_block_sign(&self) -> bool {
        self.is_stuck
            || self.ends_line() && (self.token.text == ":" || self.near(-1).is_any(") else"))
    }

    /// A `:` that does not start a method call.
    fn is_stray_colon(&self) -> bool {
        let has_arguments = self.near(2).is_any("( {") || self.near(2).kind == TokenKind::Text;
        self.token.text == ":" && !(self.near(1).kind == TokenKind::Name && has_arguments)
    }

    fn opens_block_of(&self, keywords: &str) -> bool {
        self.opener.is_any(keywords) && (self.is_block_sign() || self.is_stray_colon())
    }

    fn is_table_colon(&self) -> bool {
        let is_in_table = match self.is_block_sign() {
            true => self.index == 1 || self.line[..self.index].iter().any(|it| it.text == "{"),
            false => self.is_stray_colon() && (self.index == 1 || self.near(-2).is_any("{ ,")),
        };
        is_in_table && self.opener.text != "else"
    }

    fn is_foreign_sign(&self) -> bool {
        let token = self.token;
        token.kind == TokenKind::Sign && (!token.text.is_ascii() || token.is_any("$ @ \\"))
    }

    fn is_capitalised_keyword(&self) -> bool {
        let is_name = self.token.kind == TokenKind::Name && !self.token.is_any("True False Nil");
        let is_variable = self.near(-1).text == "." || self.near(1).text == "=";
        is_name && !is_variable && is_keyword(&self.token.text.to_lowercase())
    }

    fn is_keyword_as_name(&self) -> bool {
        let is_declared = self.is_stuck && self.near(-1).is_any(". local function");
        self.token.kind == TokenKind::Keyword && (self.near(1).text == "=" || is_declared)
    }

    /// `n += 1` as Lua writes it.
    fn assignment(&self) -> String {
        let before = &self.line[..self.index];
        let stop = before.iter().rposition(|it| it.kind == TokenKind::Keyword || it.is_any("; ("));
        let name: String = before[stop.map_or(0, |at| at + 1)..].iter().map(|it| it.text).collect();
        let name = if name.is_empty() || name.contains(')') { "n" } else { &name };
        let (sign, amount) = match self.token.text {
            "++" => ("+", "1"),
            operator => (operator.trim_end_matches('='), "..."),
        };
        let amount = if self.line.len() == self.index + 2 { self.near(1).text } else { amount };
        format!("{name} = {name} {sign} {amount}")
    }

    /// The user's own text goes in last, so that no blank is looked for in it.
    fn fill(&self, template: &str) -> String {
        let text = self.token.text;
        if template.contains("{assignment}") {
            return template.replace("{assignment}", &self.assignment());
        }
        let closer = if text.starts_with(['"', '\'']) { "quote" } else { "`]]`" };
        let filled = template.replace("{closer}", closer).replace("{lower}", &text.to_lowercase());
        filled.replace("{plain}", &plain_sign(text).unwrap_or_default()).replace("{text}", text)
    }
}
