//! The colours and the scale of everything around the board.

use super::canvas::{Canvas, Rect};
use super::text::Style;
use super::theme::Theme;
use crate::app::{Appearance, Device};
use crate::world::Colour;

/// In projector mode no text is smaller, in pixels, unless a person asks for that.
const PROJECTOR_TEXT: i32 = 28;
const MIN_EM: i32 = 11;
/// This makes buttons large enough for a finger.
const MIN_TOUCHED_EM: i32 = 15;

#[derive(Clone, Copy)]
pub struct Chrome {
    pub theme: Theme,
    /// The size of ordinary text in pixels. Every other length is in proportion to it.
    em: i32,
    least_text: i32,
    /// The text is so large for the window that hints and labels must give way to the board.
    pub is_cramped: bool,
}

impl Chrome {
    pub fn for_window(window: Rect, appearance: Appearance) -> Self {
        let theme = if appearance.is_light { Theme::LIGHT } else { Theme::DARK };
        let Device { pixel_ratio, is_touched } = appearance.device;
        let [least, projected] = [if is_touched { MIN_TOUCHED_EM } else { MIN_EM }, PROJECTOR_TEXT]
            .map(|size| (size as f32 * pixel_ratio) as i32);
        let usual = (window.height / 40).min(window.width / 36).max(least);
        let sizes = match appearance.is_projector {
            true => [projected.max(usual * 6 / 5), projected],
            false => [usual, 0],
        };
        let [em, least_text] =
            sizes.map(|size| (size as f32 * appearance.text_scale).round() as i32);
        Self {
            theme,
            em,
            least_text,
            is_cramped: window.height < 30 * em || window.width < 26 * em,
        }
    }

    /// This, and then ever smaller print for words that must fit, down to the least that is legible.
    pub fn ever_smaller(&self) -> impl Iterator<Item = Self> {
        let scaled = |tenths: i32| Self {
            em: self.em * tenths / 10,
            least_text: self.least_text * tenths / 10,
            ..*self
        };
        let smaller = (5..10).rev().map(scaled).filter(|chrome| chrome.em >= MIN_EM);
        std::iter::once(*self).chain(smaller)
    }

    /// The same, with every length multiplied by `factor`.
    pub fn scaled(&self, factor: f32) -> Self {
        let least_text = (self.least_text as f32 * factor) as i32;
        Self { em: self.em(factor).max(1), least_text, ..*self }
    }

    /// The size in pixels for text of so many ems. A projector has no small print.
    pub fn text(&self, ems: f32) -> i32 {
        self.em(ems).max(self.least_text)
    }

    pub fn regular(&self, ems: f32, ink: Colour) -> Style {
        Style::regular(self.text(ems), ink)
    }

    pub fn bold(&self, ems: f32, ink: Colour) -> Style {
        Style::bold(self.text(ems), ink)
    }

    pub fn mono(&self, ems: f32, ink: Colour) -> Style {
        Style::mono(self.text(ems), ink)
    }

    /// So many ems, in pixels.
    pub fn em(&self, ems: f32) -> i32 {
        (self.em as f32 * ems).round() as i32
    }

    /// Whether a panel should go beside the game in `area`, rather than below it.
    pub fn is_wide(&self, area: Rect) -> bool {
        area.width * 4 >= area.height * 5 && area.width >= self.em(26.0)
    }

    /// The ground for a few lines of text.
    pub fn card(&self, canvas: &mut Canvas, area: Rect, edge: Colour) {
        canvas.fill_rounded(area, self.em(0.6), self.theme.panel);
        canvas.outline(area, self.em(0.6), self.em(0.07).max(1), edge);
    }
}
