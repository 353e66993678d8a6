//! nSnake's `.nsnake` files.

use std::rc::Rc;

use super::layout::size_of_map;
use super::{Level, LevelError};
use crate::grid::{Cell, Direction};
use crate::world::{Start, Text};

pub fn read(name: Text, text: &str) -> Result<Level, LevelError> {
    let mut lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let Some((_, opening)) = lines.find(|(line, _)| line.eq_ignore_ascii_case("start")) else {
        return Err(LevelError::new("there is no map here: put a line that says start above it"));
    };
    let Some(height) = lines.clone().position(|(line, _)| line.eq_ignore_ascii_case("end")) else {
        let cause = "the map that starts here never ends: put a line that says end below it";
        return Err(LevelError::on_line(opening, cause));
    };
    let rows = lines.take(height);
    let Some((first, line)) = rows.clone().next() else {
        return Err(LevelError::on_line(opening, "there are no rows between start and end"));
    };
    let size = size_of_map(first.chars().count(), height, line)?;

    let mut level = Level::empty(name, size);
    let walls = Rc::make_mut(&mut level.walls);
    for ((row, _), y) in rows.zip(0..) {
        for (character, x) in row.chars().zip(0..size.width) {
            walls[(y * size.width + x) as usize] = character == '#';
            if character == '@' {
                let direction = Some(Direction::Right);
                level.starts = vec![Start { direction, ..Start::at(Cell::new(x, y)) }];
            }
        }
    }
    Ok(level)
}
