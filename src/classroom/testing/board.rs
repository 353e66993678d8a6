//! Boards in a test: setting up the one that is drawn, and showing the one that came of it.

use std::collections::BTreeMap;

use super::options::Options;
use crate::grid::{Cell, Direction};
use crate::level::{DrawnBoard, sketch};
use crate::project::{Diagnostic, Error, choices};
use crate::world::{Snapshot, Text};

/// The text of a rule that lays out `board`. Being a rule, it goes into a recording like any other.
pub fn rule_for(board: &str, options: &Options, kinds: &[Text]) -> Result<String, Error> {
    let drawing = DrawnBoard::read(board)?;
    let mut legend = BTreeMap::from([('o', "floor".into())]);
    for (_, symbol) in drawing.cells().filter(|(_, symbol)| !".#o^>v<".contains(*symbol)) {
        let given = options
            .legend
            .iter()
            .find(|(key, _)| **key == symbol.to_string())
            .map(|(_, kind)| kind);
        let by_letter = || kinds.iter().find(|kind| kind.to_uppercase().starts_with(symbol));
        let kind: &Text = given
            .filter(|kind| kinds.contains(kind))
            .or_else(|| by_letter().filter(|_| given.is_none()))
            .ok_or_else(|| {
                let message = format!(
                    "`{symbol}` on this board stands for no kind of thing that the rules declare"
                );
                Diagnostic::error(message).with_help(choices(
                    given.map_or("", |kind| kind),
                    "kinds",
                    kinds,
                ))
            })?;
        legend.insert(symbol, kind.clone());
    }
    let joined = |items: Vec<String>| items.join(", ");
    let map: String = drawing.rows.iter().map(|row| String::from_iter(row) + "\n").collect();
    let legend = joined(
        legend
            .iter()
            .map(|(symbol, kind)| format!("[{:?}] = {kind:?}", symbol.to_string()))
            .collect(),
    );
    let snake = |(direction, body): &(Direction, Vec<Cell>)| {
        format!(
            "{{ direction = {:?}, cells = {{ {} }} }}",
            direction.name(),
            joined(body.iter().map(|cell| format!("at{cell}")).collect())
        )
    };
    let snakes = joined(drawing.snakes(&['o'])?.iter().map(snake).collect());
    let unstocked =
        joined(kinds.iter().filter(|_| !options.stock).map(|kind| format!("{kind:?}")).collect());
    Ok(format!(
        "levels {{ {{ map = [[\n{map}]], legend = {{ {legend} }} }} }}\nlocal drawn = {{ {snakes} }}\nlocal unstocked = {{ {unstocked} }}\n{}",
        include_str!("board.lua")
    ))
}

/// How the game stood when a test failed.
pub fn describe(snapshot: &Snapshot) -> String {
    /// A larger board would push the message off the screen.
    const MOST_CELLS: usize = 1000;
    let deaths = snapshot.snakes.iter().filter(|snake| !snake.alive).filter_map(|snake| {
        Some(format!(" {} crashed or was killed: {}.", snake.name, snake.cause.as_ref()?.name()))
    });
    let board = if snapshot.size.area() <= MOST_CELLS { sketch(snapshot) } else { String::new() };
    format!("This was at tick {}.{}\n{board}", snapshot.tick, String::from_iter(deaths))
        .trim_end()
        .to_owned()
}

/// Fails with the two boards side by side, unless `actual` matches `expected`.
pub fn compare(expected: &str, actual: &str, tick: u64) -> Result<(), Error> {
    let (expected, actual) = (DrawnBoard::read(expected)?.rows, DrawnBoard::read(actual)?.rows);
    let rows_match = |row: usize| match (expected.get(row), actual.get(row)) {
        (Some(wanted), Some(found)) => {
            wanted.len() == found.len()
                && wanted.iter().zip(found).all(|(a, b)| a == b || *a == '?')
        }
        _ => false,
    };
    let height = expected.len().max(actual.len());
    if (0..height).all(rows_match) {
        return Ok(());
    }
    let width = expected[0].len().max("expected".len());
    let text =
        |rows: &[Vec<char>], row: usize| rows.get(row).map(String::from_iter).unwrap_or_default();
    let mut lines = vec![format!("{:width$}   got", "expected")];
    for row in 0..height {
        let mark = if rows_match(row) { "" } else { "  <" };
        lines.push(format!("{:width$}   {}{mark}", text(&expected, row), text(&actual, row)));
    }
    Err(Diagnostic::error(format!("the board at tick {tick} is not the one expected"))
        .with_help(lines.join("\n"))
        .into())
}
