//! Giving other keys to steering and to the main commands.

use std::collections::BTreeMap;

use super::{Bindings, Keystroke};
use crate::world::{Key, KeySet, Snapshot};

/// Something whose key a person can choose.
pub struct Action {
    /// As it is stored.
    name: &'static str,
    pub label: &'static str,
    /// For steering, this is also the key that rules and recordings hear.
    usual: &'static str,
    /// Counted from 0. A command has none.
    pub player: Option<usize>,
}

const fn action(
    name: &'static str,
    label: &'static str,
    usual: &'static str,
    player: Option<usize>,
) -> Action {
    Action { name, label, usual, player }
}

pub const ACTIONS: [Action; 17] = [
    action("player1_up", "Up", "up", Some(0)),
    action("player1_left", "Left", "left", Some(0)),
    action("player1_down", "Down", "down", Some(0)),
    action("player1_right", "Right", "right", Some(0)),
    action("player2_up", "Up", "w", Some(1)),
    action("player2_left", "Left", "a", Some(1)),
    action("player2_down", "Down", "s", Some(1)),
    action("player2_right", "Right", "d", Some(1)),
    action("player3_up", "Up", "i", Some(2)),
    action("player3_left", "Left", "j", Some(2)),
    action("player3_down", "Down", "k", Some(2)),
    action("player3_right", "Right", "l", Some(2)),
    action("pause", "Pause, or go on", "space", None),
    action("new_game", "New game", "n", None),
    action("mute", "Sound on or off", "m", None),
    action("panel", "Lesson panel", "tab", None),
    action("slow_motion", "Slow motion", "f8", None),
];

/// One for each of [`ACTIONS`], and no two alike.
pub(super) type ChosenKeys = [Keystroke; ACTIONS.len()];

pub(super) fn usual_keys() -> ChosenKeys {
    ACTIONS.map(|action| Keystroke::named(action.usual).expect("the usual keys all exist"))
}

fn arrow(pressed: Keystroke) -> Option<Key> {
    let Keystroke::Game(key) = pressed else { return None };
    key.steers().filter(|(set, _)| *set == KeySet::Arrows).map(|_| key)
}

impl Bindings {
    /// The key that now does what `usual` does at first.
    pub(super) fn in_place_of(&self, usual: Keystroke) -> Keystroke {
        let is_moved = |(action, key): &(&Action, Keystroke)| {
            action.player.is_none()
                && Keystroke::named(action.usual) == Some(usual)
                && *key != usual
        };
        ACTIONS.iter().zip(self.chosen).find(is_moved).map_or(usual, |(_, key)| key)
    }

    /// What the rules hear when `pressed` is, in the game that `snapshot` is of.
    pub(super) fn heard_as(&self, pressed: Keystroke, snapshot: &Snapshot) -> Option<Key> {
        let action = ACTIONS.iter().zip(self.chosen).find(|(_, key)| *key == pressed);
        let steering = action.filter(|(action, _)| action.player.is_some());
        let logical = steering.and_then(|(action, _)| Key::named(action.usual));
        let is_in_play = |key: &Key| {
            let set = key.steers().map(|(set, _)| set);
            snapshot.snakes.iter().any(|snake| snake.keys == set)
        };
        match (arrow(pressed), pressed) {
            // The arrows steer the first player unless another, who is playing, was given them.
            (Some(arrow), _) => logical.filter(is_in_play).or(Some(arrow)),
            (None, Keystroke::Game(key)) if key.steers().is_none() => logical.or(Some(key)),
            _ => logical,
        }
    }

    /// Such as "Arrows" or "WASD".
    pub fn steering_label(&self, set: KeySet) -> String {
        let own = set as usize * 4..set as usize * 4 + 4;
        let labels: Vec<_> = self.chosen[own.clone()].iter().map(|key| key.label()).collect();
        match &self.chosen[own] {
            keys if *keys == usual_keys()[..4] => "Arrows".to_owned(),
            _ if labels.iter().all(|label| label.len() == 1) => labels.concat(),
            _ => labels.join(" "),
        }
    }

    /// Gives `key` to an action, whose old key goes to any action that had this one. Gives the
    /// number of that action, or says why not.
    pub(super) fn rebind(
        &mut self,
        action: usize,
        key: Keystroke,
    ) -> Result<Option<usize>, String> {
        let holder = self.chosen.iter().position(|held| *held == key);
        let is_command = |action: usize| ACTIONS[action].player.is_none();
        let is_kept = match arrow(key) {
            Some(_) => is_command(action),
            None => {
                matches!(key.name().as_str(), "enter" | "escape" | "ctrl") || self.is_fixed(key)
            }
        };
        if is_kept {
            return Err(format!("{} has a job of its own. Press another key.", key.label()));
        }
        match holder {
            Some(holder) if is_command(holder) && arrow(self.chosen[action]).is_some() => {
                let (key, label) = (key.label(), ACTIONS[holder].label);
                return Err(format!("{key} is for “{label}”, which cannot have an arrow instead."));
            }
            Some(holder) => self.chosen.swap(action, holder),
            None => self.chosen[action] = key,
        }
        Ok(holder.filter(|holder| *holder != action))
    }

    pub(super) fn chosen_keys(&self) -> BTreeMap<String, String> {
        let pairs = ACTIONS.iter().zip(self.chosen);
        pairs.map(|(action, key)| (action.name.to_owned(), key.name())).collect()
    }

    /// An action whose key is missing, unknown or not allowed has its usual one.
    pub(super) fn choose_keys(&mut self, names: &BTreeMap<String, String>) {
        self.chosen = usual_keys();
        // Commands first, as they may have given up their keys for steering.
        for (number, action) in ACTIONS.iter().enumerate().rev() {
            if let Some(key) = names.get(action.name).and_then(|name| Keystroke::named(name)) {
                self.rebind(number, key).ok();
            }
        }
    }
}
