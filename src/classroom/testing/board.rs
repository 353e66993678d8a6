//! Boards in a test: setting up the one that is drawn, and showing the one that came of it.

use std::collections::BTreeMap;

use super::options::Options;
use crate::level::{DrawnBoard, sketch};
use crate::project::{Diagnostic, Error, choices};
use crate::world::{Snapshot, Text};

/// The text of a rule that lays out `board`. Being a rule, it goes into a recording like any other.
pub fn rule_for(board: &str, options: &Options, kinds: &[Text]) -> Result<String, Error> {
    let drawing = DrawnBoard::read(board)?;
    let mut legend = BTreeMap::from([('o', "floor")]);
    for (_, symbol) in drawing.cells().filter(|(_, symbol)| !".#o^>v<".contains(*symbol)) {
        legend.insert(symbol, kind_of(symbol, options, kinds)?);
    }
    let map: String = drawing.rows.iter().map(|row| String::from_iter(row) + "\n").collect();
    let legend = joined(
        legend.iter().map(|(symbol, kind)| format!("[{:?}] = {kind:?}", symbol.to_string())),
    );
    let snakes = joined(drawing.snakes(&['o'])?.iter().map(|(direction, body)| {
        let cells = joined(body.iter().map(|cell| format!("at{cell}")));
        format!("{{ direction = {:?}, cells = {{ {cells} }} }}", direction.name())
    }));
    let unstocked = joined(kinds.iter().filter(|_| !options.stock).map(|kind| format!("{kind:?}")));
    Ok(format!(
        "levels {{ {{ map = [[\n{map}]], legend = {{ {legend} }} }} }}\n\
         local drawn = {{ {snakes} }}\n\
         local unstocked = {{ {unstocked} }}\n{}",
        include_str!("board.lua")
    ))
}

/// The kind that the test's legend gives `symbol`, or else the first that begins with that letter.
fn kind_of<'a>(symbol: char, options: &Options, kinds: &'a [Text]) -> Result<&'a str, Error> {
    let entry = options.legend.iter().find(|(key, _)| **key == symbol.to_string());
    let given = entry.map(|(_, kind)| &**kind);
    let mut declared = kinds.iter().map(|kind| &**kind);
    let found = match given {
        Some(given) => declared.find(|kind| *kind == given),
        None => declared.find(|kind| kind.to_uppercase().starts_with(symbol)),
    };
    found.ok_or_else(|| {
        let message =
            format!("`{symbol}` on this board stands for no kind of thing that the rules declare");
        Diagnostic::error(message).with_help(choices(given.unwrap_or(""), "kinds", kinds)).into()
    })
}

fn joined(items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}

/// How the game stood when a test failed.
pub fn describe(snapshot: &Snapshot) -> String {
    /// A larger board would push the message off the screen.
    const MAX_CELLS: usize = 1000;
    let deaths = snapshot.snakes.iter().filter(|snake| !snake.alive).filter_map(|snake| {
        Some(format!(" {} crashed or was killed: {}.", snake.name, snake.cause.as_ref()?.name()))
    });
    let board = if snapshot.size.area() <= MAX_CELLS { sketch(snapshot) } else { String::new() };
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
