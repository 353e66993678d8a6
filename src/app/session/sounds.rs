//! Which sounds are due. The host plays them.

use crate::world::{Event, Senses, Snapshot, Sound, Status};

/// Holds each sound once, however many ticks of one frame ask for it.
#[derive(Default)]
pub struct Sounds(pub Vec<Sound>);

impl Sounds {
    /// For a tick that is being played or watched, and for no other.
    pub fn hear_tick(&mut self, snapshot: &Snapshot) {
        let senses = &snapshot.senses;
        for event in &snapshot.events {
            match event {
                Event::Ate { .. } => self.add("eat", senses),
                Event::Died { .. } => self.add("crash", senses),
                Event::LevelBegan { again: false } => self.add("level", senses),
                _ => {}
            }
        }
        self.hear_rules(&snapshot.events, senses);
        match snapshot.status {
            Status::Playing => {}
            Status::Won => self.add("win", senses),
            Status::Lost => self.add("lose", senses),
        }
    }

    /// Only what was asked for with `sound`.
    pub fn hear_rules(&mut self, events: &[Event], senses: &Senses) {
        for event in events {
            if let Event::Sound(name) = event {
                self.add(name, senses);
            }
        }
    }

    fn add(&mut self, name: &str, senses: &Senses) {
        if self.0.iter().all(|sound| sound.name() != name) {
            self.0.extend(senses.sound(name));
        }
    }
}
