//! A finger, which taps and drags as a mouse does, and also scrolls and steers.

use serde::Deserialize;

use crate::grid::Direction;
use crate::view::{Mouse, MouseButton, Screen};

/// In CSS pixels. A tap wobbles by less.
const SWIPE: f32 = 18.0;
/// In CSS pixels. A list follows the finger if each notch of the wheel is about two of its rows.
const NOTCH: f32 = 56.0;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum PointerStep {
    Down,
    Move,
    Up,
}

#[derive(Debug, PartialEq)]
pub enum Gesture {
    Mouse(Mouse),
    Swipe(Direction),
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Drags,
    Scrolls,
    Steers,
}

#[derive(Default)]
pub struct Finger {
    stroke: Option<FingerStroke>,
}

struct FingerStroke {
    role: Role,
    /// Where it came down, or last swiped or scrolled.
    anchor: (i32, i32),
    /// While there is none, lifting the finger is a click.
    last_direction: Option<Direction>,
}

impl Finger {
    pub fn follow(
        &mut self,
        step: PointerStep,
        at: (i32, i32),
        screen: &Screen,
        pixel_ratio: f32,
    ) -> Vec<Gesture> {
        let as_mouse = |events: &[Mouse]| events.iter().copied().map(Gesture::Mouse).collect();
        let (press, release) = (Mouse::Press(MouseButton::Left), Mouse::Release(MouseButton::Left));
        let here = Mouse::Move(at.0, at.1);
        // A lifted finger hovers over nothing.
        let away = Mouse::Move(-1, -1);
        if step == PointerStep::Down {
            let role = if screen.follows_drags_at(at) {
                Role::Drags
            } else if screen.scrolls_at(at) {
                Role::Scrolls
            } else {
                Role::Steers
            };
            self.stroke = Some(FingerStroke { role, anchor: at, last_direction: None });
            return if role == Role::Drags { as_mouse(&[here, press]) } else { as_mouse(&[here]) };
        }
        let Some(stroke) = &mut self.stroke else { return Vec::new() };
        let gestures = match (step, stroke.role, stroke.last_direction) {
            (PointerStep::Move, Role::Drags, _) => as_mouse(&[here]),
            (PointerStep::Move, ..) => Vec::from_iter(stroke.move_to(at, pixel_ratio)),
            (_, Role::Drags, _) => as_mouse(&[release, away]),
            (.., None) => as_mouse(&[press, release, away]),
            _ => as_mouse(&[away]),
        };
        if step == PointerStep::Up {
            self.stroke = None;
        }
        gestures
    }
}

impl FingerStroke {
    /// One stroke can turn several corners.
    fn move_to(&mut self, at: (i32, i32), pixel_ratio: f32) -> Option<Gesture> {
        let (across, down) = (at.0 - self.anchor.0, at.1 - self.anchor.1);
        let least =
            if self.role == Role::Scrolls && self.last_direction.is_some() { NOTCH } else { SWIPE };
        if (across.abs().max(down.abs()) as f32) < least * pixel_ratio {
            return None;
        }
        let direction = match across.abs() > down.abs() {
            true if across > 0 => Direction::Right,
            true => Direction::Left,
            false if down > 0 => Direction::Down,
            false => Direction::Up,
        };
        self.anchor = at;
        let is_new = self.last_direction.replace(direction) != Some(direction);
        match (self.role, direction) {
            (Role::Scrolls, Direction::Up) => Some(Gesture::Mouse(Mouse::Wheel(1))),
            (Role::Scrolls, Direction::Down) => Some(Gesture::Mouse(Mouse::Wheel(-1))),
            (Role::Scrolls, _) => None,
            _ => is_new.then_some(Gesture::Swipe(direction)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Command;
    use crate::app::tests::TestApp;

    #[test]
    fn on_a_board_that_hears_clicks_a_tap_clicks_and_a_swipe_only_steers() {
        let mut screen = Screen::default();
        screen.draw(&TestApp::with("function on_click() end").app, 640, 720);
        let mut stroke = |end| {
            let mut finger = Finger::default();
            let steps =
                [(PointerStep::Down, (320, 300)), (PointerStep::Move, end), (PointerStep::Up, end)];
            let (mut commands, mut swipes) = (Vec::new(), Vec::new());
            for (step, at) in steps {
                for gesture in finger.follow(step, at, &screen, 1.0) {
                    match gesture {
                        Gesture::Mouse(mouse) => commands.extend(screen.mouse(mouse)),
                        Gesture::Swipe(direction) => swipes.push(direction),
                    }
                }
            }
            (commands, swipes)
        };
        let (commands, swipes) = stroke((322, 301));
        assert!(matches!(commands[..], [Command::Click(_)]) && swipes.is_empty());
        assert_eq!(stroke((320, 360)), (vec![], vec![Direction::Down]));
    }
}
