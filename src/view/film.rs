//! Frames of the window as an animated GIF.

use std::borrow::Cow;
use std::rc::Rc;
use std::time::Duration;

use super::Screen;
use super::canvas::{Canvas, Rect, channels, pack};
use super::screens::game::contents::Contents;
use super::theme::{Theme, mix};
use crate::world::Snapshot;

/// The palette's last index, which leaves a pixel as the frame before had it.
const UNCHANGED: u8 = 255;

/// Viewers slow down any frame that is much briefer.
const BRIEFEST: Duration = Duration::from_millis(30);

/// How long the last frame stays before the film begins again.
const LAST_LOOK: Duration = Duration::from_millis(1500);

const MAX_BYTES: usize = 64 << 20;

/// Holds the file so far and two frames, however long it runs.
pub struct Film {
    encoder: gif::Encoder<Vec<u8>>,
    palette: GifPalette,
    /// The newest frame, and the time from which it shows.
    latest: Canvas,
    latest_at: Option<Duration>,
    /// The pixels of the last frame that was encoded.
    encoded: Vec<u32>,
    /// That frame, until it is known how long it shows, with the time from which it does.
    unwritten: Option<(gif::Frame<'static>, Duration)>,
}

impl Film {
    pub fn new(width: usize, height: usize) -> Self {
        let (latest, palette) = (Canvas::new(width.max(1), height.max(1)), GifPalette::new());
        let Rect { width, height, .. } = latest.bounds();
        let colours: Vec<u8> = palette.colours.iter().flat_map(|&rgb| channels(rgb)).collect();
        let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &colours)
            .expect("the palette fits");
        encoder.set_repeat(gif::Repeat::Infinite).expect("memory can be written");
        let encoded = vec![u32::MAX; latest.pixels().len()];
        Self { encoder, palette, latest, latest_at: None, encoded, unwritten: None }
    }

    /// Shows the screen from time `at` on. One of another size is cut or padded.
    pub fn add(&mut self, screen: &Screen, at: Duration) {
        if self.latest_at.is_none_or(|latest_at| at >= latest_at + BRIEFEST) {
            self.encode_latest();
            self.latest_at = Some(at);
        }
        if screen.canvas.bounds() != self.latest.bounds() {
            self.latest.fill(self.latest.bounds(), Theme::DARK.background);
        }
        self.latest.copy(&screen.canvas, 0, 0);
    }

    /// Draws a tick and its scores on `screen`, and adds that.
    pub fn add_snapshot(&mut self, screen: &mut Screen, snapshot: &Rc<Snapshot>, at: Duration) {
        let Rect { width, height, .. } = self.latest.bounds();
        screen.draw_contents(&Contents::of_snapshot(snapshot), width as usize, height as usize);
        self.add(screen, at);
    }

    pub fn is_full(&self) -> bool {
        self.encoder.get_ref().len() >= MAX_BYTES
    }

    /// The bytes of a GIF file that runs until `end`, and lingers there.
    pub fn finish(mut self, end: Duration) -> Vec<u8> {
        self.encode_latest();
        self.write_until(end + LAST_LOOK);
        self.encoder.into_inner().expect("memory can be written")
    }

    fn encode_latest(&mut self) {
        let Some(at) = self.latest_at else { return };
        let (pixels, width) = (self.latest.pixels(), self.latest.bounds().width as usize);
        let Some([left, top, right, bottom]) = changed_area(&self.encoded, pixels, width) else {
            return;
        };
        let mut indices = Vec::with_capacity((right - left) * (bottom - top));
        for row in top..bottom {
            let span = row * width + left..row * width + right;
            for (old, &new) in self.encoded[span.clone()].iter_mut().zip(&pixels[span]) {
                indices.push(if *old == new { UNCHANGED } else { self.palette.index_of(new) });
                *old = new;
            }
        }
        let frame = gif::Frame {
            left: left as u16,
            top: top as u16,
            width: (right - left) as u16,
            height: (bottom - top) as u16,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: Cow::Owned(indices),
            ..gif::Frame::default()
        };
        self.write_until(at);
        self.unwritten = Some((frame, at));
    }

    fn write_until(&mut self, end: Duration) {
        let Some((mut frame, start)) = self.unwritten.take() else { return };
        // Rounding the times, and not their difference, keeps errors from adding up.
        let hundredths = |time: Duration| (time.as_millis() + 5) / 10;
        frame.delay = (hundredths(end) - hundredths(start)).try_into().unwrap_or(u16::MAX);
        self.encoder.write_frame(&frame).expect("the frame has an index for each pixel");
    }
}

/// Left, top, right and bottom, of which the last two are just outside.
fn changed_area(old: &[u32], new: &[u32], width: usize) -> Option<[usize; 4]> {
    let rows = old.chunks(width).zip(new.chunks(width)).enumerate();
    let spans = rows.filter(|(_, (old, new))| old != new).filter_map(|(row, (old, new))| {
        let differs = |column: &usize| old[*column] != new[*column];
        Some([(0..width).find(differs)?, row, (0..width).rfind(differs)? + 1, row + 1])
    });
    spans.reduce(|area, span| [area[0].min(span[0]), area[1], area[2].max(span[2]), span[3]])
}

/// The themes' own colours and tints, shades for the edges of text, and a spread of all others.
struct GifPalette {
    colours: Vec<u32>,
    /// Recent pixels and their indices, by hash.
    known: Vec<(u32, u8)>,
}

impl GifPalette {
    fn new() -> Self {
        let mut colours = Vec::new();
        for theme in [Theme::DARK, Theme::LIGHT] {
            let grounds = [theme.background, theme.panel, theme.raised, theme.floor, theme.chequer];
            let inks = [theme.text, theme.muted, theme.border, theme.wall];
            let signals = [theme.accent, theme.error, theme.warning, theme.good];
            colours.extend(grounds.into_iter().chain(inks).chain(signals).map(pack));
            colours.extend(signals.map(|signal| pack(mix(theme.panel, signal, 0.15))));
            let shades = [(theme.text, 9), (theme.wall, 5), (theme.good, 5), (theme.accent, 5)];
            for (ink, steps) in shades {
                let shade = |step| pack(mix(theme.floor, ink, step as f32 / steps as f32));
                colours.extend((1..steps).map(shade));
            }
        }
        // The eye tells fewest blues apart.
        let spread = |n: u32| (n / 30 * 51) << 16 | (n / 5 % 6 * 51) << 8 | (n % 5 * 255 / 4);
        colours.extend((0..180).map(spread));
        Self { colours, known: vec![(u32::MAX, 0); 1 << 16] }
    }

    fn index_of(&mut self, pixel: u32) -> u8 {
        let known = &mut self.known[(pixel.wrapping_mul(0x9e37_79b1) >> 16) as usize];
        if known.0 != pixel {
            let distance = |index: &usize| {
                let (one, other) = (channels(pixel), channels(self.colours[*index]));
                let gap = |channel: usize| u32::from(one[channel].abs_diff(other[channel])).pow(2);
                3 * gap(0) + 4 * gap(1) + 2 * gap(2)
            };
            *known = (pixel, (0..self.colours.len()).min_by_key(distance).unwrap_or(0) as u8);
        }
        known.1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Films a light floor with a dot at each of these columns, from each of these milliseconds.
    fn frames(dots: &[(i32, u64)]) -> Vec<gif::Frame<'static>> {
        let (mut film, mut screen) = (Film::new(40, 20), Screen::default());
        screen.canvas.resize(40, 20);
        for &(column, at) in dots {
            screen.canvas.fill(screen.canvas.bounds(), Theme::LIGHT.floor);
            screen.canvas.fill(Rect::new(column, 5, 1, 1), Theme::DARK.wall);
            film.add(&screen, Duration::from_millis(at));
        }
        let file = film.finish(Duration::from_millis(dots[dots.len() - 1].1));
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        options.read_info(&file[..]).unwrap().into_iter().map(Result::unwrap).collect()
    }

    #[test]
    fn a_frame_holds_only_what_changed_in_the_themes_own_colours() {
        let frame = &frames(&[(3, 0), (5, 100)])[1];
        assert_eq!((frame.left, frame.top, frame.width, frame.height), (3, 5, 3, 1));
        assert_eq!(frame.buffer[..3], channels(pack(Theme::LIGHT.floor)));
        assert_eq!(frame.buffer[7], 0, "the pixel between is transparent");
        assert_eq!(frame.buffer[8..11], channels(pack(Theme::DARK.wall)));
        assert!(GifPalette::new().colours.len() <= UNCHANGED.into());
    }

    #[test]
    fn a_still_frame_lasts_longer_and_a_fleeting_one_gives_way_to_the_next() {
        let frames = frames(&[(1, 0), (1, 125), (2, 250), (9, 260), (3, 375), (4, 500)]);
        assert_eq!(Vec::from_iter(frames.iter().map(|frame| frame.delay)), [25, 13, 12, 150]);
        assert_eq!(frames[1].width, 9);
    }
}
