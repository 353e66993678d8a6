//! The colours and the scale of everything around the board.

use super::canvas::{Canvas, Rect};
use super::theme::Theme;
use crate::app::Appearance;
use crate::world::Colour;

#[derive(Clone, Copy)]
pub struct Chrome {
    pub theme: Theme,
    /// The size of ordinary text in pixels. Every other length is in proportion to it.
    em: i32,
}

impl Chrome {
    pub fn for_window(window: Rect, appearance: Appearance) -> Self {
        let theme = if appearance.is_light { Theme::LIGHT } else { Theme::DARK };
        let usual = (window.height / 40).min(window.width / 36).max(11);
        Self { theme, em: (usual as f32 * appearance.text_scale).round() as i32 }
    }

    /// So many ems, in pixels.
    pub fn em(&self, ems: f32) -> i32 {
        (self.em as f32 * ems).round() as i32
    }

    /// The ground for a few lines of text.
    pub fn card(&self, canvas: &mut Canvas, area: Rect, edge: Colour) {
        canvas.fill_rounded(area, self.em(0.6), self.theme.panel);
        canvas.outline(area, self.em(0.6), self.em(0.07).max(1), edge);
    }
}
