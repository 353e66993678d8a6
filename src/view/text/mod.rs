//! Type: measuring, wrapping and drawing lines of DejaVu.

pub mod borrowed;
// The page has no room for the tables that this needs.
#[cfg(not(target_family = "wasm"))]
mod direction;
mod glyph;

use std::borrow::Cow;

use ab_glyph::{Font, GlyphId};

use self::glyph::{Face, Glyph};
use super::canvas::{Canvas, Rect};
use crate::world::Colour;

const MAX_SIZE: i32 = 512;
/// The height of DejaVu's capitals, in ems.
const CAPITAL_HEIGHT: f32 = 0.73;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A face, a size in pixels to the em, and a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    face: Face,
    size: i32,
    pub colour: Colour,
}

impl Style {
    pub fn regular(size: i32, colour: Colour) -> Self {
        Self { face: Face::Regular, size: size.clamp(1, MAX_SIZE), colour }
    }

    pub fn bold(size: i32, colour: Colour) -> Self {
        Self { face: Face::Bold, ..Self::regular(size, colour) }
    }

    pub fn mono(size: i32, colour: Colour) -> Self {
        Self { face: Face::Mono, ..Self::regular(size, colour) }
    }

    pub fn line_height(self) -> i32 {
        (self.size * 4 + 2) / 3
    }

    pub fn width(self, text: &str) -> i32 {
        self.lay_out(&self.as_drawn(text)).last().map_or(0, |placed| placed.right.ceil() as i32)
    }

    fn as_drawn(self, line: &str) -> Cow<'_, str> {
        #[cfg(not(target_family = "wasm"))]
        return direction::as_drawn(line, self.face == Face::Mono);
        #[cfg(target_family = "wasm")]
        line.into()
    }

    /// Smaller by up to a quarter if `text` is too wide, so that a long name need not be cut.
    pub fn shrunk_to_fit(self, text: &str, width: i32) -> Self {
        let least = Self { size: self.size - self.size / 4, ..self };
        let mut styles = (least.size..=self.size).rev().map(|size| Self { size, ..self });
        styles.find(|style| style.fitting(text, width) == text.len()).unwrap_or(least)
    }

    /// `text`, or as much of it as fits followed by an ellipsis.
    pub fn ellipsis(self, text: &str, width: i32) -> Cow<'_, str> {
        if self.fitting(text, width) == text.len() {
            return Cow::Borrowed(text);
        }
        match width.saturating_sub(self.width("…")) {
            ..0 => Cow::Borrowed(""),
            room => Cow::Owned(format!("{}…", text[..self.fitting(text, room)].trim_end())),
        }
    }

    /// Breaks at new lines and spaces, and inside a word only if it is wider than a line.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines().map(str::trim_end) {
            loop {
                let fits = self.fitting(rest, width).max(rest.ceil_char_boundary(1));
                let end = match rest[..fits].rfind(' ') {
                    _ if fits == rest.len() || rest[fits..].starts_with(' ') => fits,
                    Some(space) if !rest[..space].trim().is_empty() => space,
                    _ => fits,
                };
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// How many bytes of `text` fit in `width`.
    fn fitting(self, text: &str, width: i32) -> usize {
        let too_far = self.lay_out(text).find(|placed| placed.right > width as f32);
        // Arabic is narrower once it is joined.
        let fits_as_drawn =
            || matches!(self.as_drawn(text), Cow::Owned(_)) && self.width(text) <= width;
        too_far.filter(|_| !fits_as_drawn()).map_or(text.len(), |placed| placed.byte)
    }

    fn lay_out(self, text: &str) -> impl Iterator<Item = Placed> {
        let mut pen = 0.0;
        let mut previous = None;
        text.char_indices().map(move |(byte, letter)| {
            let (face, id) = self.face.glyph(letter);
            let font = face.font();
            let unit = face.unit(self.size);
            if let Some((_, before)) = previous.replace((face, id)).filter(|last| last.0 == face) {
                pen += font.kern_unscaled(before, id) * unit;
            }
            let left = pen;
            pen += font.h_advance_unscaled(id) * unit;
            Placed { byte, face, id, left, right: pen }
        })
    }
}

struct Placed {
    byte: usize,
    face: Face,
    id: GlyphId,
    left: f32,
    right: f32,
}

impl Canvas {
    /// Draws one line with its top left corner at (`x`, `y`), and gives its width.
    pub fn text(&mut self, text: &str, x: i32, y: i32, style: Style) -> i32 {
        self.spread_text(text, x, y, style, 0)
    }

    /// As [`Self::text`], with an edge of `halo` to set it off from whatever is beneath.
    pub fn haloed_text(&mut self, text: &str, x: i32, y: i32, style: Style, halo: Colour) {
        let spread = (style.size / 14).clamp(1, 4);
        self.spread_text(text, x, y, Style { colour: halo, ..style }, spread);
        self.text(text, x, y, style);
    }

    /// Draws a line with its strokes fattened by `spread` pixels all round.
    fn spread_text(&mut self, text: &str, x: i32, y: i32, style: Style, spread: i32) -> i32 {
        let capitals = (style.size as f32 * CAPITAL_HEIGHT).round() as i32;
        let baseline = y.saturating_add((style.line_height() + capitals) / 2);
        let mut width = 0.0;
        for Placed { face, id, left, right, .. } in style.lay_out(&style.as_drawn(text)) {
            let thirds = (left * 3.0).round() as i32;
            let size = style.size;
            let third = thirds.rem_euclid(3);
            Glyph { face, id, size, third, spread }.with_stencil(|area, coverage| {
                let x = x.saturating_add(thirds.div_euclid(3)).saturating_add(area.x);
                let y = baseline.saturating_add(area.y);
                self.stencil(Rect { x, y, ..area }, coverage, style.colour);
            });
            width = right;
        }
        width.ceil() as i32
    }

    /// Draws one line half-way down `area`, cut short with an ellipsis if it is too wide.
    pub fn text_in(&mut self, text: &str, area: Rect, align: Align, style: Style) {
        let text = style.ellipsis(text, area.width);
        let indent = match align {
            Align::Left => 0,
            Align::Centre => area.width.saturating_sub(style.width(&text)) / 2,
            Align::Right => area.width.saturating_sub(style.width(&text)),
        };
        let drop = area.height.saturating_sub(style.line_height()) / 2;
        self.text(&text, area.x.saturating_add(indent), area.y.saturating_add(drop), style);
    }

    /// Wraps `text` from the top of `area`, and gives the height used. If there are more lines
    /// than fit, the last one shown ends with an ellipsis.
    pub fn paragraph(&mut self, text: &str, area: Rect, align: Align, style: Style) -> i32 {
        let lines = style.wrap(text, area.width);
        let height = style.line_height();
        let shown = lines.len().min((area.height / height).max(0) as usize);
        for (number, line) in lines[..shown].iter().enumerate() {
            let row = Rect { y: area.y.saturating_add(number as i32 * height), height, ..area };
            let is_cut = number + 1 == shown && shown < lines.len();
            self.text_in(&format!("{line}{}", if is_cut { "…" } else { "" }), row, align, style);
        }
        shown as i32 * height
    }
}
