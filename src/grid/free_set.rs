//! A set of cells with constant-time insertion, removal and choice, however few are left.

const ABSENT: u32 = u32::MAX;

/// Holds cell indices.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FreeSet {
    members: Vec<u32>,
    /// Where each cell is in `members`.
    positions: Vec<u32>,
}

impl FreeSet {
    /// Starts again with those of `area` cells that are free.
    pub fn refill(&mut self, area: usize, is_free: impl Fn(usize) -> bool) {
        self.members.clear();
        self.positions.clear();
        self.positions.resize(area, ABSENT);
        (0..area).filter(|&index| is_free(index)).for_each(|index| self.insert(index));
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }

    pub fn contains(&self, index: usize) -> bool {
        self.positions[index] != ABSENT
    }

    /// The member at `position`, in an order that depends only on the set's history.
    pub fn nth(&self, position: usize) -> usize {
        self.members[position] as usize
    }

    #[inline(always)]
    pub fn insert(&mut self, index: usize) {
        if !self.contains(index) {
            self.positions[index] = self.members.len() as u32;
            self.members.push(index as u32);
        }
    }

    pub fn remove(&mut self, index: usize) {
        let position = std::mem::replace(&mut self.positions[index], ABSENT);
        if position != ABSENT {
            self.members.swap_remove(position as usize);
            if let Some(&moved) = self.members.get(position as usize) {
                self.positions[moved as usize] = position;
            }
        }
    }
}
