//! Splits source into words and signs. It accepts anything, since it reads what Lua refused.

use std::ops::Range;

const KEYWORDS: &[&str] = &[
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in",
    "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
];
/// Lua's and other languages', longest first.
const LONG_SIGNS: &[&str] = &[
    "===", "!==", "..=", "...", "==", "~=", "!=", "<>", "<=", ">=", "=<", "=>", "+=", "-=", "*=",
    "/=", "%=", "^=", "++", "&&", "||", "//", "/*", "**", "..", "::",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TokenKind {
    Name,
    Keyword,
    Number,
    Text,
    UnfinishedText,
    #[default]
    Sign,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: TokenKind,
    pub line: usize,
    /// In characters, from 0.
    pub column: usize,
    /// The column of the first token of its line.
    pub indent: usize,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.column..self.column + self.text.chars().take_while(|&c| c != '\n').count()
    }

    pub fn starts_line(&self) -> bool {
        self.column == self.indent
    }

    /// `words` has spaces between them.
    pub fn is_any(&self, words: &str) -> bool {
        words.split(' ').any(|word| word == self.text)
    }

    pub fn ends_value(&self) -> bool {
        matches!(self.kind, TokenKind::Name | TokenKind::Number | TokenKind::Text)
            || self.is_any(") ] } true false nil")
    }
}

pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.contains(&word)
}

/// The token `offset` away from `index`, or an empty one past either end.
pub fn beside<'a>(tokens: &[Token<'a>], index: usize, offset: isize) -> Token<'a> {
    index.checked_add_signed(offset).and_then(|at| tokens.get(at)).copied().unwrap_or_default()
}

pub fn on_line<'t, 'a>(tokens: &'t [Token<'a>], line: usize) -> &'t [Token<'a>] {
    let start = tokens.partition_point(|token| token.line < line);
    &tokens[start..tokens.partition_point(|token| token.line <= line)]
}

/// Leaves out comments and spaces.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut found = Vec::<Token>::new();
    // Lua skips a first line such as `#!/usr/bin/lua`.
    let skipped =
        if source.starts_with("#!") { source.find('\n').unwrap_or(source.len()) } else { 0 };
    let mut rest = &source[skipped..];
    let mut line = 1;
    let mut column = 0;
    while let Some(first) = rest.chars().next() {
        let (length, kind) = measure(first, rest);
        let text;
        (text, rest) = rest.split_at(length);
        if let Some(kind) = kind {
            let indent = found.last().filter(|last| last.line == line).map_or(column, |t| t.indent);
            found.push(Token { text, kind, line, column, indent });
        }
        for c in text.chars() {
            (line, column) = if c == '\n' { (line + 1, 0) } else { (line, column + 1) };
        }
    }
    found
}

/// The length in bytes of what `rest` starts with, and its kind unless it is to be skipped.
fn measure(first: char, rest: &str) -> (usize, Option<TokenKind>) {
    let until = |stop: fn(char) -> bool| rest.find(stop).unwrap_or(rest.len());
    if let Some(comment) = rest.strip_prefix("--") {
        return match long_text(comment) {
            Some((length, kind)) => (length + 2, (kind != TokenKind::Text).then_some(kind)),
            None => (until(|c| c == '\n'), None),
        };
    }
    let (length, kind) = match first {
        _ if first.is_ascii_whitespace() => return (1, None),
        '"' | '\'' => quoted(first, rest),
        '0'..='9' => (until(|c| !c.is_ascii_alphanumeric() && c != '.'), TokenKind::Number),
        'a'..='z' | 'A'..='Z' | '_' => {
            let length = until(|c| !c.is_ascii_alphanumeric() && c != '_');
            (length, if is_keyword(&rest[..length]) { TokenKind::Keyword } else { TokenKind::Name })
        }
        _ => long_text(rest).unwrap_or_else(|| {
            let sign = LONG_SIGNS.iter().find(|sign| rest.starts_with(**sign));
            (sign.map_or(first.len_utf8(), |sign| sign.len()), TokenKind::Sign)
        }),
    };
    (length, Some(kind))
}

fn quoted(quote: char, rest: &str) -> (usize, TokenKind) {
    let mut characters = rest.char_indices().skip(1).peekable();
    while let Some((at, c)) = characters.next() {
        match c {
            '\\' => {
                // `\z` skips the spaces after it, line breaks too.
                let skips = characters.next().is_some_and(|(_, escaped)| escaped == 'z');
                while skips && characters.next_if(|(_, c)| c.is_ascii_whitespace()).is_some() {}
            }
            '\n' => return (at, TokenKind::UnfinishedText),
            _ if c == quote => return (at + 1, TokenKind::Text),
            _ => {}
        }
    }
    (rest.len(), TokenKind::UnfinishedText)
}

fn long_text(rest: &str) -> Option<(usize, TokenKind)> {
    let inner = rest.strip_prefix('[')?;
    let level = inner.find(|c| c != '=').filter(|&level| inner[level..].starts_with('['))?;
    let close = format!("]{}]", &inner[..level]);
    Some(match rest.find(&close) {
        Some(at) => (at + close.len(), TokenKind::Text),
        None => (rest.len(), TokenKind::UnfinishedText),
    })
}

#[test]
fn quoted_text_goes_on_over_a_line_break_only_after_an_escape() {
    let kinds = |source| Vec::from_iter(tokens(source).iter().map(|token| token.kind));
    assert_eq!(kinds("'a\\z  \n\n  end'"), [TokenKind::Text]);
    assert_eq!(kinds("'a\\\nend'"), [TokenKind::Text]);
    assert_eq!(kinds("'az\nend"), [TokenKind::UnfinishedText, TokenKind::Keyword]);
}
