//! A short list for every cell, all sharing one pool, so that an empty cell costs four bytes.

const END: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq)]
struct Link<T> {
    item: T,
    next: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piles<T> {
    firsts: Vec<u32>,
    links: Vec<Link<T>>,
    /// The first of the links that are not in use.
    spare: u32,
}

impl<T> Default for Piles<T> {
    fn default() -> Self {
        Self { firsts: Vec::new(), links: Vec::new(), spare: END }
    }
}

impl<T: Copy> Piles<T> {
    /// Starts again with `area` empty piles.
    pub fn reset(&mut self, area: usize) {
        self.firsts.clear();
        self.firsts.resize(area, END);
        self.links.clear();
        self.spare = END;
    }

    pub fn is_empty(&self, index: usize) -> bool {
        self.firsts[index] == END
    }

    /// The items on a cell, the latest to arrive first. There are none off the board.
    pub fn iter(&self, index: Option<usize>) -> impl Iterator<Item = T> {
        let mut at = index.map_or(END, |index| self.firsts[index]);
        std::iter::from_fn(move || {
            let link = self.links.get(at as usize)?;
            at = link.next;
            Some(link.item)
        })
    }

    pub fn find_mut(&mut self, index: usize, wanted: impl Fn(&T) -> bool) -> Option<&mut T> {
        let mut at = self.firsts[index];
        while !wanted(&self.links.get(at as usize)?.item) {
            at = self.links[at as usize].next;
        }
        Some(&mut self.links[at as usize].item)
    }

    pub fn add(&mut self, index: usize, item: T) {
        let link = Link { item, next: self.firsts[index] };
        if let Some(unused) = self.links.get_mut(self.spare as usize) {
            self.firsts[index] = self.spare;
            self.spare = std::mem::replace(unused, link).next;
        } else {
            self.firsts[index] = self.links.len() as u32;
            self.links.push(link);
        }
    }

    /// Takes out the first item that is `wanted`.
    pub fn remove(&mut self, index: usize, wanted: impl Fn(&T) -> bool) {
        let mut before = END;
        let mut at = self.firsts[index];
        while let Some(link) = self.links.get_mut(at as usize) {
            if wanted(&link.item) {
                let next = std::mem::replace(&mut link.next, self.spare);
                self.spare = at;
                match self.links.get_mut(before as usize) {
                    Some(earlier) => earlier.next = next,
                    None => self.firsts[index] = next,
                }
                return;
            }
            (before, at) = (at, link.next);
        }
    }
}
