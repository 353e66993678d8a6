//! Switches and sliders.

use super::ui::Ui;
use crate::app::Command;
use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;

pub fn switch_width(chrome: &Chrome) -> i32 {
    chrome.em(2.2)
}

impl Ui<'_> {
    /// At the right of `area`, all of which can be clicked. Off is hollow, with its knob left.
    pub fn switch(&mut self, area: Rect, is_on: bool, command: Command) {
        let Self { chrome, theme, .. } = *self;
        let (width, height) = (switch_width(chrome), chrome.em(1.2));
        let track =
            Rect::new(area.right() - width, area.y + (area.height - height) / 2, width, height);
        let ground = self.lit(area, if is_on { theme.accent } else { theme.panel });
        self.canvas.fill_rounded(track, height / 2, ground);
        let radius = height as f32 / 2.0;
        let (x, ink) = if is_on {
            (track.right() as f32 - radius, theme.on_accent)
        } else {
            self.canvas.outline(track, height / 2, chrome.em(0.1).max(1), theme.muted);
            (track.x as f32 + radius, theme.muted)
        };
        self.canvas.circle((x, track.centre().1), radius * 0.65, ink);
        self.regions.click(area, command);
    }

    /// The knob is at `fraction`, from 0 to 1, and `answer` is given the one that it is dragged to.
    pub fn slider(&mut self, area: Rect, fraction: f32, answer: impl Fn(f32) -> Command + 'static) {
        let Self { chrome, theme, .. } = *self;
        let (radius, thickness) = (chrome.em(0.5), chrome.em(0.3));
        let y = area.y + (area.height - thickness) / 2;
        let track = Rect::new(area.x + radius, y, (area.width - 2 * radius).max(1), thickness);
        let filled = Rect { width: (track.width as f32 * fraction) as i32, ..track };
        self.canvas.fill_rounded(track, thickness / 2, theme.border);
        self.canvas.fill_rounded(filled, thickness / 2, theme.accent);
        let ink = self.lit(area, theme.accent);
        self.canvas.circle((filled.right() as f32, track.centre().1), radius as f32, ink);
        self.regions.drag(area, move |drag| {
            let along = drag.at * (area.width - 1) as f32 - radius as f32;
            Some(answer((along / track.width as f32).clamp(0.0, 1.0)))
        });
    }
}
