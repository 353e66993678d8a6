//! A map that is being painted.

use std::sync::Arc;

use super::notes::Notes;
use super::{Level, LevelError};
use crate::grid::{Cell, CellSet, Direction, Edges, MAX_SIDE, Search, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    Start(Option<Direction>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Width,
    Height,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    size: Size,
    /// In reading order.
    tiles: Vec<Tile>,
    pub(super) notes: Arc<Notes>,
}

impl Draft {
    pub fn blank(size: Size) -> Self {
        Self { size, tiles: vec![Tile::Floor; size.area()], notes: Arc::default() }
    }

    /// Opens any map. The flag says whether [`Self::to_text`] can take the file's place, which it
    /// cannot for another format, or where a map holds more than walls and starts.
    pub fn read(file_name: &str, text: &str) -> Result<(Self, bool), LevelError> {
        let level = super::parse(file_name, text, &Default::default())?;
        let is_named = |ending| file_name.to_lowercase().ends_with(ending);
        let mut draft = Self::of(&level);
        if !is_named(".nsnake") && !is_named(".gnl") {
            draft.notes = Arc::new(Notes::of(text)?);
        }
        let is_ours = is_named(".txt") && level.starts.iter().all(|start| start.behind.is_empty());
        Ok((draft, is_ours))
    }

    pub(super) fn of(level: &Level) -> Self {
        let tiles = level.walls.iter().map(|&wall| if wall { Tile::Wall } else { Tile::Floor });
        let mut draft = Self { size: level.size, tiles: tiles.collect(), notes: Arc::default() };
        level.starts.iter().for_each(|start| draft.paint(start.head, Tile::Start(start.direction)));
        draft
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// In reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        Some(self.tiles[self.size.index(cell)?])
    }

    /// A cell off the board is left alone.
    pub fn paint(&mut self, cell: Cell, tile: Tile) {
        if let Some(index) = self.size.index(cell) {
            self.tiles[index] = tile;
        }
    }

    /// Adds a column on the right or a row at the bottom, or takes one away. A wall that runs the
    /// whole length of that edge moves with it.
    pub fn resize(&mut self, side: Side, grows: bool) {
        let (width, height) = (self.size.width, self.size.height);
        let (length, breadth) = if side == Side::Width { (width, height) } else { (height, width) };
        let cell = |along, across| match side {
            Side::Width => Cell::new(along, across),
            Side::Height => Cell::new(across, along),
        };
        let is_wall = |along, across| self.tile(cell(along, across)) == Some(Tile::Wall);
        let is_closed = length > 1 && (0..breadth).all(|across| is_wall(length - 1, across));
        let seam = length - i32::from(is_closed);
        let new_length = length + if grows { 1 } else { -1 };
        if !(1..=MAX_SIDE).contains(&new_length) {
            return;
        }
        let corner = cell(new_length, breadth);
        let mut resized =
            Self { notes: self.notes.clone(), ..Self::blank(Size::new(corner.x, corner.y)) };
        for across in 0..breadth {
            let mut line: Vec<_> =
                (0..length).filter_map(|along| self.tile(cell(along, across))).collect();
            if grows {
                let is_solid = length > 1 && line.iter().all(|tile| *tile == Tile::Wall);
                line.insert(seam as usize, if is_solid { Tile::Wall } else { Tile::Floor });
            } else {
                line.remove(seam as usize - 1);
            }
            (0..).zip(line).for_each(|(along, tile)| resized.paint(cell(along, across), tile));
        }
        *self = resized;
    }

    /// The pieces that the walls cut the floor into, the largest first.
    pub fn areas(&self) -> Vec<Vec<Cell>> {
        let walls = Vec::from_iter(self.tiles.iter().map(|tile| *tile == Tile::Wall));
        let floor = CellSet::all_but(self.size, &walls);
        let mut areas = Vec::<Vec<Cell>>::new();
        Search::default()
            .for_each_area(&floor, &Edges::default(), |area| areas.push(area.collect()));
        areas.sort_by_key(|area| std::cmp::Reverse(area.len()));
        areas
    }
}
