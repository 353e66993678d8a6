//! The bar under the board: where the tick shown is in the game, and what happened when.

use std::collections::VecDeque;

use crate::app::{Command, Rewind, Session};
use crate::timeline::Mark;
use crate::view::canvas::{Canvas, Rect};
use crate::view::text::Align;
use crate::view::theme::{Theme, mix};
use crate::view::widgets::{Button, Ui};

#[derive(Default)]
pub struct TimelineBar<'a> {
    shown: u64,
    last: u64,
    marks: Option<&'a VecDeque<(u64, Mark)>>,
    slowness: u32,
    /// Of work that is keeping someone waiting, from 0 to 1.
    progress: Option<f32>,
    can_take_over: bool,
}

impl<'a> TimelineBar<'a> {
    pub fn of_session(session: &'a Session) -> Self {
        let timeline = session.timeline();
        Self {
            shown: timeline.shown_tick(),
            last: timeline.last_tick(),
            marks: Some(&timeline.journal().marks),
            slowness: session.slowness(),
            progress: session.progress(),
            can_take_over: session.can_be_taken_over(),
        }
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let chrome = ui.chrome;
        let gap = chrome.em(0.3);
        ui.regions.wheel(area, |notches| Some(Command::Rewind(Rewind::By(notches.into()))));
        let step = Rect { width: chrome.em(1.7), ..area };
        step_button(ui, step, -1, self.shown > 0);
        let step = Rect { x: step.right() + gap, ..step };
        step_button(ui, step, 1, self.shown < self.last);

        let mut right = area.right();
        let mut from_right = |width: i32| {
            right -= width + gap;
            Rect { x: right + gap, width, ..area }
        };
        if self.can_take_over {
            let take_over = Button::new("Take over", Command::Rewind(Rewind::TakeOver));
            ui.button(from_right(take_over.width(chrome)), &take_over);
        }
        let is_slow = self.slowness > 1;
        let speed = if is_slow { format!("1/{}", self.slowness) } else { "1×".to_owned() };
        let place = from_right(chrome.em(2.6));
        let blank = Button::new("", Command::Rewind(Rewind::SlowMotion));
        ui.button(place, &blank.primary_if(is_slow));
        let ink = if is_slow { chrome.theme.on_accent } else { chrome.theme.text };
        ui.canvas.text_in(&speed, place, Align::Centre, chrome.bold(0.85, ink));

        // Sized for the widest digits, so that the track keeps still as the ticks go by.
        let ink = if self.shown < self.last { chrome.theme.text } else { chrome.theme.muted };
        let style = chrome.regular(0.85, ink);
        let digits = "0".repeat(self.last.to_string().len().max(2));
        let mut words = format!("tick {} of {}", self.shown, self.last);
        let mut width = style.width(&format!("tick {digits} of {digits}")) + gap;
        if width > area.width / 3 || (self.can_take_over && chrome.is_cramped) {
            (words, width) = (self.shown.to_string(), style.width(&digits) + gap);
        }
        ui.canvas.text_in(&words, from_right(width), Align::Centre, style);

        let margin = chrome.em(0.8);
        let track = Rect::from_edges(step.right() + margin, area.y, right - margin, area.bottom());
        if !track.is_empty() {
            self.draw_track(ui, track);
        }
    }

    fn draw_track(&self, ui: &mut Ui, track: Rect) {
        let Ui { chrome, theme, .. } = *ui;
        let last = self.last;
        // The knob hangs over the ends, and can be taken hold of there too.
        let reach = chrome.em(0.6);
        let grip = Rect { x: track.x - reach, width: track.width + 2 * reach, ..track };
        ui.regions.drag(grip, move |drag| {
            let along = (drag.at * grip.width as f32 - reach as f32) / track.width as f32;
            let tick = (f64::from(along.clamp(0.0, 1.0)) * last as f64).round() as u64;
            Some(Command::Rewind(if along < 1.0 { Rewind::To(tick) } else { Rewind::ToEnd }))
        });
        let x_of = |tick: u64| track.x + (track.width as u64 * tick / last.max(1)) as i32;
        let thickness = chrome.em(0.3).max(2);
        let rail = Rect { y: track.bottom() - chrome.em(0.6), height: thickness, ..track };
        let up_to = |x: i32| Rect { width: x - rail.x, ..rail };
        ui.canvas.fill_rounded(rail, thickness, theme.border);
        let played = mix(theme.accent, theme.background, 0.25);
        ui.canvas.fill_rounded(up_to(x_of(self.shown)), thickness, played);
        if let Some(progress) = self.progress {
            let done = up_to(rail.x + (rail.width as f32 * progress) as i32);
            ui.canvas.fill_rounded(Rect { y: rail.bottom() + 2, ..done }, 1, theme.warning);
        }

        let y = (track.y + chrome.em(0.3)) as f32;
        let radius = chrome.em(1.0) as f32 * 0.26;
        // The rarer kinds go on top, and marks that would only blot each other are left out.
        for kind in [Mark::Meal, Mark::Edit, Mark::Death] {
            let mut free_from = i32::MIN;
            for (tick, _) in self.marks.into_iter().flatten().filter(|mark| mark.1 == kind) {
                let x = x_of(*tick);
                if x >= free_from {
                    draw_mark(ui.canvas, kind, (x as f32, y), radius, theme);
                    free_from = x + radius as i32 + 1;
                }
            }
        }

        let knob = (x_of(self.shown) as f32, rail.centre().1);
        let is_held = ui.regions.is_hovered(grip) || ui.regions.is_pressed(grip);
        let radius = radius * if is_held { 1.8 } else { 1.45 };
        ui.canvas.circle(knob, radius + 1.5, theme.background);
        ui.canvas.circle(knob, radius, if self.shown < last { theme.text } else { theme.accent });
    }
}

/// A dot for a meal, a cross for a death and a diamond for an edit.
fn draw_mark(canvas: &mut Canvas, mark: Mark, (x, y): (f32, f32), radius: f32, theme: &Theme) {
    match mark {
        Mark::Meal => canvas.circle((x, y), radius * 0.75, theme.good),
        Mark::Death => {
            // Paler than an error in a file, which has the full red to itself.
            let ink = mix(theme.error, theme.text, 0.1);
            let reach = radius * 0.85;
            for slope in [-reach, reach] {
                canvas.line((x - reach, y - slope), (x + reach, y + slope), radius * 0.55, ink);
            }
        }
        Mark::Edit => {
            let reach = radius * 1.25;
            let depth = |at: (f32, f32)| (reach - (at.0 - x).abs() - (at.1 - y).abs()) * 0.7;
            canvas.shade(Rect::around((x, y), (x, y), reach), theme.warning, depth);
        }
    }
}

fn step_button(ui: &mut Ui, area: Rect, direction: i64, is_enabled: bool) {
    let command = is_enabled.then_some(Command::Rewind(Rewind::By(direction)));
    ui.button(area, &Button { command, ..Button::default() });
    let theme = ui.theme;
    let ink = if is_enabled { theme.text } else { mix(theme.muted, theme.panel, 0.45) };
    let (x, y) = area.centre();
    let size = ui.chrome.em(1.0) as f32 * 0.28;
    let lean = size * 0.5 * direction as f32;
    for end in [y - size, y + size] {
        ui.canvas.line((x - lean, end), (x + lean, y), size * 0.5, ink);
    }
}
