//! What is still moving on the screen between ticks. It runs on in a pause, and comes to rest.

use std::time::Duration;

use crate::world::Event;

/// As long as any effect lasts.
const EVENT_LIFETIME: Duration = Duration::from_millis(600);
const MAX_EVENTS: usize = 64;
/// How long a new level is announced, and the last part of that, in which the words fade.
const ANNOUNCEMENT: Duration = Duration::from_millis(2000);
const FADE: Duration = Duration::from_millis(700);

#[derive(Debug, Default)]
pub struct Motion {
    /// How much of the latest tick is still to be shown, from 1 down to 0.
    to_go: f64,
    recent: Vec<(Event, Duration)>,
    announcement_left: Duration,
}

impl Motion {
    /// How far the clock is through the latest tick, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (1.0 - self.to_go) as f32
    }

    /// Events with their ages, oldest first.
    pub fn recent(&self) -> &[(Event, Duration)] {
        &self.recent
    }

    /// How strongly a level that has just begun is announced, from 1 down to 0.
    pub fn announcement(&self) -> f32 {
        self.announcement_left.div_duration_f32(FADE).min(1.0)
    }

    pub fn is_at_rest(&self) -> bool {
        self.to_go == 0.0 && self.recent.is_empty() && self.announcement_left.is_zero()
    }

    /// `late` is the part of this tick that has gone by already.
    pub(super) fn begin_tick(&mut self, late: f64, events: &[Event]) {
        self.to_go = (1.0 - late).max(0.0);
        if events.iter().any(|event| matches!(event, Event::LevelBegan { again: false })) {
            self.announcement_left = ANNOUNCEMENT;
        }
        self.recent.extend(events.iter().map(|event| (event.clone(), Duration::ZERO)));
        self.recent.drain(..self.recent.len().saturating_sub(MAX_EVENTS));
    }

    pub(super) fn pass(&mut self, elapsed: Duration, speed: f64) {
        self.to_go = (self.to_go - elapsed.as_secs_f64() * speed).max(0.0);
        self.announcement_left = self.announcement_left.saturating_sub(elapsed);
        self.recent.retain_mut(|(_, age)| {
            *age += elapsed;
            *age < EVENT_LIFETIME
        });
    }
}
