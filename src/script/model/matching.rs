//! Works out which item of an edited list stands for which of the list before.

use std::collections::BTreeMap;

/// Built up in passes, from the surest sign to the weakest. No pass undoes an earlier one.
pub struct Matching {
    pub new_of: Vec<Option<usize>>,
    pub old_of: Vec<Option<usize>>,
}

impl Matching {
    pub fn new(old_count: usize, new_count: usize) -> Self {
        Self { new_of: vec![None; old_count], old_of: vec![None; new_count] }
    }

    /// Does nothing, and gives false, if either is taken or does not exist.
    pub fn join(&mut self, old: usize, new: usize) -> bool {
        let are_free = self.new_of.get(old) == Some(&None) && self.old_of.get(new) == Some(&None);
        if are_free {
            self.new_of[old] = Some(new);
            self.old_of[new] = Some(old);
        }
        are_free
    }

    /// Joins the equal items at the start of both lists, and then those at the end.
    pub fn join_ends<T: PartialEq>(&mut self, old: &[T], new: &[T]) {
        for (was, now) in (0..old.len()).zip(0..new.len()) {
            if old[was] != new[now] || !self.join(was, now) {
                break;
            }
        }
        for (was, now) in (0..old.len()).rev().zip((0..new.len()).rev()) {
            if old[was] != new[now] || !self.join(was, now) {
                break;
            }
        }
    }

    /// Joins the free items that have equal keys, in order.
    pub fn join_equal<K: Ord>(&mut self, old: &[Option<K>], new: &[Option<K>]) {
        self.join_groups(old, new, false);
    }

    /// The same, but only where both lists have as many free items with that key.
    pub fn join_if_as_many<K: Ord>(&mut self, old: &[Option<K>], new: &[Option<K>]) {
        self.join_groups(old, new, true);
    }

    fn join_groups<K: Ord>(&mut self, old: &[Option<K>], new: &[Option<K>], needs_as_many: bool) {
        let mut groups = BTreeMap::<&K, [Vec<usize>; 2]>::new();
        for (side, (keys, partners)) in
            [(old, &self.new_of), (new, &self.old_of)].iter().enumerate()
        {
            for (index, key) in keys.iter().enumerate() {
                if let (Some(key), None) = (key, partners[index]) {
                    groups.entry(key).or_default()[side].push(index);
                }
            }
        }
        for [old, new] in groups.into_values() {
            if !needs_as_many || old.len() == new.len() {
                for (was, now) in old.into_iter().zip(new) {
                    self.join(was, now);
                }
            }
        }
    }
}
