//! Which keys give which commands, and how a person changes that.

use std::collections::BTreeMap;

use super::actions::{ACTIONS, ChosenKeys, KeyAction, usual_keys};
use super::{Keystroke, SteeringPlaces};
use crate::app::dialog::{DialogCommand, Topic};
use crate::app::panel::PanelCommand;
use crate::app::{Command, Phase, Restyle, Rewind};
use crate::grid::Direction;
use crate::world::{Key, KeySet, Snapshot};

/// When a binding holds. At other times its key is free for another command, or for the rules.
#[derive(Clone, Copy, Debug)]
enum When {
    Always,
    Playing,
    Stopped,
    Over,
    /// Stopped or over, and not waiting for an arrow key to start it.
    Still,
}

impl When {
    fn includes(self, phase: Option<Phase>) -> bool {
        match self {
            Self::Always => true,
            Self::Playing => phase == Some(Phase::Playing),
            Self::Stopped => !matches!(phase, None | Some(Phase::Playing | Phase::Over)),
            Self::Still => {
                !matches!(phase, None | Some(Phase::Playing | Phase::Ready | Phase::Waiting))
            }
            Self::Over => phase == Some(Phase::Over),
        }
    }
}

/// Letters depend on the keyboard's layout, so every command has a key that is not one.
const USUAL: &[(&str, When, Command)] = &[
    ("space", When::Playing, Command::Pause),
    ("space", When::Stopped, Command::GoOn),
    ("enter", When::Stopped, Command::GoOn),
    ("tab", When::Always, Command::Panel(PanelCommand::OpenOrClose)),
    ("f12", When::Always, Command::Panel(PanelCommand::Focus)),
    ("escape", When::Always, Command::OpenMenu),
    ("n", When::Always, Command::NewGame),
    ("f2", When::Always, Command::NewGame),
    ("enter", When::Over, Command::NewGame),
    ("space", When::Over, Command::NewGame),
    ("left", When::Still, Command::Rewind(Rewind::Back)),
    ("right", When::Still, Command::Rewind(Rewind::Forward)),
    ("pageup", When::Always, Command::Rewind(Rewind::PreviousMark)),
    ("pagedown", When::Always, Command::Rewind(Rewind::NextMark)),
    ("home", When::Always, Command::Rewind(Rewind::To(0))),
    ("end", When::Always, Command::Rewind(Rewind::ToEnd)),
    ("f8", When::Always, Command::Rewind(Rewind::SlowMotion)),
    ("f3", When::Always, Command::Console),
    ("f4", When::Always, Command::OtherVersion),
    ("f5", When::Always, Command::ExportRecording),
    ("f6", When::Always, Command::ExportPicture),
    ("f7", When::Always, Command::ToggleFilm),
    ("f1", When::Always, Command::Dialog(DialogCommand::Open(Topic::Help))),
    ("slash", When::Always, Command::Dialog(DialogCommand::Open(Topic::Tools))),
    ("m", When::Always, Command::Mute),
    ("minus", When::Always, Command::Mute),
    ("f9", When::Always, Command::Restyle(Restyle::SmallerText)),
    ("f10", When::Always, Command::Restyle(Restyle::LargerText)),
    ("f11", When::Always, Command::Restyle(Restyle::Projector)),
];

pub struct Bindings {
    usual: Vec<(Keystroke, When, Command)>,
    chosen: ChosenKeys,
    /// Takes effect at the next [`Self::choose_keys`].
    pub places: SteeringPlaces,
}

impl Default for Bindings {
    fn default() -> Self {
        let bind = |(name, when, command)| Some((Keystroke::named(name)?, when, command));
        let usual = USUAL.iter().cloned().filter_map(bind).collect();
        Self { usual, chosen: usual_keys(), places: SteeringPlaces::default() }
    }
}

impl Bindings {
    pub fn command(&self, pressed: Keystroke, phase: Option<Phase>) -> Option<Command> {
        let mut holding = self.usual.iter().filter(|(_, when, _)| when.includes(phase));
        let found = holding.find(|(key, ..)| self.in_place_of(*key) == pressed);
        found.map(|(.., command)| command.clone())
    }

    /// The name of the key to suggest for `command`.
    pub fn label(&self, command: Command) -> String {
        let found = self.all().find(|(_, bound)| **bound == command);
        found.map(|(key, _)| key.label()).unwrap_or_default()
    }

    pub fn all(&self) -> impl Iterator<Item = (Keystroke, &Command)> {
        self.usual.iter().map(|(key, _, command)| (self.in_place_of(*key), command))
    }

    /// Whether `key` has a command that cannot be given another.
    fn is_fixed(&self, key: Keystroke) -> bool {
        self.usual.iter().any(|(bound, ..)| *bound == key) && !usual_keys().contains(&key)
    }

    /// The key that now does what `usual` does at first.
    fn in_place_of(&self, usual: Keystroke) -> Keystroke {
        let is_moved = |(action, key): &(&KeyAction, Keystroke)| {
            action.player.is_none()
                && Keystroke::named(action.usual) == Some(usual)
                && *key != usual
        };
        ACTIONS.iter().zip(self.chosen).find(is_moved).map_or(usual, |(_, key)| key)
    }

    /// The key that the rules hear for `pressed`, given which players `snapshot` has.
    pub fn heard_as(&self, pressed: Keystroke, snapshot: &Snapshot) -> Option<Key> {
        let has_a_player = |set| {
            snapshot.snakes.iter().any(|snake| snake.keys == Some(set))
                || set == KeySet::Wasd && snapshot.is_wasd_spare
        };
        if let Some(letter) = self.places.letter_heard(pressed, &self.chosen, has_a_player) {
            return Some(letter);
        }
        let action = ACTIONS.iter().zip(self.chosen).find(|(_, key)| *key == pressed);
        let steering = action.filter(|(action, _)| action.player.is_some());
        let logical = steering.and_then(|(action, _)| Key::named(action.usual));
        let is_in_play = |key: &Key| {
            let set = key.steers().map(|(set, _)| set);
            snapshot.snakes.iter().any(|snake| snake.keys == set)
        };
        let for_a_lone_player = |key: Key| match key.steers() {
            Some((KeySet::Wasd, way)) if snapshot.is_wasd_spare => KeySet::Arrows.key(way),
            _ => key,
        };
        match (arrow(pressed), pressed) {
            // The arrows steer the first player unless another, who is playing, was given them.
            (Some(arrow), _) => logical.filter(is_in_play).or(Some(arrow)),
            (None, Keystroke::Game(key)) if key.steers().is_none() => {
                logical.map(for_a_lone_player).or(Some(key))
            }
            _ => logical.map(for_a_lone_player),
        }
    }

    /// The key to press for the rules to hear `key`.
    pub fn key_heard_as(&self, key: Key, snapshot: &Snapshot) -> Keystroke {
        let mut keys = [Keystroke::Game(key)].into_iter().chain(self.chosen).chain(usual_keys());
        keys.find(|it| self.heard_as(*it, snapshot) == Some(key)).unwrap_or(Keystroke::Game(key))
    }

    /// The key of one of [`ACTIONS`].
    pub fn key_of(&self, action: usize) -> Keystroke {
        self.chosen[action]
    }

    /// The key that steers the player of `set` that way. The first player always has the arrows.
    pub fn steering_key(&self, set: KeySet, direction: Direction) -> Keystroke {
        let usual = Keystroke::Game(set.key(direction));
        let action = usual_keys().iter().position(|key| *key == usual);
        action.filter(|_| set != KeySet::Arrows).map_or(usual, |action| self.chosen[action])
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

    /// Gives `key` to an action, whose old key goes to any action that had this one. Returns the
    /// index of that other action, or says why the key cannot be given.
    pub fn rebind(&mut self, action: usize, key: Keystroke) -> Result<Option<usize>, String> {
        let holder = self.chosen.iter().position(|held| *held == key);
        let is_command = |action: usize| ACTIONS[action].player.is_none();
        let is_reserved = match arrow(key) {
            Some(_) => is_command(action),
            None => {
                matches!(key.name().as_str(), "enter" | "escape" | "ctrl") || self.is_fixed(key)
            }
        };
        if is_reserved {
            return Err(format!("{} has a job of its own. Press another key.", key.label()));
        }
        match holder {
            Some(holder) if is_command(holder) && arrow(self.chosen[action]).is_some() => {
                let key = key.label();
                let label = ACTIONS[holder].label;
                return Err(format!("{key} is for “{label}”, which cannot have an arrow instead."));
            }
            Some(holder) => self.chosen.swap(action, holder),
            None => self.chosen[action] = key,
        }
        Ok(holder.filter(|holder| *holder != action))
    }

    pub fn chosen_keys(&self) -> BTreeMap<String, String> {
        let pairs = ACTIONS.iter().zip(self.places.to_store(self.chosen));
        pairs.map(|(action, key)| (action.name.to_owned(), key.name())).collect()
    }

    /// An action whose key is missing, unknown or not allowed has its usual one.
    pub fn choose_keys(&mut self, names: &BTreeMap<String, String>) {
        self.chosen = usual_keys();
        // Commands first, as they may have given up their keys for steering.
        for (number, action) in ACTIONS.iter().enumerate().rev() {
            if let Some(key) = names.get(action.name).and_then(|name| Keystroke::named(name)) {
                self.rebind(number, key).ok();
            }
        }
        self.chosen = self.places.on_this_keyboard(self.chosen);
    }
}

fn arrow(pressed: Keystroke) -> Option<Key> {
    let Keystroke::Game(key) = pressed else { return None };
    key.steers().filter(|(set, _)| *set == KeySet::Arrows).map(|_| key)
}
