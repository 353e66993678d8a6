//! Which sounds are due. The host plays them.

use super::App;
use crate::world::{Event, Snapshot, Status};

/// Holds each name once, so it stays short even in a game that nobody listens to.
#[derive(Default)]
pub struct Sounds(Vec<&'static str>);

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

impl App {
    /// The names of the sounds to play now.
    pub fn take_sounds(&mut self) -> Vec<&'static str> {
        let due = self.game.as_mut().map(|game| std::mem::take(&mut game.sounds.0));
        due.filter(|_| !self.preferences.is_muted).unwrap_or_default()
    }
}
