//! When the window is drawn and presented, which is nearly all that it costs.

use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_micros(16_667);

/// minifb neither repaints an uncovered window nor says that it was uncovered.
const REPAINT: Duration = Duration::from_millis(500);

/// Keys, clicks and saves wait for the next turn of the loop.
const PUMP: Duration = Duration::from_millis(4);
/// Once nothing has happened for a while.
const IDLE_PUMP: Duration = Duration::from_millis(10);
const IDLE_AFTER: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Nothing,
    /// Present the last frame again.
    Repaint,
    /// Draw a new frame and present it.
    Draw,
}

#[derive(Default)]
pub struct Schedule {
    /// The app's revision and the window's size in the last frame.
    drawn: Option<(u64, (usize, usize))>,
    next_frame: Option<Instant>,
    next_repaint: Option<Instant>,
    last_activity: Option<Instant>,
}

impl Schedule {
    pub fn note_activity(&mut self, now: Instant) {
        self.last_activity = Some(now);
    }

    /// How long a turn of the loop should last.
    pub fn turn_length(&self, now: Instant) -> Duration {
        if self.last_activity.is_some_and(|last| now < last + IDLE_AFTER) {
            PUMP
        } else {
            IDLE_PUMP
        }
    }

    pub fn next(
        &mut self,
        now: Instant,
        revision: u64,
        size: (usize, usize),
        is_moving: bool,
    ) -> Work {
        if (is_moving || self.drawn != Some((revision, size))) && has_come(self.next_frame, now) {
            self.drawn = Some((revision, size));
            // Counting from when this frame was due keeps the rate at 60, whatever the loop's own.
            let on_time = self.next_frame.map(|due| due + FRAME).filter(|next| *next > now);
            self.next_frame = on_time.or(Some(now + FRAME));
            self.note_activity(now);
            Work::Draw
        } else if self.is_repaint_due(now) {
            Work::Repaint
        } else {
            Work::Nothing
        }
    }

    pub fn is_repaint_due(&self, now: Instant) -> bool {
        has_come(self.next_repaint, now)
    }

    /// Notes that the whole window has been presented.
    pub fn note_repaint(&mut self, now: Instant) {
        self.next_repaint = Some(now + REPAINT);
    }
}

fn has_come(time: Option<Instant>, now: Instant) -> bool {
    time.is_none_or(|time| time <= now)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The frames drawn and the repaints in ten seconds, given the state at each turn of the loop.
    fn count(state: impl Fn(u64) -> (u64, (usize, usize), bool)) -> (usize, usize) {
        let (mut schedule, start) = (Schedule::default(), Instant::now());
        let work: Vec<Work> = (0..2500)
            .map(|turn| {
                let (revision, size, is_moving) = state(turn);
                let now = start + Duration::from_millis(4 * turn);
                let work = schedule.next(now, revision, size, is_moving);
                if work != Work::Nothing {
                    schedule.note_repaint(now);
                }
                work
            })
            .collect();
        let times = |kind| work.iter().filter(|work| **work == kind).count();
        (times(Work::Draw), times(Work::Repaint))
    }

    #[test]
    fn an_idle_window_is_drawn_once_and_presented_a_few_times_a_second() {
        assert_eq!(count(|_| (0, (640, 720), false)), (1, 19));
    }

    #[test]
    fn the_loop_slows_down_in_an_idle_window_until_it_is_used() {
        let (mut schedule, start) = (Schedule::default(), Instant::now());
        schedule.next(start, 0, (640, 720), false);
        let later = start + 2 * IDLE_AFTER;
        assert_eq!((schedule.turn_length(start), schedule.turn_length(later)), (PUMP, IDLE_PUMP));
        schedule.note_activity(later);
        assert_eq!(schedule.turn_length(later), PUMP);
    }

    #[test]
    fn a_busy_window_is_drawn_sixty_times_a_second() {
        assert_eq!(count(|_| (0, (640, 720), true)), (600, 0));
        assert_eq!(count(|turn| (turn, (640, 720), false)), (600, 0));
    }

    #[test]
    fn a_change_just_after_a_frame_is_not_lost_and_nor_is_a_new_size() {
        assert_eq!(count(|turn| (turn.min(1), (640, 720), false)).0, 2);
        assert_eq!(count(|turn| (0, (640, 720 + turn.min(1) as usize), false)).0, 2);
    }
}
