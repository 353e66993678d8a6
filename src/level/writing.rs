//! A painted map as text, with the title and comments that its file had.

use super::{Draft, Tile};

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
            Tile::Start(Some(direction)) => direction.arrow(),
        };
        let note = |line: &String| match line.trim().is_empty() {
            true => String::new(),
            false => format!("{mark}{line}"),
        };
        let mut lines = Vec::new();
        let mut notes = self.notes.above_rows.iter().peekable();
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
