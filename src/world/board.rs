//! What is on each cell. Every question about one cell is answered without looking at a body.

use std::rc::Rc;

use super::{KindId, SnakeId, ThingId};
use crate::grid::{Cell, CellSet, Direction, Edges, FreeSet, Piles, Search, Size};

/// All the segments that one snake has on one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Occupant {
    pub snake: SnakeId,
    segments: u32,
    /// The serial number of the one nearest the head. Snakes shorten only from the tail, so it
    /// is the last to leave.
    pub foremost: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Resident {
    pub thing: ThingId,
    pub kind: KindId,
    pub solid: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    size: Size,
    /// Shared with the level and with snapshots until a wall changes.
    walls: Rc<Vec<bool>>,
    /// Floor that no snake can get to. Empty if there is none.
    sealed: Vec<bool>,
    /// The first tick on which each cell is no longer dangerous. Empty until one is marked.
    danger_ends: Vec<u64>,
    occupants: Piles<Occupant>,
    residents: Piles<Resident>,
    /// Cells with nothing on them that are not sealed.
    free: FreeSet,
    /// Cells with nothing on them to crash into.
    safe: CellSet,
}

impl Board {
    pub(super) fn reset(&mut self, size: Size, walls: &Rc<Vec<bool>>) {
        self.size = size;
        self.walls = walls.clone();
        self.danger_ends.clear();
        self.sealed.clear();
        self.occupants.reset(size.area());
        self.residents.reset(size.area());
        self.free.refill(size.area(), |index| !walls[index]);
        self.safe = self.floor();
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// One flag a cell, in reading order.
    pub fn walls(&self) -> &Rc<Vec<bool>> {
        &self.walls
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.size.index(cell).is_some_and(|index| self.walls[index])
    }

    #[inline]
    pub fn is_safe(&self, cell: Cell) -> bool {
        self.safe.contains(cell)
    }

    pub fn safe(&self) -> &CellSet {
        &self.safe
    }

    /// Every cell that is no wall.
    pub fn floor(&self) -> CellSet {
        CellSet::all_but(self.size, &self.walls)
    }

    /// Safe but for any snake, which will move on.
    pub fn is_passable(&self, cell: Cell) -> bool {
        self.size.index(cell).is_some_and(|index| !self.walls[index])
            && !self.residents(cell).any(|resident| resident.solid)
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.size.index(cell).is_some_and(|index| self.is_bare(index))
    }

    /// Floor that is not walled off from every start.
    pub fn is_reachable(&self, cell: Cell) -> bool {
        self.size.index(cell).is_some_and(|index| !self.walls[index] && !self.is_sealed(index))
    }

    pub fn is_dangerous(&self, cell: Cell, tick: u64) -> bool {
        let end = self.size.index(cell).and_then(|index| self.danger_ends.get(index));
        end.is_some_and(|&end| tick < end)
    }

    /// Of two marks on a cell, the longer holds.
    pub fn mark_danger(&mut self, cell: Cell, last_tick: u64) {
        let Some(index) = self.size.index(cell) else { return };
        self.danger_ends.resize(self.size.area(), 0);
        self.danger_ends[index] = self.danger_ends[index].max(last_tick + 1);
    }

    pub fn has_snake(&self, cell: Cell) -> bool {
        self.size.index(cell).is_some_and(|index| !self.occupants.is_empty(index))
    }

    pub fn has_thing(&self, cell: Cell) -> bool {
        self.size.index(cell).is_some_and(|index| !self.residents.is_empty(index))
    }

    /// How many separate pieces the walls cut the floor into.
    pub fn count_areas(&self, search: &mut Search, edges: &Edges) -> usize {
        let mut count = 0;
        search.for_each_area(&self.floor(), edges, |_| count += 1);
        count
    }

    /// Marks the floor that none of `starts` can reach, so that nothing is placed there by chance.
    pub fn seal(&mut self, search: &mut Search, edges: &Edges, starts: &[Cell]) {
        let floor = self.floor();
        search.flood(&floor, edges, starts);
        let area = self.size.area();
        self.sealed = vec![false; area];
        for index in search.unreached(&floor).filter_map(|cell| self.size.index(cell)) {
            self.sealed[index] = true;
        }
        (0..area).for_each(|index| self.refresh(index));
        if !self.sealed.contains(&true) {
            self.sealed.clear();
        }
    }

    /// Whether any floor was sealed when that was last worked out.
    pub fn has_sealed_floor(&self) -> bool {
        !self.sealed.is_empty()
    }

    /// The sealed cells, in reading order.
    pub fn sealed(&self) -> impl Iterator<Item = Cell> {
        let sealed = self.sealed.iter().enumerate().filter(|(_, sealed)| **sealed);
        sealed.map(|(index, _)| self.size.cell(index))
    }

    pub(super) fn free(&self) -> &FreeSet {
        &self.free
    }

    pub(super) fn set_wall(&mut self, index: usize, wall: bool) {
        if self.walls[index] == wall {
            return;
        }
        Rc::make_mut(&mut self.walls)[index] = wall;
        if let Some(sealed) = self.sealed.get_mut(index) {
            *sealed = !wall;
            self.unseal(self.size.cell(index));
        }
        self.refresh_cell(self.size.cell(index), index);
    }

    /// Brings a sealed cell, and all the sealed floor joined to it, into play.
    pub fn unseal(&mut self, cell: Cell) {
        if self.sealed.is_empty() {
            return;
        }
        let mut waiting = vec![cell];
        while let Some(cell) = waiting.pop() {
            if let Some(index) = self.size.index(cell).filter(|&index| self.sealed[index]) {
                self.sealed[index] = false;
                self.refresh(index);
                waiting.extend(Direction::ALL.map(|direction| cell.step(direction)));
            }
        }
    }

    pub(super) fn occupants(&self, cell: Cell) -> impl Iterator<Item = Occupant> {
        self.occupants.iter(self.size.index(cell))
    }

    pub(super) fn residents(&self, cell: Cell) -> impl Iterator<Item = Resident> {
        self.residents.iter(self.size.index(cell))
    }

    #[inline(always)]
    pub(super) fn enter(&mut self, cell: Cell, snake: SnakeId, serial: i64) {
        let Some(index) = self.size.index(cell) else { return };
        if let Some(occupant) = self.occupants.find_mut(index, |other| other.snake == snake) {
            occupant.segments += 1;
            occupant.foremost = occupant.foremost.max(serial);
        } else {
            self.occupants.add(index, Occupant { snake, segments: 1, foremost: serial });
            self.safe.set(cell, false);
            self.free.remove(index);
        }
    }

    #[inline(always)]
    pub(super) fn leave(&mut self, cell: Cell, snake: SnakeId) {
        let Some(index) = self.size.index(cell) else { return };
        let is_it = |occupant: &Occupant| occupant.snake == snake;
        let Some(occupant) = self.occupants.find_mut(index, is_it) else { return };
        occupant.segments -= 1;
        if occupant.segments == 0 {
            self.occupants.remove(index, is_it);
            self.refresh_cell(cell, index);
        }
    }

    pub(super) fn put(&mut self, cell: Cell, resident: Resident) {
        let Some(index) = self.size.index(cell) else { return };
        self.residents.add(index, resident);
        if resident.solid {
            self.safe.set(cell, false);
        }
        self.free.remove(index);
    }

    pub(super) fn take(&mut self, cell: Cell, thing: ThingId) {
        let Some(index) = self.size.index(cell) else { return };
        self.residents.remove(index, |resident| resident.thing == thing);
        self.refresh_cell(cell, index);
    }

    /// Updates `safe` and `free`, after something has left a cell or its wall has changed.
    #[inline(always)]
    fn refresh_cell(&mut self, cell: Cell, index: usize) {
        let is_safe = !self.walls[index]
            && self.occupants.is_empty(index)
            && !self.residents.iter(Some(index)).any(|resident| resident.solid);
        self.safe.set(cell, is_safe);
        self.refresh(index);
    }

    fn is_sealed(&self, index: usize) -> bool {
        self.sealed.get(index) == Some(&true)
    }

    fn is_bare(&self, index: usize) -> bool {
        !self.walls[index] && self.occupants.is_empty(index) && self.residents.is_empty(index)
    }

    #[inline(always)]
    fn refresh(&mut self, index: usize) {
        if self.is_bare(index) && !self.is_sealed(index) {
            self.free.insert(index);
        } else {
            self.free.remove(index);
        }
    }
}
