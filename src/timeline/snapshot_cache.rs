//! The snapshots of past ticks, within a bound on their bytes. The log can rebuild any of them.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use crate::world::Snapshot;

const MAX_BYTES: usize = 64 << 20;
/// Far from the tick shown, one snapshot in this many is kept, so that scrubbing shows something
/// at once.
const THINNED_TO: u64 = 16;

pub struct SnapshotCache {
    /// Each with the bytes that it was counted at.
    snapshots: BTreeMap<u64, (Rc<Snapshot>, usize)>,
    /// How many snapshots share each set of walls, whose bytes count once.
    wall_users: HashMap<*const Vec<bool>, usize>,
    bytes: usize,
    pub most_bytes: usize,
}

impl SnapshotCache {
    pub fn new(first: Snapshot) -> Self {
        let mut cache = Self {
            snapshots: BTreeMap::new(),
            wall_users: HashMap::new(),
            bytes: 0,
            most_bytes: MAX_BYTES,
        };
        cache.insert(first, 0);
        cache
    }

    pub fn get(&self, tick: u64) -> Option<&Rc<Snapshot>> {
        self.snapshots.get(&tick).map(|(snapshot, _)| snapshot)
    }

    /// The snapshot of `tick`, or else the last before it. That of tick 0 is never dropped.
    pub fn nearest(&self, tick: u64) -> &Rc<Snapshot> {
        &self.snapshots.range(..=tick).next_back().expect("tick 0 is always kept").1.0
    }

    /// If room is needed, it is made far from the tick `shown`.
    pub fn insert(&mut self, snapshot: Snapshot, shown: u64) {
        let tick = snapshot.tick;
        self.remove(tick);
        let users = self.wall_users.entry(Rc::as_ptr(&snapshot.walls)).or_default();
        if *users == 0 {
            self.bytes += snapshot.walls.len();
        }
        *users += 1;
        let bytes = snapshot.bytes();
        self.bytes += bytes;
        self.snapshots.insert(tick, (Rc::new(snapshot), bytes));
        if self.bytes > self.most_bytes {
            self.thin_out(shown, tick);
        }
    }

    pub fn cut_after(&mut self, tick: u64) {
        while let Some((&last, _)) = self.snapshots.last_key_value()
            && last > tick
        {
            self.remove(last);
        }
    }

    fn remove(&mut self, tick: u64) {
        let Some((snapshot, bytes)) = self.snapshots.remove(&tick) else { return };
        self.bytes -= bytes;
        let walls = Rc::as_ptr(&snapshot.walls);
        match self.wall_users.get_mut(&walls) {
            Some(users) if *users > 1 => *users -= 1,
            _ => {
                self.wall_users.remove(&walls);
                self.bytes -= snapshot.walls.len();
            }
        }
    }

    fn thin_out(&mut self, shown: u64, newest: u64) {
        let last = self.snapshots.keys().next_back().copied().unwrap_or(0);
        let mut ticks: Vec<u64> = self
            .snapshots
            .keys()
            .copied()
            .filter(|tick| ![0, shown, newest, last].contains(tick))
            .collect();
        // The farthest go first, and a multiple of `THINNED_TO` counts as that many times nearer.
        let remoteness = |tick: &u64| {
            tick.abs_diff(shown) * if tick.is_multiple_of(THINNED_TO) { 1 } else { THINNED_TO }
        };
        ticks.sort_by_key(remoteness);
        while self.bytes > self.most_bytes / 8 * 7
            && let Some(tick) = ticks.pop()
        {
            self.remove(tick);
        }
    }
}
