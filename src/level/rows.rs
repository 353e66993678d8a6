//! Tells the rows of a map from its title and comments.
//!
//! A line in doubt is kept as a row. It then gets an error, where skipping it would shift the map.

use std::collections::BTreeSet;

use super::Legend;
use super::lines::MapLine;
use super::symbols::{Digits, MapSymbol, MapSymbols};

/// The lines that are left without the title and comments, and the symbols that they are in.
pub fn find<'a, 'l>(
    mut lines: Vec<MapLine<'a>>,
    legend: &'l Legend,
) -> (Vec<MapLine<'a>>, MapSymbols<'l>) {
    let mut symbols = MapSymbols { legend, digits: Digits::Unused };
    if is_digit_grid(&lines, symbols) {
        symbols.digits = Digits::WithSnake;
    }
    let clean = || lines.iter().filter(|line| is_clean(line, symbols));
    let width = clean().map(MapLine::width).max().unwrap_or(0);
    let classifier = LineClassifier { symbols, width };
    classifier.drop_comments(&mut lines);
    classifier.drop_title(&mut lines);
    let uses =
        |digit| !legend.contains_key(&digit) && lines.iter().any(|it| it.text.contains(digit));
    if symbols.digits == Digits::WithSnake && !['2', '3', '9'].into_iter().any(uses) {
        symbols.digits = Digits::ZerosAndOnes;
    }
    (lines, symbols)
}

fn is_digit_grid(lines: &[MapLine], symbols: MapSymbols) -> bool {
    let is_digit = |mark: &char| mark.is_ascii_digit() && !symbols.legend.contains_key(mark);
    let mut digits = 0;
    let mut digit_lines = 0;
    let mut scenery = 0;
    let mut has_hash_rows = false;
    for line in lines.iter().filter(|line| !is_prose(line, symbols)) {
        if starts_with_hash(line) {
            has_hash_rows |= is_clean(line, symbols);
        } else {
            let found = line.marks().filter(is_digit).count();
            digits += found;
            digit_lines += usize::from(found > 0);
            scenery += count_scenery(line, symbols);
        }
    }
    // One line of digits above rows of `#` is a title.
    digits > scenery && digit_lines > usize::from(has_hash_rows)
}

fn count_scenery(line: &MapLine, symbols: MapSymbols) -> usize {
    line.marks().filter(|&mark| symbols.is_scenery(mark)).count()
}

fn starts_with_hash(line: &MapLine) -> bool {
    line.marks().next() == Some('#')
}

/// Whether the line holds map symbols and nothing else.
fn is_clean(line: &MapLine, symbols: MapSymbols) -> bool {
    !line.is_empty() && line.marks().all(|mark| symbols.get(mark).is_some())
}

/// Whether the line reads as words. `xxxcxxx` does not, and `Box` and `#### Maze ####` do.
fn is_prose(line: &MapLine, symbols: MapSymbols) -> bool {
    let mut has_short_word = false;
    for word in line.text.split(|mark: char| !mark.is_alphabetic()).filter(|word| word.len() > 1) {
        let letters: BTreeSet<char> = word.chars().map(|it| it.to_ascii_lowercase()).collect();
        let unknown = letters.iter().filter(|&&letter| symbols.get(letter).is_none()).count();
        if letters.len() >= 3 && unknown >= 2 {
            return true;
        }
        has_short_word |= letters.len() >= 2;
    }
    has_short_word && count_scenery(line, symbols) * 2 < line.marks().count()
}

struct LineClassifier<'a> {
    symbols: MapSymbols<'a>,
    /// Of the widest line that holds only map symbols.
    width: usize,
}

impl LineClassifier<'_> {
    fn drop_comments(&self, lines: &mut Vec<MapLine>) {
        let filled = lines.iter().filter(|line| !line.is_empty());
        let margin = filled.map(MapLine::indentation).min().unwrap_or(0);
        let opens_with_hash = |line: &MapLine| {
            let first = line.entries().nth(if line.separator.is_some() { 0 } else { margin });
            first.is_some_and(|entry| entry.text.starts_with('#'))
        };
        let is_clean = |line: &MapLine| is_clean(line, self.symbols);
        let others = lines.iter().filter(|line| is_clean(line) && !opens_with_hash(line));
        let other_wall = |mark| matches!(mark, 'x' | 'X' | '0' | '9');
        let hash_draws = self.symbols.legend.contains_key(&'#')
            || others.clone().any(|line| line.text.contains('#'))
            || !others.clone().any(|line| line.text.contains(other_wall));

        let mut in_map = false;
        let mut after_comment = false;
        lines.retain(|line| {
            let is_comment = match (starts_with_hash(line), is_clean(line)) {
                (false, _) => false,
                (true, false) => !(hash_draws && self.is_mistyped_row(line, in_map)),
                (true, true) if !opens_with_hash(line) => false,
                (true, true) => {
                    let is_gap_in_heading = after_comment && !in_map && line.marks().count() == 1;
                    !hash_draws || (is_gap_in_heading && self.width > 2)
                }
            };
            in_map |= !is_comment && is_clean(line);
            after_comment = is_comment;
            !is_comment
        });
    }

    /// For a line that starts with `#` and holds something besides map symbols.
    fn is_mistyped_row(&self, line: &MapLine, in_map: bool) -> bool {
        let scenery = count_scenery(line, self.symbols);
        let unknown = line.marks().filter(|&mark| self.symbols.get(mark).is_none()).count();
        let fits = self.is_about_as_wide(line);
        let is_walled = line.marks().last() == Some('#');
        if is_prose(line, self.symbols) {
            return !is_walled && self.row_before_note(line) == Some(self.width);
        }
        scenery >= 4 * unknown || fits && (scenery > unknown || in_map && is_walled)
    }

    fn drop_title(&self, lines: &mut Vec<MapLine>) {
        let mut length = 0;
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
            let stands_apart = lines.get(index + 1).is_some_and(MapLine::is_empty);
            let underlines = length > 0 && line.marks().all(|mark| "=-_*~".contains(mark));
            let is_title = if is_clean(line, self.symbols) {
                stands_apart && is_prose(line, self.symbols)
            } else {
                underlines || self.is_title(line)
            };
            if !is_title {
                break;
            }
            length = index + 1 + usize::from(stands_apart);
        }
        lines.drain(..length);
    }

    /// For a line above the map that holds something besides map symbols.
    fn is_title(&self, line: &MapLine) -> bool {
        if self.row_before_note(line).is_some() {
            return false;
        }
        if is_prose(line, self.symbols) {
            let is_wall = |mark: Option<char>| {
                mark.and_then(|mark| self.symbols.get(mark)) == Some(MapSymbol::Wall)
            };
            let is_walled = is_wall(line.marks().next()) && is_wall(line.marks().last());
            let scenery = count_scenery(line, self.symbols);
            let is_drawn = scenery > 1 && scenery * 3 >= line.marks().count();
            return !(is_walled && line.width() == self.width
                || is_drawn && self.is_about_as_wide(line));
        }
        // What is left is a number, a date or a size, such as `10 x 6`.
        let is_number = line.marks().any(|mark| mark.is_ascii_digit())
            && count_scenery(line, self.symbols) * 2 < line.marks().count();
        let is_in_place = line.indentation() == 0 && self.width > 0;
        is_number && is_in_place && !self.is_about_as_wide(line)
    }

    /// If the line is a whole row with a note typed after it: how far the row is drawn.
    fn row_before_note(&self, line: &MapLine) -> Option<usize> {
        let is_known = |&mark: &char| self.symbols.get(mark).is_some();
        let cells = line.entries().map_while(|entry| entry.character().filter(is_known));
        let scenery: Vec<bool> = cells.map(|mark| self.symbols.is_scenery(mark)).collect();
        let is_row = scenery.len() >= self.width && scenery.iter().filter(|&&it| it).count() > 2;
        scenery.iter().rposition(|&it| it).filter(|_| is_row).map(|last| last + 1)
    }

    fn is_about_as_wide(&self, line: &MapLine) -> bool {
        line.width().abs_diff(self.width) <= 1
    }
}
