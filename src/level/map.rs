//! The map format: one symbol a cell, typed in an editor or saved from a spreadsheet.

use std::ops::Range;
use std::rc::Rc;

use super::digit_snake::{self, DigitSegment};
use super::layout::size_of_map;
use super::lines::{self, MapLine, TypedCell};
use super::symbols::{Digits, MapSymbol, MapSymbols};
use super::{Legend, Level, LevelError, LevelThing, rows};
use crate::grid::Cell;
use crate::world::{Start, Text};

pub fn read(name: Text, text: &str, legend: &Legend, in_lua: bool) -> Result<Level, LevelError> {
    let (lines, symbols) = rows::find(lines::split(text, legend, in_lua), legend);
    let extent = Extent::survey(&lines, symbols)?;
    let rows = extent.rows();
    let columns = extent.columns(in_lua);
    let size = size_of_map(columns.len(), rows.len(), rows[0].number)?;

    let mut level = Level::empty(name, size);
    let walls = Rc::make_mut(&mut level.walls);
    let mut pieces = Vec::new();
    for (row, y) in rows.iter().zip(0..) {
        for (entry, x) in row.entries().take(columns.end).skip(columns.start).zip(0..) {
            let cell = Cell::new(x, y);
            match symbol(row, entry, symbols)? {
                MapSymbol::Blank | MapSymbol::Floor => {}
                MapSymbol::Wall => walls[(y * size.width + x) as usize] = true,
                MapSymbol::Start(direction) => {
                    level.starts.push(Start { direction, ..Start::at(cell) });
                }
                MapSymbol::Segment(segment) => {
                    pieces.push(DigitSegment {
                        segment,
                        cell,
                        line: row.number,
                        column: entry.column,
                    });
                }
                MapSymbol::Things(kinds) => {
                    let thing = |kind: &Text| LevelThing { cell, kind: kind.clone(), to: None };
                    level.things.extend(kinds.iter().map(thing));
                }
            }
        }
    }
    level.starts.extend(digit_snake::trace(&pieces)?);
    level.starts.sort_by_key(|start| start.head);
    Ok(level)
}

/// The number of the line that each row of a map with no legend is on.
pub fn row_lines(text: &str) -> Result<Vec<usize>, LevelError> {
    let legend = Legend::new();
    let (lines, symbols) = rows::find(lines::split(text, &legend, false), &legend);
    Ok(Extent::survey(&lines, symbols)?.rows().iter().map(|row| row.number).collect())
}

fn symbol<'a>(
    row: &MapLine,
    entry: TypedCell,
    symbols: MapSymbols<'a>,
) -> Result<MapSymbol<'a>, LevelError> {
    let error = |message: String| LevelError::at(row.number, entry.column, message);
    let Some(character) = entry.character() else {
        let start: String = entry.text.chars().take(20).collect();
        let separators = match row.separator {
            Some('\t') => "tabs",
            Some(';') => "semicolons",
            Some(',') => "commas",
            _ => "separators",
        };
        return Err(error(format!(
            "'{start}' is too much for one cell: this map has {separators} between its cells, \
             so each cell must hold one symbol"
        )));
    };
    symbols.get(character).ok_or_else(|| error(symbols.unknown_symbol_message(character)))
}

/// Where a map lies among the blanks around it, which may be floor or only a margin.
struct Extent<'a> {
    lines: &'a [MapLine<'a>],
    symbols: MapSymbols<'a>,
    /// The lines and columns between the outermost cells that are not blank.
    drawn_lines: Range<usize>,
    drawn_columns: Range<usize>,
    /// Some floor is written out, as a dot or a zero.
    shows_floor: bool,
    /// Some row has a blank between two symbols.
    has_gaps: bool,
    /// Walls run around most of it.
    is_framed: bool,
}

impl<'a> Extent<'a> {
    /// Also finds the first unknown symbol, before any board is made.
    fn survey(lines: &'a [MapLine<'a>], symbols: MapSymbols<'a>) -> Result<Self, LevelError> {
        let (mut top, mut bottom, mut left, mut right) = (usize::MAX, 0, usize::MAX, 0);
        let mut shows_floor = false;
        let mut has_gaps = false;
        for (y, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
            let mut previous = None;
            for (x, entry) in line.entries().enumerate() {
                let symbol = symbol(line, entry, symbols)?;
                if symbol != MapSymbol::Blank {
                    (top, bottom) = (top.min(y), y + 1);
                    (left, right) = (left.min(x), right.max(x + 1));
                    shows_floor |= symbol == MapSymbol::Floor;
                    has_gaps |= previous.replace(x).is_some_and(|previous| previous + 1 < x);
                }
            }
        }
        if bottom == 0 {
            return Err(LevelError::new(
                "there is no map here: draw one in rows, with x for a wall and a dot for floor",
            ));
        }
        let mut extent = Self {
            lines,
            symbols,
            drawn_lines: top..bottom,
            drawn_columns: left..right,
            shows_floor,
            has_gaps,
            is_framed: false,
        };
        extent.is_framed = extent.has_frame();
        Ok(extent)
    }

    fn is_wall(&self, entry: TypedCell) -> bool {
        entry.character().and_then(|mark| self.symbols.get(mark)) == Some(MapSymbol::Wall)
    }

    /// Whether the top and bottom rows both have a wall in this column.
    fn has_corners_at(&self, column: usize) -> bool {
        [self.drawn_lines.start, self.drawn_lines.end - 1]
            .iter()
            .all(|&y| self.lines[y].entries().nth(column).is_some_and(|it| self.is_wall(it)))
    }

    fn has_frame(&self) -> bool {
        let (lines, columns) = (&self.drawn_lines, &self.drawn_columns);
        let walls_in = |y: usize| self.lines[y].entries().filter(|&it| self.is_wall(it)).count();
        lines.len().min(columns.len()) > 2
            && self.has_corners_at(columns.start)
            && self.has_corners_at(columns.end - 1)
            && walls_in(lines.start) + walls_in(lines.end - 1) > columns.len()
    }

    /// Whether the drawing shows its own edges, so that blanks outside them are no part of it.
    fn shows_edges(&self) -> bool {
        self.shows_floor || self.is_framed
    }

    fn is_divided(&self) -> bool {
        self.lines[0].separator.is_some()
    }

    fn rows(&self) -> Vec<MapLine<'a>> {
        let Range { mut start, mut end } = self.drawn_lines;
        if !self.shows_edges() {
            let is_row = |line: &&MapLine| line.separator.is_some_and(|it| line.text.contains(it));
            start -= self.lines[..start].iter().rev().take_while(is_row).count();
            end += self.lines[end..].iter().take_while(is_row).count();
        }
        let mut rows = self.lines[start..end].to_vec();
        // Where no floor is left blank, an empty line cannot be a row that an editor trimmed.
        let is_grid = self.is_divided() || self.symbols.digits != Digits::Unused;
        let is_double_spaced =
            rows.len() > 3 && rows.windows(2).all(|pair| pair[0].is_empty() != pair[1].is_empty());
        if self.shows_floor && !self.has_gaps && (is_grid || is_double_spaced) {
            rows.retain(|row| !row.text.trim().is_empty());
        }
        rows
    }

    fn columns(&self, in_lua: bool) -> Range<usize> {
        let Range { start: left, end: right } = self.drawn_columns;
        let start = if in_lua && !self.is_divided() {
            // Failing all else, the line of the closing `]]` shows how far the code is indented.
            let closing = self.lines[self.drawn_lines.end..].last().map_or(0, MapLine::indentation);
            if self.shows_floor || self.has_corners_at(left) { left } else { left.min(closing) }
        } else if self.is_divided() && self.shows_edges() {
            left
        } else {
            0
        };
        let widths = self.lines[self.drawn_lines.clone()].iter().map(|it| it.entries().count());
        start..if self.shows_edges() { right } else { widths.max().unwrap_or(right) }
    }
}
