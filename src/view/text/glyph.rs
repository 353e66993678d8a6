//! The faces, and a bounded cache of their glyphs as stencils.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::OnceLock;

use ab_glyph::{Font, FontRef, GlyphId};

use super::borrowed;
use crate::view::canvas::Rect;

/// The cache starts afresh when it holds this many bytes.
const CACHE_BYTES: usize = 2 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Mono,
    /// One of the computer's own fonts, by its number.
    Borrowed(usize),
}

impl Face {
    pub fn font(self) -> &'static FontRef<'static> {
        static FONTS: [OnceLock<FontRef>; 3] = [const { OnceLock::new() }; 3];
        let (index, file) = match self {
            Self::Regular => (0, dejavu::sans::regular()),
            Self::Bold => (1, dejavu::sans::bold()),
            Self::Mono => (2, dejavu::sans_mono::regular()),
            Self::Borrowed(number) => return borrowed::font(number),
        };
        FONTS[index].get_or_init(|| {
            FontRef::try_from_slice(file).expect("the built-in fonts are well formed")
        })
    }

    /// The regular face has the most symbols, so it stands in for the others.
    pub fn glyph(self, letter: char) -> (Self, GlyphId) {
        match self.font().glyph_id(if letter.is_control() { ' ' } else { letter }) {
            GlyphId(0) if self != Self::Regular => Self::Regular.glyph(letter),
            GlyphId(0) => borrowed::glyph(letter)
                .map_or((self, GlyphId(0)), |(number, id)| (Self::Borrowed(number), id)),
            id => (self, id),
        }
    }

    /// Pixels to one of the font's own units.
    pub fn unit(self, size: i32) -> f32 {
        size as f32 / self.font().units_per_em().unwrap_or(2048.0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub face: Face,
    pub id: GlyphId,
    pub size: i32,
    /// How far into a pixel it starts, in thirds, so that letters are evenly spaced.
    pub third: i32,
    /// How many pixels fatter than the font's its strokes are on each side.
    pub spread: i32,
}

/// Where a glyph lies from the pen, and its coverage.
type GlyphStencil = (Rect, Vec<u8>);

#[derive(Default)]
struct Cache {
    stencils: HashMap<Glyph, GlyphStencil>,
    bytes: usize,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

impl Glyph {
    pub fn with_stencil(self, draw: impl FnOnce(Rect, &[u8])) {
        CACHE.with_borrow_mut(|cache| {
            if cache.bytes > CACHE_BYTES {
                *cache = Cache::default();
            }
            let (area, coverage) = cache.stencils.entry(self).or_insert_with(|| {
                let stencil = self.rasterise().unwrap_or_default();
                cache.bytes += size_of::<GlyphStencil>() + stencil.1.len();
                stencil
            });
            draw(*area, coverage);
        });
    }

    fn rasterise(self) -> Option<GlyphStencil> {
        let Self { face, id, size, third, spread } = self;
        let height = face.unit(size) * face.font().height_unscaled();
        let glyph = id.with_scale_and_position(height, (third as f32 / 3.0, 0.0));
        let outline = face.font().outline_glyph(glyph)?;
        let ab_glyph::Rect { min, max } = outline.px_bounds();
        let area = Rect::from_edges(min.x as i32, min.y as i32, max.x as i32, max.y as i32);
        let area = area.inset(-spread);
        let square = (-spread..=spread).flat_map(|dy| (-spread..=spread).map(move |dx| (dx, dy)));
        let nib: Vec<_> =
            square.filter(|(dx, dy)| dx * dx + dy * dy <= spread * (spread + 1)).collect();
        let mut coverage = vec![0_u8; (area.width * area.height) as usize];
        outline.draw(|x, y, cover| {
            // Blending ignores gamma, which would leave thin strokes faint without this lift.
            let cover = (cover.powf(0.8) * 255.0).round() as u8;
            for (dx, dy) in &nib {
                let index = (y as i32 + spread + dy) * area.width + x as i32 + spread + dx;
                coverage[index as usize] = coverage[index as usize].max(cover);
            }
        });
        Some((area, coverage))
    }
}
