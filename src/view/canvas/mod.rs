//! The pixels of one frame, kept in the form that the window takes: `0x00RRGGBB`.

mod rect;
mod shapes;
#[cfg(test)]
mod tests;

pub use rect::{Point, Rect};

use crate::world::Colour;

/// Wider than any screen, and small enough that a mistaken size cannot use up the memory.
const MAX_SIDE: usize = 16_384;

/// Drawing blends by the colour's alpha, and never touches a pixel outside the clip.
#[derive(Clone, Default)]
pub struct Canvas {
    pixels: Vec<u32>,
    bounds: Rect,
    clip: Rect,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        let mut canvas = Self::default();
        canvas.resize(width, height);
        canvas
    }

    /// Costs nothing if the size is unchanged; otherwise the canvas needs drawing again.
    pub fn resize(&mut self, width: usize, height: usize) {
        let (width, height) = (width.min(MAX_SIDE), height.min(MAX_SIDE));
        self.pixels.resize(width * height, 0);
        self.bounds = Rect::new(0, 0, width as i32, height as i32);
        self.clip = self.bounds;
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Row by row, from the top.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    #[cfg(test)]
    pub fn pixel(&self, x: i32, y: i32) -> Colour {
        assert!(self.bounds.contains(x, y), "({x}, {y}) is off the canvas");
        Colour::hex(self.pixels[(y * self.bounds.width + x) as usize])
    }

    pub fn set_clip(&mut self, area: Rect) {
        self.clip = self.bounds.intersection(area);
    }

    /// Runs `draw` with drawing confined to `area`, within any clip already in force.
    pub fn clipped<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        let result = draw(self);
        self.clip = outer;
        result
    }

    /// Whether any of `area` is within the clip.
    pub fn shows(&self, area: Rect) -> bool {
        !area.intersection(self.clip).is_empty()
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let ink = pack(colour);
        let alpha = colour.alpha;
        self.for_rows(area, |_, _, row| match alpha {
            0 => {}
            255 => row.fill(ink),
            _ => row.iter_mut().for_each(|pixel| *pixel = blend(*pixel, ink, alpha)),
        });
    }

    /// Paints `colour` through a stencil that has one byte of coverage for each pixel of `area`.
    pub fn stencil(&mut self, area: Rect, coverage: &[u8], colour: Colour) {
        let ink = pack(colour);
        self.for_rows(area, |x, y, row| {
            let start = (y - area.y) as usize * area.width as usize + (x - area.x) as usize;
            for (pixel, &cover) in row.iter_mut().zip(coverage.get(start..).unwrap_or_default()) {
                *pixel = blend(*pixel, ink, scale(cover, colour.alpha));
            }
        });
    }

    /// Copies all of `source`, with its top left corner at (`left`, `top`).
    pub fn copy(&mut self, source: &Self, left: i32, top: i32) {
        let Rect { width, height, .. } = source.bounds;
        self.for_rows(Rect::new(left, top, width, height), |x, y, row| {
            let start = ((y - top) * width + (x - left)) as usize;
            row.copy_from_slice(&source.pixels[start..start + row.len()]);
        });
    }

    /// Lends each row of `area` that the clip allows, with the place of its first pixel.
    #[inline]
    pub fn for_rows(&mut self, area: Rect, mut draw: impl FnMut(i32, i32, &mut [u32])) {
        let area = area.intersection(self.clip);
        if area.is_empty() {
            return;
        }
        for y in area.y..area.bottom() {
            let start = (y * self.bounds.width + area.x) as usize;
            draw(area.x, y, &mut self.pixels[start..start + area.width as usize]);
        }
    }

    /// The bytes of a PNG file. An empty canvas has none.
    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let Rect { width, height, .. } = self.bounds;
        let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let bytes: Vec<u8> = self.pixels.iter().copied().flat_map(channels).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&bytes)?;
        writer.finish()?;
        Ok(file)
    }
}

/// A colour as a pixel, without its alpha.
#[inline]
pub fn pack(colour: Colour) -> u32 {
    u32::from_be_bytes([0, colour.red, colour.green, colour.blue])
}

/// A pixel's red, green and blue.
#[inline]
pub fn channels(pixel: u32) -> [u8; 3] {
    [(pixel >> 16) as u8, (pixel >> 8) as u8, pixel as u8]
}

/// The product of two fractions of 255.
#[inline]
pub fn scale(one: u8, other: u8) -> u8 {
    (u16::from(one).wrapping_mul(u16::from(other)).wrapping_add(255) >> 8) as u8
}

/// `over` laid on `under`. Red and blue share a multiplication; nothing can overflow, and saying
/// so with wrapping arithmetic keeps this fast in builds that check.
#[inline]
pub fn blend(under: u32, over: u32, alpha: u8) -> u32 {
    let weight = u32::from(alpha) + u32::from(alpha >> 7);
    let mixed = |lanes: u32| {
        let kept = (under & lanes).wrapping_mul(256 - weight);
        (kept.wrapping_add((over & lanes).wrapping_mul(weight)) >> 8) & lanes
    };
    mixed(0x00ff_00ff) | mixed(0x0000_ff00)
}
