//! The title and comments of a map's file, which the editor must not lose.

use super::{LevelError, map};

/// The lines of a map's file that are not its rows.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Notes {
    /// Each with how many rows come before it.
    pub above_rows: Vec<(usize, String)>,
    pub below_the_map: Vec<String>,
    pub walls_are_hashes: bool,
}

impl Notes {
    pub fn of(text: &str) -> Result<Self, LevelError> {
        let text = text.trim_start_matches('\u{feff}');
        let row_lines = map::row_lines(text)?;
        let mut notes = Self::default();
        let mut rows = 0;
        for (line, number) in text.lines().zip(1..) {
            if row_lines.get(rows) == Some(&number) {
                notes.walls_are_hashes |= line.contains('#');
                rows += 1;
            } else if is_packaging(line) {
                continue;
            } else if rows == row_lines.len() {
                notes.below_the_map.push(line.to_owned());
            } else if rows == 0 || !line.trim().is_empty() {
                notes.above_rows.push((rows, line.to_owned()));
            }
        }
        Ok(notes)
    }
}

/// What a spreadsheet, a program or a web page puts around a map.
fn is_packaging(line: &str) -> bool {
    let is_punctuation = line.chars().all(|mark| mark.is_whitespace() || "{}[],;\"".contains(mark));
    let is_separator = line.trim_start_matches('"').to_lowercase().starts_with("sep=");
    is_punctuation && !line.trim().is_empty() || is_separator || line.starts_with("```")
}
