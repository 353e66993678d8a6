//! Boards in a test: setting up the one that is drawn, and showing the one that came of it.

use std::collections::BTreeMap;

use super::options::Options;
use crate::grid::{Cell, Direction};
use crate::level::sketch;
use crate::project::{Diagnostic, Error, choices};
use crate::world::{Snapshot, Text};

const HEADS: &str = "^>v<";

struct Drawing(Vec<Vec<char>>);

impl Drawing {
    fn read(text: &str) -> Result<Self, Error> {
        let rows: Vec<Vec<char>> =
            text.split_whitespace().map(|row| row.chars().collect()).collect();
        match rows.iter().position(|row| row.len() != rows[0].len()) {
            None if rows.is_empty() => Err(Diagnostic::error("this board has no rows").into()),
            None => Ok(Self(rows)),
            Some(row) => {
                let message = format!(
                    "row {} of this board has {} cells, but the first has {}",
                    row + 1,
                    rows[row].len(),
                    rows[0].len()
                );
                Err(Diagnostic::error(message)
                    .with_help("Draw floor with a dot, and leave no spaces in a row.")
                    .into())
            }
        }
    }

    fn cells(&self) -> impl Iterator<Item = (Cell, char)> {
        self.0.iter().zip(0..).flat_map(|(row, y)| {
            row.iter().zip(0..).map(move |(&symbol, x)| (Cell::new(x, y), symbol))
        })
    }

    /// Each snake's direction and cells, with the heads in reading order.
    fn snakes(&self) -> Result<Vec<(Direction, Vec<Cell>)>, Error> {
        let mut loose: Vec<Cell> =
            self.cells().filter(|(_, symbol)| *symbol == 'o').map(|(cell, _)| cell).collect();
        let heads = self
            .cells()
            .filter_map(|(cell, symbol)| Some((Direction::ALL[HEADS.find(symbol)?], vec![cell])));
        let mut snakes: Vec<_> = heads.collect();
        // The cell behind a head is its own neck before it can be part of another snake.
        for (direction, body) in &mut snakes {
            let neck = body[0].step(direction.opposite());
            body.extend(loose.extract_if(.., |cell| *cell == neck));
        }
        for (direction, body) in &mut snakes {
            body.extend(longest_trail(
                body[body.len() - 1],
                direction.opposite(),
                &mut loose,
                &mut 100_000,
            ));
            loose.retain(|cell| !body.contains(cell));
        }
        match loose.first() {
            None => Ok(snakes),
            Some(cell) => Err(Diagnostic::error(format!(
                "the `o` on {cell} of this board is not joined to a head in one line"
            ))
            .into()),
        }
    }
}

/// The longest line through `loose` that starts beside `from`, going straight where it can.
fn longest_trail(
    from: Cell,
    heading: Direction,
    loose: &mut Vec<Cell>,
    tries: &mut u32,
) -> Vec<Cell> {
    let mut best = Vec::new();
    for direction in
        [heading].into_iter().chain(Direction::ALL.into_iter().filter(|&other| other != heading))
    {
        let Some(place) = loose.iter().position(|&cell| cell == from.step(direction)) else {
            continue;
        };
        if *tries == 0 || best.len() == loose.len() || loose.len() > 2000 {
            break;
        }
        *tries -= 1;
        let next = loose.remove(place);
        let trail = [vec![next], longest_trail(next, direction, loose, tries)].concat();
        loose.insert(place, next);
        best = if trail.len() > best.len() { trail } else { best };
    }
    best
}

/// The text of a rule that lays out `board`. Being a rule, it goes into a recording like any other.
pub fn rule_for(board: &str, options: &Options, kinds: &[Text]) -> Result<String, Error> {
    let drawing = Drawing::read(board)?;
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
    let map: String = drawing.0.iter().map(|row| String::from_iter(row) + "\n").collect();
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
    let snakes = joined(drawing.snakes()?.iter().map(snake).collect());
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
    let (expected, actual) = (Drawing::read(expected)?.0, Drawing::read(actual)?.0);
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
