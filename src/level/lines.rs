//! A map's text cut into lines, and its lines into cells.

use super::Legend;
use super::symbols::is_space;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Copy)]
pub struct MapLine<'a> {
    pub number: usize,
    /// Without the braces or quotes around it.
    pub text: &'a str,
    /// How many characters of the line come before `text`.
    skipped: usize,
    pub separator: Option<char>,
}

/// What was typed for one cell.
#[derive(Clone, Copy)]
pub struct TypedCell<'a> {
    pub column: usize,
    pub text: &'a str,
}

impl TypedCell<'_> {
    /// Its one character, a space if it is empty, or `None` if it holds several.
    pub fn character(&self) -> Option<char> {
        let mut characters = self.text.chars();
        let first = characters.next().unwrap_or(' ');
        characters.next().is_none().then_some(first)
    }
}

impl<'a> MapLine<'a> {
    pub fn entries(&self) -> impl Iterator<Item = TypedCell<'a>> + use<'a> {
        let Self { text, separator, .. } = *self;
        let mut column = self.skipped + 1;
        let ends_cell = move |character| separator.is_none_or(|separator| separator == character);
        let last_is_empty = separator.is_some_and(|separator| text.ends_with(separator));
        text.split_inclusive(ends_cell).chain(last_is_empty.then_some("")).map(move |piece| {
            let Some(separator) = separator else {
                column += 1;
                return TypedCell { column: column - 1, text: piece };
            };
            let padding = |character: char| character.is_whitespace() || character == '"';
            let content = piece.trim_start_matches(padding);
            let lead = piece[..piece.len() - content.len()].chars().count();
            let text = content.trim_end_matches(separator).trim_end_matches(padding);
            let entry = TypedCell { column: column + lead, text };
            column += piece.chars().count();
            entry
        })
    }

    /// The characters that were typed in its cells, apart from spaces.
    pub fn marks(&self) -> impl Iterator<Item = char> + use<'a> {
        let separator = self.separator;
        let divides = move |mark| separator.is_some_and(|it| mark == it || mark == '"');
        self.text.chars().filter(move |&mark| !mark.is_whitespace() && !divides(mark))
    }

    pub fn is_empty(&self) -> bool {
        self.marks().next().is_none()
    }

    /// In cells, up to the last that holds something.
    pub fn width(&self) -> usize {
        let filled = self.entries().enumerate().filter(|(_, entry)| !entry.text.trim().is_empty());
        filled.last().map_or(0, |(index, _)| index + 1)
    }

    /// How many spaces it starts with.
    pub fn indentation(&self) -> usize {
        self.text.chars().take_while(|&character| is_space(character)).count()
    }

    fn narrow(&mut self, start: usize, end: usize) {
        self.skipped += self.text[..start].chars().count();
        self.text = &self.text[start..end];
    }

    /// Takes off the braces or quotes of a row. False if the line is nothing but braces.
    fn strip_brackets(&mut self, legend: &Legend) -> bool {
        let is = |set: &str, mark: char| set.contains(mark) && !legend.contains_key(&mark);
        let outside = |mark: char| mark.is_whitespace() || is(",;", mark);
        let brace = |mark: char| is("{}[]", mark);
        if self.text.contains(brace) && self.text.chars().all(|it| brace(it) || outside(it)) {
            return false;
        }
        let inner = self.text.trim_start().trim_start_matches(|mark| is("{[", mark));
        let start = self.text.len() - inner.len();
        let closed = inner.trim_end_matches(outside);
        let open = closed.trim_end_matches(|mark| is("}]", mark));
        if inner.len() < self.text.trim_start().len() && open.len() < closed.len() {
            self.narrow(start, start + open.len());
        }
        let quoted = self.text.trim().strip_prefix(|mark| is("\"", mark));
        let inner = quoted.and_then(|rest| rest.strip_suffix('"'));
        if let Some(inner) = inner.filter(|inner| !inner.contains('"')) {
            let start = self.text.len() - self.text.trim_start().len() + 1;
            self.narrow(start, start + inner.len());
        }
        true
    }

    fn is_divided_by(&self, separator: char) -> bool {
        let line = Self { separator: Some(separator), ..*self };
        let overfull = || line.entries().filter(|entry| entry.character().is_none()).count();
        self.text.contains(separator) && !line.is_empty() && overfull() * 3 < line.entries().count()
    }
}

/// The lines of a map, each knowing what divides its cells.
pub fn split<'a>(text: &'a str, legend: &Legend, in_lua: bool) -> Vec<MapLine<'a>> {
    let line = |(text, number)| MapLine { number, text, skipped: 0, separator: None };
    let mut lines: Vec<MapLine> = text.lines().zip(1..).map(line).collect();
    if in_lua {
        drop_indenting_tabs(&mut lines);
    }
    let declared = lines.first().and_then(|line| declared_separator(line.text));
    if declared.is_some() {
        lines.remove(0);
    }
    let is_fence = |line: &MapLine| line.text.starts_with("```") && !legend.contains_key(&'`');
    lines.retain_mut(|line| !is_fence(line) && line.strip_brackets(legend));
    let separator = declared.or_else(|| likely_separator(&lines, legend));
    for line in &mut lines {
        line.separator = separator;
        if separator.is_none() {
            line.text = line.text.trim_end_matches('\t');
        }
    }
    lines
}

/// Tabs that every line starts with belong to the code around the map.
fn drop_indenting_tabs(lines: &mut [MapLine]) {
    let tabs = |line: &MapLine| line.text.bytes().take_while(|&byte| byte == b'\t').count();
    let shared = lines.iter().filter(|line| !line.is_empty()).map(tabs).min().unwrap_or(0);
    for line in lines {
        line.narrow(shared.min(tabs(line)), line.text.len());
    }
}

/// Excel's `sep=;` line.
fn declared_separator(line: &str) -> Option<char> {
    let (key, value) = line.trim_start_matches('"').split_once('=')?;
    value.chars().next().filter(|_| key.eq_ignore_ascii_case("sep"))
}

/// The separator that divides the most lines, if those outnumber the lines drawn without one.
fn likely_separator(lines: &[MapLine], legend: &Legend) -> Option<char> {
    let count = |test: &dyn Fn(&MapLine) -> bool| lines.iter().filter(|line| test(line)).count();
    let undivided = count(&|line| {
        let text = line.text.trim();
        text.len() > 1 && text.chars().all(|mark| "xX#. ".contains(mark))
    });
    let candidates = SEPARATORS.into_iter().filter(|mark| !legend.contains_key(mark));
    let scored = candidates.map(|mark| (count(&|line| line.is_divided_by(mark)), mark));
    let best = scored.max().filter(|&(divided, _)| divided > undivided);
    best.map(|(_, mark)| mark).or_else(|| digits_are_spaced(lines).then_some(' '))
}

/// In `9 0 0 9` the zeros are the floor, so the spaces cannot be.
fn digits_are_spaced(lines: &[MapLine]) -> bool {
    let is_digits =
        |line: &&MapLine| !line.is_empty() && line.marks().all(|it| it.is_ascii_digit());
    let mut rows = lines.iter().filter(is_digits);
    let is_spaced = |row: &MapLine| row.is_divided_by(' ') && !row.text.trim().contains("  ");
    // A few digits under rows that are drawn without spaces are the stray line, and not the map.
    let is_drawn = |line: &&MapLine| {
        line.marks().all(|mark| "xX#.pP".contains(mark))
            && line.text.split(' ').any(|it| it.len() > 1)
    };
    rows.clone().any(|row| row.text.contains('0'))
        && rows.clone().count() >= lines.iter().filter(is_drawn).count()
        && rows.all(is_spaced)
}
