//! A painted map as text, with the title and comments that its file had.

use super::{Draft, LevelError, Tile, map};

/// The lines of a map's file that are not its rows.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Notes {
    /// Each with how many rows come before it.
    above_rows: Vec<(usize, String)>,
    below_the_map: Vec<String>,
    walls_are_hashes: bool,
}

impl Notes {
    pub fn of(text: &str) -> Result<Self, LevelError> {
        let text = text.trim_start_matches('\u{feff}');
        let (row_lines, mut notes, mut rows) = (map::row_lines(text)?, Self::default(), 0);
        for (line, number) in text.lines().zip(1..) {
            if row_lines.get(rows) == Some(&number) {
                notes.walls_are_hashes |= line.contains('#');
                rows += 1;
            } else if is_packaging(line) {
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

impl Draft {
    /// `None` for a map that is all wall, which is no level.
    ///
    /// Whether a line is a comment can depend on the rows around it. So the text is read back, and
    /// only where it would now be misread do walls become `x`, or notes gain a mark.
    pub fn to_text(&self) -> Option<String> {
        let usual_wall = if self.notes.walls_are_hashes { '#' } else { 'x' };
        let styles = [(usual_wall, ""), ('x', ""), ('x', "# "), ('x', "# Note: ")];
        styles.into_iter().map(|(wall, mark)| self.written(wall, mark)).find(|text| {
            let read_back =
                super::parse("level.txt", text, &Default::default()).map(|it| Self::of(&it));
            read_back.is_ok_and(|it| it.size() == self.size() && it.tiles() == self.tiles())
        })
    }

    fn written(&self, wall: char, mark: &str) -> String {
        let symbol = |tile: &Tile| match tile {
            Tile::Floor => '.',
            Tile::Wall => wall,
            Tile::Start(None) => 'p',
            Tile::Start(Some(direction)) => ['^', '>', 'v', '<'][*direction as usize],
        };
        let note = |line: &String| match line.trim().is_empty() {
            true => String::new(),
            false => format!("{mark}{line}"),
        };
        let (mut lines, mut notes) = (Vec::new(), self.notes.above_rows.iter().peekable());
        for (y, row) in self.tiles().chunks(self.size().width as usize).enumerate() {
            while let Some((_, line)) = notes.next_if(|(rows_before, _)| *rows_before <= y) {
                lines.push(note(line));
            }
            lines.push(row.iter().map(symbol).collect());
        }
        lines.extend(notes.map(|(_, line)| line).chain(&self.notes.below_the_map).map(note));
        lines.join("\n") + "\n"
    }
}
