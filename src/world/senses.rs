//! What the rules declare about how a game is heard and controlled.

use std::sync::Arc;

use super::{Key, SOUNDS, Sound, Text, Tune};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Senses {
    pub tunes: Vec<Arc<Tune>>,
    /// Keys that the rules ask for, and what each does.
    pub key_hints: Vec<(Key, Text)>,
    /// What the last `tick_on_key` at the top of a file said.
    pub ticks_on_key: Option<bool>,
}

impl Senses {
    pub fn add_tune(&mut self, tune: Arc<Tune>) {
        self.tunes.retain(|earlier| earlier.name != tune.name);
        self.tunes.push(tune);
    }

    pub fn add_key_hint(&mut self, key: Key, text: Text) {
        self.key_hints.retain(|(earlier, _)| *earlier != key);
        self.key_hints.push((key, text));
    }

    /// Takes in the declarations of a later rule, which win.
    pub fn extend(&mut self, later: &Self) {
        for tune in &later.tunes {
            self.add_tune(tune.clone());
        }
        for (key, text) in &later.key_hints {
            self.add_key_hint(*key, text.clone());
        }
        self.ticks_on_key = later.ticks_on_key.or(self.ticks_on_key);
    }

    pub fn has_hint_for(&self, key: Key) -> bool {
        self.key_hints.iter().any(|(hinted, _)| *hinted == key)
    }

    /// A tune takes the place of a built-in sound of the same name.
    pub fn sound(&self, name: &str) -> Option<Sound> {
        let tune = self.tunes.iter().find(|tune| tune.name == name).cloned().map(Sound::Tune);
        tune.or_else(|| SOUNDS.into_iter().find(|known| *known == name).map(Sound::BuiltIn))
    }

    pub fn sound_names(&self) -> Vec<&str> {
        let own = self.tunes.iter().map(|tune| tune.name.as_str());
        own.filter(|name| !SOUNDS.contains(name)).chain(SOUNDS).collect()
    }
}
