//! A frame in the form that a canvas takes.

use serde::Serialize;

/// The rows from `top` up to `bottom` differ from the last frame's.
#[derive(Debug, PartialEq, Serialize)]
pub struct Patch {
    /// Of the whole frame's RGBA bytes.
    address: usize,
    top: usize,
    bottom: usize,
}

#[derive(Default)]
pub struct Pixels {
    /// As the screen last drew them. Comparing is quicker than converting, and most stay the same.
    drawn: Vec<u32>,
    rgba: Vec<u32>,
    width: usize,
}

impl Pixels {
    pub fn update(&mut self, frame: &[u32], width: usize) -> Option<Patch> {
        if (self.width, self.drawn.len()) != (width, frame.len()) {
            // No pixel has its top byte set.
            *self = Self { drawn: vec![u32::MAX; frame.len()], rgba: vec![0; frame.len()], width };
        }
        let mut changed = None;
        let old_rows = self.drawn.chunks_mut(width.max(1)).zip(self.rgba.chunks_mut(width.max(1)));
        for (y, (row, (drawn, rgba))) in frame.chunks(width.max(1)).zip(old_rows).enumerate() {
            // This compiles to SIMD, where `==` calls a `memcmp` that goes a byte at a time.
            if row.iter().zip(&*drawn).fold(0, |bits, (new, old)| bits | (new ^ old)) != 0 {
                drawn.copy_from_slice(row);
                for (to, from) in rgba.iter_mut().zip(row) {
                    *to = 0xff00_0000 | (from & 0xff) << 16 | from & 0xff00 | from >> 16;
                }
                changed = Some((changed.map_or(y, |(top, _)| top), y + 1));
            }
        }
        changed.map(|(top, bottom)| Patch {
            address: self.rgba.as_ptr().expose_provenance(),
            top,
            bottom,
        })
    }
}

#[test]
fn a_patch_has_the_rows_that_changed_as_rgba() {
    let mut pixels = Pixels::default();
    let mut rows = |frame: [u32; 4]| pixels.update(&frame, 1).map(|it| it.top..it.bottom);
    assert_eq!(
        [rows([0; 4]), rows([0; 4]), rows([0, 0x010203, 5, 0])],
        [Some(0..4), None, Some(1..3)]
    );
    assert_eq!(pixels.rgba[1].to_le_bytes(), [1, 2, 3, 255]);
}
