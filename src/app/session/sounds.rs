//! Which sounds are due. The host plays them.

use crate::world::{Event, Snapshot, Status};

/// Holds each name once, however many ticks of one frame ask for it.
#[derive(Default)]
pub struct Sounds(pub Vec<&'static str>);

impl Sounds {
    /// For a tick that is being played or watched, and for no other.
    pub fn hear_tick(&mut self, snapshot: &Snapshot) {
        for event in &snapshot.events {
            match event {
                Event::Ate { .. } => self.add("eat"),
                Event::Died { .. } => self.add("crash"),
                Event::LevelBegan { again: false } => self.add("level"),
                _ => {}
            }
        }
        self.hear_rules(&snapshot.events);
        match snapshot.status {
            Status::Playing => {}
            Status::Won => self.add("win"),
            Status::Lost => self.add("lose"),
        }
    }

    /// Only what was asked for with `sound`.
    pub fn hear_rules(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Sound(name) = event {
                self.add(name);
            }
        }
    }

    fn add(&mut self, name: &'static str) {
        if !self.0.contains(&name) {
            self.0.push(name);
        }
    }
}
