//! Type: measuring, wrapping and drawing lines of DejaVu.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::OnceLock;

use ab_glyph::{Font, FontRef, GlyphId};

use super::canvas::{Canvas, Rect};
use crate::world::Colour;

const MAX_SIZE: i32 = 512;
/// The glyph cache starts afresh when it holds this many bytes.
const CACHE_BYTES: usize = 2 << 20;
/// The height of DejaVu's capitals, in ems.
const CAPITAL_HEIGHT: f32 = 0.73;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Face {
    Regular,
    Bold,
    Mono,
}

impl Face {
    fn font(self) -> &'static FontRef<'static> {
        static FONTS: [OnceLock<FontRef>; 3] = [const { OnceLock::new() }; 3];
        FONTS[self as usize].get_or_init(|| {
            let file = match self {
                Self::Regular => dejavu::sans::regular(),
                Self::Bold => dejavu::sans::bold(),
                Self::Mono => dejavu::sans_mono::regular(),
            };
            FontRef::try_from_slice(file).expect("the built-in fonts are well formed")
        })
    }

    /// The regular face has the most symbols, so it stands in for the others.
    fn glyph(self, letter: char) -> (Self, GlyphId) {
        match self.font().glyph_id(if letter.is_control() { ' ' } else { letter }) {
            GlyphId(0) if self != Self::Regular => Self::Regular.glyph(letter),
            id => (self, id),
        }
    }
}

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
        self.lay_out(text).last().map_or(0, |placed| placed.right.ceil() as i32)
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
        too_far.map_or(text.len(), |placed| placed.byte)
    }

    fn lay_out(self, text: &str) -> impl Iterator<Item = Placed> {
        let (mut pen, mut previous) = (0.0, None);
        text.char_indices().map(move |(byte, letter)| {
            let (face, id) = self.face.glyph(letter);
            let (font, unit) = (face.font(), self.unit(face));
            if let Some((_, before)) = previous.replace((face, id)).filter(|last| last.0 == face) {
                pen += font.kern_unscaled(before, id) * unit;
            }
            let left = pen;
            pen += font.h_advance_unscaled(id) * unit;
            Placed { byte, face, id, left, right: pen }
        })
    }

    /// Pixels to one of the font's own units.
    fn unit(self, face: Face) -> f32 {
        self.size as f32 / face.font().units_per_em().unwrap_or(2048.0)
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
        for_glyphs(text, x, y, style, |area, coverage| self.stencil(area, coverage, style.colour))
    }

    /// As [`Self::text`], with an edge of `halo` to set it off from whatever is beneath.
    pub fn haloed_text(&mut self, text: &str, x: i32, y: i32, style: Style, halo: Colour) {
        let reach = (style.size / 14).max(1);
        let slant = (reach * 3 + 2) / 4;
        let straight = [(-reach, 0), (reach, 0), (0, -reach), (0, reach)];
        let slanting = [(-slant, -slant), (slant, -slant), (-slant, slant), (slant, slant)];
        for_glyphs(text, x, y, style, |area, coverage| {
            for (dx, dy) in straight.into_iter().chain(slanting) {
                let (x, y) = (area.x.saturating_add(dx), area.y.saturating_add(dy));
                self.stencil(Rect { x, y, ..area }, coverage, halo);
            }
        });
        self.text(text, x, y, style);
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
        let (lines, height) = (style.wrap(text, area.width), style.line_height());
        let shown = lines.len().min((area.height / height).max(0) as usize);
        for (number, line) in lines[..shown].iter().enumerate() {
            let row = Rect { y: area.y.saturating_add(number as i32 * height), height, ..area };
            let is_cut = number + 1 == shown && shown < lines.len();
            self.text_in(&format!("{line}{}", if is_cut { "…" } else { "" }), row, align, style);
        }
        shown as i32 * height
    }
}

/// Lends the place and coverage of each glyph of a line, and gives the line's width.
fn for_glyphs(text: &str, x: i32, y: i32, style: Style, mut draw: impl FnMut(Rect, &[u8])) -> i32 {
    let capitals = (style.size as f32 * CAPITAL_HEIGHT).round() as i32;
    let baseline = y.saturating_add((style.line_height() + capitals) / 2);
    let mut width = 0.0;
    GLYPHS.with_borrow_mut(|glyphs| {
        for placed in style.lay_out(text) {
            let thirds = (placed.left * 3.0).round() as i32;
            let (area, coverage) = glyphs.get(style, &placed, thirds.rem_euclid(3));
            let left = x.saturating_add(thirds.div_euclid(3)).saturating_add(area.x);
            draw(Rect { x: left, y: baseline.saturating_add(area.y), ..*area }, coverage);
            width = placed.right;
        }
    });
    width.ceil() as i32
}

thread_local! {
    static GLYPHS: RefCell<Glyphs> = RefCell::default();
}

/// Where a glyph lies from the pen, and its coverage.
type Stencil = (Rect, Vec<u8>);

/// Each glyph is kept at three offsets within a pixel, so that letters are evenly spaced.
#[derive(Default)]
struct Glyphs {
    stencils: HashMap<(Face, GlyphId, i32, i32), Stencil>,
    bytes: usize,
}

impl Glyphs {
    fn get(&mut self, style: Style, placed: &Placed, third: i32) -> &Stencil {
        if self.bytes > CACHE_BYTES {
            *self = Self::default();
        }
        self.stencils.entry((placed.face, placed.id, style.size, third)).or_insert_with(|| {
            let stencil = rasterise(style, placed, third).unwrap_or_default();
            self.bytes += size_of::<Stencil>() + stencil.1.len();
            stencil
        })
    }
}

fn rasterise(style: Style, placed: &Placed, third: i32) -> Option<Stencil> {
    let font = placed.face.font();
    let height = style.unit(placed.face) * font.height_unscaled();
    let glyph = placed.id.with_scale_and_position(height, (third as f32 / 3.0, 0.0));
    let outline = font.outline_glyph(glyph)?;
    let bounds = outline.px_bounds();
    let (width, height) = (bounds.width() as usize, bounds.height() as usize);
    let mut coverage = vec![0; width * height];
    // Blending ignores gamma, which would leave thin strokes faint without this lift.
    outline.draw(|x, y, cover| {
        coverage[y as usize * width + x as usize] = (cover.powf(0.8) * 255.0).round() as u8;
    });
    let area = Rect::new(bounds.min.x as i32, bounds.min.y as i32, width as i32, height as i32);
    Some((area, coverage))
}
