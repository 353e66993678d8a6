//! GNOME Nibbles' `.gnl` files, in both the old letters and the newer box drawing.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;
use std::rc::Rc;

use super::layout::size_of_map;
use super::symbols::{is_space, quoted};
use super::{Level, LevelError, LevelThing};
use crate::grid::{Cell, Direction};
use crate::world::{Start, Text};

const WARP_KIND: &str = "portal";
const LEADS_ANYWHERE: char = 'Q';
/// How far ahead of a warp's exit it is worth looking for clear floor.
const CLEAR_RUN: usize = 4;

/// A warp's cells from its top left, each with the directions in which a snake can enter it.
const QUARTERS: [(i32, i32, [Direction; 2]); 4] = [
    (0, 0, [Direction::Right, Direction::Down]),
    (1, 0, [Direction::Left, Direction::Down]),
    (0, 1, [Direction::Right, Direction::Up]),
    (1, 1, [Direction::Left, Direction::Up]),
];

struct Warp {
    letter: char,
    /// Its top left cell.
    corner: Cell,
    line: usize,
}

impl Warp {
    fn cell(&self, dx: i32, dy: i32) -> Cell {
        Cell::new(self.corner.x + dx, self.corner.y + dy)
    }

    fn error(&self, message: impl Into<String>) -> LevelError {
        LevelError::at(self.line, (self.corner.x + 2) as usize, message)
    }
}

pub fn read(name: Text, text: &str) -> Result<Level, LevelError> {
    let rows = text.lines().map(str::trim_end).zip(1..).filter(|(row, _)| !row.is_empty());
    let Some((first, line)) = rows.clone().next() else {
        return Err(LevelError::new("there is no map here: the file is empty"));
    };
    let width = first.chars().count();
    let size = size_of_map(width, rows.clone().count(), line)?;

    let mut level = Level::empty(name, size);
    let walls = Rc::make_mut(&mut level.walls);
    let mut warps = Vec::new();
    let mut exits = BTreeMap::new();
    for ((row, line), y) in rows.zip(0..) {
        for (character, x) in row.chars().zip(0..size.width) {
            let cell = Cell::new(x, y);
            let facing = |direction| Start { direction: Some(direction), ..Start::at(cell) };
            match character {
                '.' | '+' | 'a' => {}
                '─'..='╿' | 'b'..='l' => walls[(y * size.width + x) as usize] = true,
                '▲' | 'm' => level.starts.push(facing(Direction::Up)),
                '◀' | 'n' => level.starts.push(facing(Direction::Left)),
                '▼' | 'o' => level.starts.push(facing(Direction::Down)),
                '▶' | 'p' => level.starts.push(facing(Direction::Right)),
                'Q'..='Z' => {
                    warps.push(Warp { letter: character, corner: Cell::new(x - 1, y - 1), line });
                }
                'q'..='z' => {
                    exits.insert(character.to_ascii_uppercase(), cell);
                }
                _ if is_space(character) => {}
                _ => {
                    let cause = format!(
                        "{} is not a Nibbles symbol: use a dot for floor and b for a wall",
                        quoted(character)
                    );
                    return Err(LevelError::at(line, x as usize + 1, cause));
                }
            }
        }
        let length = row.chars().count();
        if length != width {
            let cause = format!(
                "this row has {length} cells and the first has {width}: make them the same length"
            );
            return Err(LevelError::at(line, length.min(width) + 1, cause));
        }
    }
    add_warps(&mut level, &warps, &exits)?;
    Ok(level)
}

fn add_warps(
    level: &mut Level,
    warps: &[Warp],
    exits: &BTreeMap<char, Cell>,
) -> Result<(), LevelError> {
    let mut covered = BTreeSet::new();
    for warp in warps {
        for cell in QUARTERS.map(|(dx, dy, _)| warp.cell(dx, dy)) {
            let Some(index) = level.size.index(cell).filter(|_| covered.insert(cell)) else {
                return Err(warp.error(
                    "this warp has no room: its letter is the bottom right of 2 by 2 cells, \
                     which must be on the board and outside other warps",
                ));
            };
            Rc::make_mut(&mut level.walls)[index] = false;
        }
    }
    let is_open = |cell: Cell| {
        level.size.index(cell).is_some_and(|index| !level.walls[index]) && !covered.contains(&cell)
    };
    let mut things = Vec::new();
    for (index, warp) in warps.iter().enumerate() {
        let letter = warp.letter;
        let mut others = warps[index + 1..].iter().chain(&warps[..index]);
        let twin = others.find(|other| other.letter == letter);
        for (dx, dy, ways_in) in QUARTERS {
            let cell = warp.cell(dx, dy);
            let to = match (exits.get(&letter), twin) {
                _ if letter == LEADS_ANYWHERE => None,
                (Some(&exit), _) => Some(exit).filter(|&exit| is_open(exit)),
                (None, Some(twin)) => {
                    let usable = ways_in.into_iter().filter(|it| is_open(cell.step(it.opposite())));
                    exit_beside(twin, twin.cell(dx, dy), &usable.collect::<Vec<_>>(), &is_open)
                }
                (None, None) => None,
            };
            if to.is_none() && letter != LEADS_ANYWHERE {
                let exit = letter.to_ascii_lowercase();
                return Err(warp.error(format!(
                    "warp {letter} leads nowhere: put a small {exit} on the floor where the \
                     snake should come out, or a second {letter} with floor beside it"
                )));
            }
            things.push(LevelThing { cell, kind: WARP_KIND.into(), to });
        }
    }
    things.sort_by_key(|thing| thing.cell);
    level.things = things;
    Ok(())
}

/// A snake keeps its direction through a warp, so it comes out where it has the most room ahead,
/// and among such cells the nearest to `aim`.
fn exit_beside(
    warp: &Warp,
    aim: Cell,
    directions: &[Direction],
    is_open: &impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let run = |from: Cell, direction: Direction| {
        let ahead = successors(Some(from), |cell| Some(cell.step(direction)));
        ahead.take(CLEAR_RUN).take_while(|&cell| is_open(cell)).count()
    };
    let around = (-1..=2).flat_map(|dy| (-1..=2).map(move |dx| warp.cell(dx, dy)));
    around.filter(|&cell| is_open(cell)).min_by_key(|&cell| {
        let runs = directions.iter().map(|&direction| run(cell, direction));
        (Reverse(runs.clone().min()), Reverse(runs.sum::<usize>()), cell.distance(aim))
    })
}
