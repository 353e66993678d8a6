//! Sends the X server only the parts of a frame that have changed.
//!
//! minifb sends every pixel, which at 60 frames a second is most of what playing costs.
#![allow(unsafe_code)]

use std::ops::Range;

use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use x11_dl::xlib::{Display, Xlib, ZPixmap};

/// Rows that are sent as one rectangle.
const BAND: usize = 16;

pub struct Patcher {
    xlib: Xlib,
    /// The pixels that the window shows.
    shown: Vec<u32>,
    shown_width: usize,
}

impl Patcher {
    pub fn new() -> Option<Self> {
        Some(Self { xlib: Xlib::open().ok()?, shown: Vec::new(), shown_width: 0 })
    }

    /// Notes a frame that was presented whole.
    pub fn remember(&mut self, pixels: &[u32], width: usize) {
        pixels.clone_into(&mut self.shown);
        self.shown_width = width;
    }

    /// `None` if the frame has to be presented whole instead.
    pub fn patch(&mut self, window: &minifb::Window, pixels: &[u32], width: usize) -> Option<()> {
        let handles =
            (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw());
        let (RawDisplayHandle::Xlib(server), RawWindowHandle::Xlib(window)) = handles else {
            return None;
        };
        let xlib = &self.xlib;
        let shown = &mut self.shown;
        if (shown.len(), self.shown_width) != (pixels.len(), width) {
            return None;
        }
        let display = server.display?.as_ptr().cast::<Display>();
        let screen = server.screen;
        let (columns, rows) = (width as u32, (pixels.len() / width) as u32);
        let changes = catch_up(shown, pixels, width);
        // SAFETY: the display and window are open while minifb's window is borrowed, and minifb made
        // that window with the screen's default visual. The image is as large as `shown`, each
        // rectangle lies within it, and `XFree` frees the image's description but not its pixels.
        unsafe {
            let visual = (xlib.XDefaultVisual)(display, screen);
            let depth = (xlib.XDefaultDepth)(display, screen);
            let data = shown.as_mut_ptr().cast();
            let stride = 4 * width as i32;
            let image = (xlib.XCreateImage)(
                display,
                visual,
                depth as u32,
                ZPixmap,
                0,
                data,
                columns,
                rows,
                32,
                stride,
            );
            if image.is_null() {
                return None;
            }
            let context = (xlib.XDefaultGC)(display, screen);
            for (across, down) in changes {
                let (x, y, width, height) = (
                    across.start as i32,
                    down.start as i32,
                    across.len() as u32,
                    down.len() as u32,
                );
                (xlib.XPutImage)(display, window.window, context, image, x, y, x, y, width, height);
            }
            (xlib.XFree)(image.cast());
            (xlib.XFlush)(display);
        }
        Some(())
    }
}

/// Makes `shown` equal to `pixels`, and gives the columns and rows of rectangles that cover what differed.
fn catch_up(shown: &mut [u32], pixels: &[u32], width: usize) -> Vec<(Range<usize>, Range<usize>)> {
    let bands = shown.chunks_mut(BAND * width).zip(pixels.chunks(BAND * width)).enumerate();
    let changed = bands.filter(|(_, (old, new))| old != new).map(|(band, (old, new))| {
        let (mut left, mut right) = (width, 0);
        for (old, new) in old.chunks(width).zip(new.chunks(width)).filter(|(old, new)| old != new) {
            let differs = |x: &usize| old[*x] != new[*x];
            left = (0..left).find(differs).unwrap_or(left);
            right = (right..width).rfind(differs).map_or(right, |x| x + 1);
        }
        old.copy_from_slice(new);
        (left..right, band * BAND..band * BAND + new.len() / width)
    });
    changed.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_bands_that_changed_are_sent_and_only_as_wide_as_the_change() {
        let (mut shown, mut frame) = (vec![0; 10 * 40], vec![0; 10 * 40]);
        for (x, y) in [(4, 1), (2, 15), (9, 39)] {
            frame[y * 10 + x] = 1;
        }
        assert_eq!(catch_up(&mut shown, &frame, 10), [(2..5, 0..16), (9..10, 32..40)]);
        assert_eq!((catch_up(&mut shown, &frame, 10), shown), (vec![], frame));
    }
}
