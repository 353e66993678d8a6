//! Steering goes by where keys are, so that a French keyboard has ZQSD in place of WASD.

use std::ops::Range;

use super::Keystroke;
use super::actions::{ChosenKeys, usual_keys};
use crate::world::{Key, KeySet};

/// Where the players who have letters are among the actions.
const LETTER_SETS: [(KeySet, Range<usize>); 2] = [(KeySet::Wasd, 4..8), (KeySet::Ijkl, 8..12)];

/// The usual keys, with those that this keyboard has in the places of WASD and IJKL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SteeringPlaces(ChosenKeys);

impl Default for SteeringPlaces {
    fn default() -> Self {
        Self(usual_keys())
    }
}

impl SteeringPlaces {
    /// `key_at` gives the key that is where a US keyboard has a letter. A set moves only if it
    /// finds four letters.
    pub fn new(key_at: impl Fn(char) -> Option<Keystroke>) -> Self {
        let is_letter = |key: &Keystroke| matches!(key.name().as_bytes(), [b'a'..=b'z']);
        let found = |usual: &Keystroke| key_at(usual.name().parse().ok()?).filter(is_letter);
        let mut keys = usual_keys();
        for (_, set) in LETTER_SETS {
            if let Some(letters) = keys[set.clone()].iter().map(found).collect::<Option<Vec<_>>>() {
                keys[set].copy_from_slice(&letters);
            }
        }
        Self(keys)
    }

    /// From what is stored, where WASD means those four places.
    pub(super) fn on_this_keyboard(&self, stored: ChosenKeys) -> ChosenKeys {
        with_sets_moved(stored, &usual_keys(), &self.0)
    }

    pub(super) fn to_store(self, chosen: ChosenKeys) -> ChosenKeys {
        with_sets_moved(chosen, &self.0, &usual_keys())
    }

    /// What the rules hear for a letter that this keyboard has moved into a set or out of it, if
    /// that is not the set's own key.
    ///
    /// With nobody on the set, each is what is printed on it. Otherwise Z is taken for steering and
    /// heard as W, so W stands in for Z.
    pub(super) fn letter_heard(
        &self,
        pressed: Keystroke,
        chosen: &ChosenKeys,
        is_in_play: impl Fn(KeySet) -> bool,
    ) -> Option<Key> {
        let usual = usual_keys();
        let heard = LETTER_SETS.into_iter().find_map(|(set, actions)| {
            let [usual, placed, own] = [&usual, &self.0, chosen].map(|keys| &keys[actions.clone()]);
            let is_free = !chosen.contains(&pressed);
            if own != placed || usual == placed {
                None
            } else if is_in_play(set) {
                let freed = usual.iter().filter(|key| !placed.contains(key));
                let taken = placed.iter().filter(|key| !usual.contains(key));
                freed.zip(taken).find(|pair| is_free && *pair.0 == pressed).map(|pair| *pair.1)
            } else {
                (placed.contains(&pressed) || is_free && usual.contains(&pressed))
                    .then_some(pressed)
            }
        });
        Key::named(&heard?.name())
    }
}

/// Each set that is wholly as in `from` becomes as in `to`, unless another action has such a key.
fn with_sets_moved(mut keys: ChosenKeys, from: &ChosenKeys, to: &ChosenKeys) -> ChosenKeys {
    for (_, set) in LETTER_SETS {
        let mut others = keys[..set.start].iter().chain(&keys[set.end..]);
        let clashes = others.any(|key| to[set.clone()].contains(key));
        if !clashes && keys[set.clone()] == from[set.clone()] {
            keys[set.clone()].copy_from_slice(&to[set]);
        }
    }
    keys
}
