//! The pictures of past ticks, within a bound on their bytes. The log can rebuild any of them.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::world::Picture;

const MOST_BYTES: usize = 64 << 20;
/// Far from the tick shown, one picture in this many is kept, so that scrubbing shows something
/// at once.
const THINNED_TO: u64 = 16;

pub struct Album {
    /// Each with the bytes that it was counted at.
    pictures: BTreeMap<u64, (Rc<Picture>, usize)>,
    bytes: usize,
    pub most_bytes: usize,
}

impl Album {
    pub fn new(first: Picture) -> Self {
        let mut album = Self { pictures: BTreeMap::new(), bytes: 0, most_bytes: MOST_BYTES };
        album.keep(first, 0);
        album
    }

    pub fn get(&self, tick: u64) -> Option<&Rc<Picture>> {
        self.pictures.get(&tick).map(|(picture, _)| picture)
    }

    /// The picture of `tick`, or else the last before it. That of tick 0 is never dropped.
    pub fn nearest(&self, tick: u64) -> &Rc<Picture> {
        &self.pictures.range(..=tick).next_back().expect("tick 0 is always kept").1.0
    }

    /// If room is needed, it is made far from the tick `shown`.
    pub fn keep(&mut self, picture: Picture, shown: u64) {
        let before = self.pictures.range(..picture.tick).next_back();
        let shares_walls =
            before.is_some_and(|(_, (before, _))| Rc::ptr_eq(&before.walls, &picture.walls));
        let bytes = picture.bytes() + if shares_walls { 0 } else { picture.walls.len() };
        let (tick, picture) = (picture.tick, Rc::new(picture));
        self.bytes += bytes;
        self.bytes -=
            self.pictures.insert(tick, (picture, bytes)).map_or(0, |(_, replaced)| replaced);
        if self.bytes > self.most_bytes {
            self.thin_out(shown, tick);
        }
    }

    pub fn cut_after(&mut self, tick: u64) {
        self.bytes -=
            self.pictures.split_off(&(tick + 1)).values().map(|(_, bytes)| bytes).sum::<usize>();
    }

    fn thin_out(&mut self, shown: u64, newest: u64) {
        let last = self.pictures.keys().next_back().copied().unwrap_or(0);
        let mut ticks: Vec<u64> = self
            .pictures
            .keys()
            .copied()
            .filter(|tick| ![0, shown, newest, last].contains(tick))
            .collect();
        // A landmark counts as that many times nearer.
        let remoteness = |tick: &u64| {
            tick.abs_diff(shown) * if tick.is_multiple_of(THINNED_TO) { 1 } else { THINNED_TO }
        };
        ticks.sort_by_key(remoteness);
        while self.bytes > self.most_bytes / 8 * 7
            && let Some(tick) = ticks.pop()
        {
            self.bytes -= self.pictures.remove(&tick).map_or(0, |(_, bytes)| bytes);
        }
    }
}
