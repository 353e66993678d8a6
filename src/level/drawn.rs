//! Reads a board as tests draw it, which is as `sketch` prints one.

use crate::grid::{Cell, Direction};
use crate::project::{Diagnostic, Error};

/// A body drawn as a solid block has too many orders to try them all.
const MAX_TRIES: u32 = 100_000;
/// The search recurses once for each segment.
const LONGEST_BODY: usize = 2000;

pub struct DrawnBoard {
    pub rows: Vec<Vec<char>>,
}

impl DrawnBoard {
    pub fn read(text: &str) -> Result<Self, Error> {
        let rows: Vec<Vec<char>> =
            text.split_whitespace().map(|row| row.chars().collect()).collect();
        match rows.iter().position(|row| row.len() != rows[0].len()) {
            None if rows.is_empty() => Err(Diagnostic::error("this board has no rows").into()),
            None => Ok(Self { rows }),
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

    pub fn cells(&self) -> impl Iterator<Item = (Cell, char)> {
        self.rows.iter().zip(0..).flat_map(|(row, y)| {
            row.iter().zip(0..).map(move |(&symbol, x)| (Cell::new(x, y), symbol))
        })
    }

    /// Each snake's direction and cells, with the heads in reading order. The snakes' bodies are
    /// drawn with the letters of `skins`, one each; the last letter serves for all the rest.
    pub fn snakes(&self, skins: &[char]) -> Result<Vec<(Direction, Vec<Cell>)>, Error> {
        let skin = |snake: usize| skins[snake.min(skins.len() - 1)];
        let mut loose: Vec<_> = self.cells().filter(|(_, symbol)| skins.contains(symbol)).collect();
        let head = |(cell, symbol): (Cell, char)| {
            let direction = Direction::ALL.into_iter().find(|way| way.arrow() == symbol)?;
            Some((direction, vec![cell]))
        };
        let mut snakes: Vec<_> = self.cells().filter_map(head).collect();
        // The cell behind a head is its own neck before it can be part of another snake.
        for (snake, (direction, body)) in snakes.iter_mut().enumerate() {
            let neck = (body[0].step(direction.opposite()), skin(snake));
            body.extend(loose.extract_if(.., |drawn| *drawn == neck).map(|(cell, _)| cell));
        }
        for (snake, (direction, body)) in snakes.iter_mut().enumerate() {
            let own = loose.iter().filter(|(_, symbol)| *symbol == skin(snake));
            let mut own = own.map(|(cell, _)| *cell).collect();
            let last = body[body.len() - 1];
            let mut tries = MAX_TRIES;
            body.extend(longest_trail(last, direction.opposite(), &mut own, &mut tries));
            loose.retain(|(cell, _)| !body.contains(cell));
        }
        let Some((cell, symbol)) = loose.first() else { return Ok(snakes) };
        let message =
            format!("the `{symbol}` on {cell} of this board is not joined to a head in one line");
        Err(Diagnostic::error(message).into())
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
    let turns = Direction::ALL.into_iter().filter(|&other| other != heading);
    for direction in [heading].into_iter().chain(turns) {
        let Some(index) = loose.iter().position(|&cell| cell == from.step(direction)) else {
            continue;
        };
        if *tries == 0 || best.len() == loose.len() || loose.len() > LONGEST_BODY {
            break;
        }
        *tries -= 1;
        let next = loose.remove(index);
        let trail = [vec![next], longest_trail(next, direction, loose, tries)].concat();
        loose.insert(index, next);
        if trail.len() > best.len() {
            best = trail;
        }
    }
    best
}
