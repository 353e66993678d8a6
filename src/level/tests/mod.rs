mod drafts;
mod imports;
mod maps;
mod mutations;

use super::{Legend, Level, LevelError, parse};
use crate::grid::Direction;

fn read(file_name: &str, text: &str) -> Result<Level, LevelError> {
    parse(file_name, text, &Legend::new())
}

/// The board with `/` between rows: `p` or an arrow for a start, `o` behind it, things by initial.
fn drawing(level: &Level) -> String {
    let mut marks: Vec<char> = level.walls.iter().map(|&it| if it { '#' } else { '.' }).collect();
    let mut put = |cell, mark| marks[level.size.index(cell).unwrap()] = mark;
    for thing in &level.things {
        put(thing.cell, thing.kind.to_uppercase().chars().next().unwrap());
    }
    for start in &level.starts {
        put(start.head, start.direction.map_or('p', Direction::arrow));
        start.behind.iter().for_each(|&cell| put(cell, 'o'));
    }
    let rows = marks.chunks(level.size.width as usize).map(String::from_iter);
    rows.collect::<Vec<_>>().join("/")
}

#[track_caller]
fn reads_as(file_name: &str, text: &str, expected: &str) {
    let result = read(file_name, text).map(|level| drawing(&level));
    assert_eq!(result, Ok(expected.into()), "for\n{text}");
}

/// `place` is the line and column, with 0 for none.
#[track_caller]
fn is_refused(file_name: &str, text: &str, place: (usize, usize), cause: &str) {
    let error = read(file_name, text).map(|level| drawing(&level)).expect_err(text);
    assert_eq!(
        (error.line.unwrap_or(0), error.column.unwrap_or(0)),
        place,
        "{error:?} for\n{text}"
    );
    assert!(error.message.contains(cause), "{error:?} for\n{text}");
}
